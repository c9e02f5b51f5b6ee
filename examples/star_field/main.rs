//! Random generators side by side: `cargo run --example star_field`
//!
//! A generator is a function from a seed to a closure, which gives the next output each time that
//! it is called. Write one, add a line to `generators`, and it appears in every view.

use cipher::Cipher;
use generator::Generator;
use kineograph::{Color, note};
use rand::{Rng, SeedableRng};

/// The side of a field, in pixels.
const SIDE: i32 = 300;
/// The stars take these in turn.
const COLORS: &[Color] =
    &[Color::hex(0xFF0000), Color::hex(0x00FF00), Color::hex(0x0000FF), Color::WHITE];

/// Two outputs make a star. A fair generator is as likely to light any pixel as any other.
fn star(mut next: impl FnMut() -> i32) -> (i32, i32) {
    let x = (next() % SIDE).abs();
    note!(x);
    let y = (next() % SIDE).abs();
    note!(y);
    (x, y)
}

/// Java's own generator: multiply and add in 48 bits, and hide the 16 lowest, which are weak.
fn java(seed: u64) -> impl FnMut() -> i32 + Clone {
    const MULTIPLIER: u64 = 25_214_903_917;
    const MODULUS: u64 = 1 << 48;
    let mut state = (seed ^ MULTIPLIER) % MODULUS;
    move || {
        state = state.wrapping_mul(MULTIPLIER).wrapping_add(11) % MODULUS;
        note!(state);
        (state >> 16) as i32
    }
}

/// Stirs 64 bits by laying shifted copies over them, and gives the top half.
fn xorshift(seed: u64) -> impl FnMut() -> i32 + Clone {
    let mut x = seed;
    move || {
        x ^= x << 21;
        x ^= x >> 35;
        x ^= x << 4;
        note!(x);
        (x >> 32) as i32
    }
}

/// A linear congruential generator: multiply, and keep the remainder.
///
/// It has a bug. The product is cut to 32 bits too early, so an odd `x` stays odd, and three pixels
/// in four stay dark. To mend it, write `x = (product % 2_147_483_647) as i32;`
fn lcg(seed: u64) -> impl FnMut() -> i32 + Clone {
    let mut x = seed as i32;
    move || {
        let product = i64::from(x) * 16807;
        note!(product);
        x = product as i32 % 2_147_483_647;
        note!(x);
        x
    }
}

/// Two small generators, joined. Each multiplies its low 16 bits, and carries the high 16 over.
fn multiply_with_carry(seed: u64) -> impl FnMut() -> i32 + Clone {
    let mut z = (seed as i32).wrapping_add(40);
    let mut w = (seed as i32).wrapping_add(30);
    move || {
        (z, w) = (carry(z, 36969), carry(w, 18000));
        note!(z, w);
        (z << 16).wrapping_add(w)
    }
}

fn carry(half: i32, multiplier: i32) -> i32 {
    (half & 65535).wrapping_mul(multiplier).wrapping_add(half >> 16)
}

/// Multiply-with-carry as its author meant it, with a shift that drags no sign along.
fn unsigned_mwc(seed: u64) -> impl FnMut() -> i32 + Clone {
    let mut z = (seed as i32).wrapping_add(40);
    let mut w = (seed as i32).wrapping_add(30);
    move || {
        (z, w) = (unsigned_carry(z, 36969), unsigned_carry(w, 18000));
        note!(z, w);
        (z << 16).wrapping_add(w)
    }
}

fn unsigned_carry(half: i32, multiplier: i32) -> i32 {
    (half & 65535).wrapping_mul(multiplier).wrapping_add((half >> 16) & 65535)
}

/// The usual generator of the `rand` crate, `StdRng`: the cipher ChaCha, with 12 rounds.
fn standard(seed: u64) -> impl FnMut() -> u32 + Clone {
    let mut cipher = Cipher::new(seed);
    move || cipher.next_u32()
}

/// The `rand_xorshift` crate: as xorshift, but with 128 bits of state.
fn xorshift128(seed: u64) -> impl FnMut() -> u32 + Clone {
    let mut state = rand_xorshift::XorShiftRng::seed_from_u64(seed);
    move || state.next_u32()
}

/// Any linear congruential generator, with a product that is wide enough not to overflow.
fn exact_lcg(seed: u64, a: u64, c: u64, m: u128) -> impl FnMut() -> u64 + Clone {
    let mut x = seed;
    move || {
        x = ((u128::from(a) * u128::from(x) + u128::from(c)) % m) as u64;
        note!(a, c, m, x);
        x
    }
}

/// In the order of their panels. The spare ones are shown when they are asked for.
fn generators() -> Vec<Generator> {
    vec![
        Generator::new("java", java).flaw("Its lowest bit repeats every 131,072 outputs."),
        Generator::new("xorshift", xorshift)
            .flaw("Every bit is a linear function of the seed, which rank tests expose."),
        Generator::new("lcg", lcg).flaw("The product overflows, so its lowest bit never changes."),
        Generator::new("mwc", multiply_with_carry)
            .flaw("The sign cuts the period of z, to 100,638 from seed 1 and 2,331 from seed 7.")
            .with_halves(carry),
        Generator::new("std", standard),
        Generator::new("xorshift128", xorshift128)
            .flaw("It is linear in every bit, so strict test suites reject it."),
        Generator::lcg("lcg-exact", 16807, 0, (1 << 31) - 1)
            .flaw("Its pairs lie on 16,807 parallel lines.")
            .spare(),
        Generator::lcg("lcg-65536", 16807, 0, 1 << 16)
            .flaw("It repeats after 8,192 outputs, and its lowest bits far sooner.")
            .spare(),
        Generator::new("mwc-unsigned", unsigned_mwc)
            .flaw("The low 16 bits come from w alone, so they repeat long before the whole.")
            .with_halves(unsigned_carry)
            .spare(),
        Generator::lcg("randu", 65539, 0, 1 << 31)
            .flaw("Its lowest bit never changes, and its triples lie on just 15 planes.")
            .spare(),
    ]
}

fn main() -> std::process::ExitCode {
    kineograph::run::<StarField>()
}

// Generators at work, and the stars that they light.
mod cipher;
mod field;
pub mod generator;
mod own_lcg;
// The scene, and what the user can do to it.
mod camera;
mod commands;
mod scene;
// The views, and the test of each.
mod bits;
mod code;
mod coverage;
mod cube;
mod finding;
mod pairs;
mod panel;
mod stage;
#[cfg(test)]
mod tests;

pub use scene::StarField;
