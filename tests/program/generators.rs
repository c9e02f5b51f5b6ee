//! The random generators and the star field.

use rand::{Rng, SeedableRng};

use crate::support::*;

#[test]
fn outputs_pixels_and_counts_are_the_posts() {
    let sandbox = Sandbox::new();
    let summary = reference("random/summary.tsv");
    for row in summary.lines().skip(1).take(7).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let name = row[0];
        assert_eq!(
            sandbox.run(&format!("random {name} --count 1000")),
            reference(&format!("random/{name}.first1000.txt"))
        );
        let raw =
            sandbox.command(PROGRAM, &format!("random {name} --raw --count 1000000")).output();
        let millionth = i32::from_le_bytes(*raw.unwrap().stdout.last_chunk().unwrap());
        assert_eq!(millionth.to_string(), row[1]);
        for (stars, lit) in [2000, 60_000, 1_000_000].into_iter().zip(&row[2..]) {
            let report = sandbox.report(&format!(
                "star_field --generators {name} --step {stars} --bare --export a.png"
            ));
            assert_eq!(report["panels"][0]["lit"].to_string(), *lit, "{name}");
            if stars < 1_000_000 {
                assert_eq!(
                    sandbox.picture("a.png"),
                    reference_picture(&format!("random/{name}.{stars}.png")),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn xorshift128_is_rands_own() {
    let mut rands = rand_xorshift::XorShiftRng::seed_from_u64(9);
    let expected: String = (0..300).map(|_| format!("{}\n", rands.next_u32())).collect();
    assert_eq!(Sandbox::new().run("random xorshift128 --seed 9 --count 300"), expected);
}

#[test]
fn a_users_lcg_is_exact_up_to_two_to_the_64() {
    let sandbox = Sandbox::new();
    for modulus in [7u128, 1 << 31, (1 << 61) - 1, (1 << 64) - 59, 1 << 64] {
        let (a, c) = (6364136223846793005u128, 1442695040888963407);
        let outputs = std::iter::successors(Some(3), |x| Some((a * x + c) % modulus)).skip(1);
        let expected: String = outputs.take(20).map(|x| format!("{x}\n")).collect();
        assert_eq!(
            sandbox.run(&format!("random lcg:{a}:{c}:{modulus} --seed 3 --count 20")),
            expected
        );
    }
    assert_eq!(sandbox.run("random randu --count 3"), "65539\n393225\n1769499\n");
    assert_eq!(sandbox.run("random lcg:16807:0:2^31-1"), sandbox.run("random lcg-exact"));
}

#[test]
fn raw_words_are_little_endian_and_end_quietly_with_the_pipe() {
    let mut child = Sandbox::new().command(PROGRAM, "random lcg --raw").spawn().unwrap();
    let mut bytes = [0; 8];
    std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut bytes).unwrap();
    assert_eq!(bytes.to_vec(), [16807u32, 282475249].map(u32::to_le_bytes).concat());
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success() && end.stderr.is_empty());
}

#[test]
fn the_usual_panels_single_out_lcg() {
    let report = Sandbox::new().report("star_field --step 60000");
    let panels = report["panels"].as_array().unwrap().iter();
    let found: Vec<_> = panels
        .map(|it| {
            format!("{} {} {}", it["generator"].as_str().unwrap(), it["expected"], it["suspect"])
        })
        .collect();
    let expected = ["java", "xorshift", "lcg", "mwc", "std", "xorshift128"]
        .map(|name| format!("{name} 43792.6 {}", name == "lcg"));
    assert_eq!(found, expected);
}

#[test]
fn randus_cube_shows_fifteen_planes_and_a_good_generators_none() {
    let bands = |name| {
        let picture = Sandbox::new()
            .export(&format!("star_field --generators {name} --view cube --step 9000 --bare"));
        // Points are bluer or brighter than the cube's grey edges.
        let lit = |x: u32, y: u32| picture.get(x, y).unwrap().channels()[2] > 170;
        let occupied: Vec<_> = (0..300).map(|x| (140..160).any(|y| lit(x, y))).collect();
        occupied.chunk_by(|a, b| a == b).filter(|run| !run[0] && run.len() >= 8).count() - 1
    };
    assert!((12..=15).contains(&bands("randu")), "{}", bands("randu"));
    assert!(bands("std") <= 3);
}

#[test]
fn jamming_seeds_and_bad_generators_are_refused() {
    let sandbox = Sandbox::new();
    for (name, seed) in [
        ("xorshift", 0i64),
        ("lcg", 0),
        ("lcg-exact", 2147483647),
        ("lcg-65536", 32768),
        ("mwc", -40),
        ("lcg:2:0:2^64", 1),
    ] {
        sandbox.refuses(
            &format!("star_field --generators {name} --seed {seed} --report"),
            1,
            &["jam"],
        );
    }
    sandbox.refuses("star_field --generators jaav --report", 1, &["did you mean 'java'"]);
    sandbox.refuses("random lcg:5:1:2^65", 1, &["2^64"]);
    sandbox.refuses(
        &format!("star_field --report --generators {}", ["std"; 10].join(",")),
        1,
        &["at most 9"],
    );
}

#[test]
fn every_seed_may_be_hexadecimal() {
    let sandbox = Sandbox::new();
    for line in [
        "random java --count 3",
        "generate",
        "star_field --step 9 --report",
        "quicksort --report",
        "maze --step end --report",
        "sudoku_generator --step end --report",
    ] {
        let run = |seed| sandbox.run(&format!("{line} --seed {seed}"));
        assert_eq!(run("0x2A"), run("42"), "{line}");
    }
    sandbox.refuses("generate --seed 0x10000000000000000", 2, &["64 bits"]);
}
