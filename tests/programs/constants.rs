const fn factorial(n: u64) -> u64 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}
const SIX: u64 = factorial(3);
static NAMES: [&str; 2] = ["a", "b"];
static DOUBLE: fn(u64) -> u64 = |n| n * 2;
static TABLE: std::sync::LazyLock<Vec<u64>> =
    std::sync::LazyLock::new(|| (0..4).map(factorial).collect());
thread_local! { static DEPTH: std::cell::Cell<u8> = const { std::cell::Cell::new(0) }; }

fn sum<const N: usize>(values: [u64; N]) -> u64 {
    let mut total = const { SIX - 6 };
    for value in values {
        total += value
    }
    total
}

fn main() {
    const LENGTH: usize = 1 + 1;
    let zeros = [0u8; LENGTH * 2];
    println!("zeros = {zeros:?}");
    let total = sum([SIX, factorial(4), DOUBLE(TABLE[3])]);
    println!("total = {total:?}");
    let name: &'static &str = &NAMES[1];
    println!("name = {name:?}");
    DEPTH.with(|depth| depth.set(2));
    let depth = DEPTH.get();
    println!("depth = {depth:?}");
    let promoted: &'static [u8] = if depth > 0 { &[1, 2] } else { &[] };
    println!("promoted = {promoted:?}");
}
