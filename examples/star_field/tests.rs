//! The generators against rand's own, and the test of the stars against many seeds.

use kineograph::{Seed, grouped};
use rand::{Rng, SeedableRng};

use super::coverage::Coverage;
use super::generator::{Generator, Stream};
use super::{carry, generators, star};

fn stream(name: &str, seed: u64) -> kineograph::Result<Stream> {
    Generator::called(name)?.start(Seed(seed))
}

#[test]
fn std_is_rands_own_even_when_cloned_midway() {
    let (mut rands, mut ours) = (rand::rngs::StdRng::seed_from_u64(9), stream("std", 9).unwrap());
    for _ in 0..300 {
        ours = ours.clone();
        assert_eq!(ours.number(), rands.next_u32().into());
    }
}

#[test]
fn raw_words_are_the_outputs_in_order() {
    for generator in generators() {
        let mut by_numbers = generator.start(Seed(5)).unwrap();
        let (mut by_words, mut words) = (by_numbers.clone(), [[0; 4]; 11]);
        by_words.fill(&mut words);
        assert_eq!(words, [(); 11].map(|()| (by_numbers.number() as u32).to_le_bytes()));
        assert_eq!(by_words.number(), by_numbers.number());
    }
}

#[test]
fn each_generator_knows_the_function_that_makes_it() {
    for generator in generators() {
        let head = format!("\nfn {}(seed: u64", generator.function);
        assert!(include_str!("main.rs").contains(&head), "{}: {head}", generator.name);
    }
}

/// Whether the field is suspect at each of `checks`, or nothing if the seed is refused.
fn verdicts(name: &str, seed: u64, checks: [u64; 4]) -> Option<[bool; 4]> {
    let mut stream = stream(name, seed).ok()?;
    let (mut field, mut lit, mut stars) = (vec![false; 90_000], 0, 0);
    Some(checks.map(|check| {
        for _ in std::mem::replace(&mut stars, check)..check {
            let (x, y) = star(|| stream.next_for_star());
            lit += u32::from(!std::mem::replace(&mut field[(y * 300 + x) as usize], true));
        }
        Coverage::new(90_000, check).is_suspect(lit)
    }))
}

fn check_verdicts(seeds: u64, checks: [u64; 4]) {
    let (bad, good) = (["lcg", "lcg-65536", "randu"], ["std", "java", "xorshift128"]);
    for name in bad.into_iter().chain(good) {
        let expected = Some([bad.contains(&name); 4]);
        let wrong = (1..=seeds).filter(|&seed| verdicts(name, seed, checks) != expected).count();
        assert!(wrong <= 1, "{name} is misjudged for {wrong} seeds in {seeds}");
    }
}

#[test]
fn verdicts_are_right_by_thirty_minutes() {
    check_verdicts(100, [30_000, 40_000, 50_000, 60_000]);
}

#[test]
#[ignore = "300 million stars"]
fn verdicts_stay_right_when_the_field_is_full() {
    check_verdicts(25, [300_000, 900_000, 1_200_000, 2_000_000]);
}

#[test]
fn the_flaw_of_mwc_gives_the_periods_that_its_seeds_have() {
    let flaw = Generator::called("mwc").unwrap().flaw.unwrap();
    for seed in [1, 7] {
        let next = |z: i32| carry(z, 36969);
        let on_the_cycle = (0..1_000_000).fold(40 + seed, |z, _| next(z));
        let cycle = std::iter::successors(Some(next(on_the_cycle)), |&z| Some(next(z)));
        let period = grouped(1 + cycle.take_while(|&z| z != on_the_cycle).count() as u64);
        assert!(flaw.contains(&format!("{period} from seed {seed}")), "{period}");
    }
}
