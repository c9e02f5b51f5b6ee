#[derive(Debug)]
struct Collatz(u64);

impl Iterator for Collatz {
    type Item = u64;
    fn next(&mut self) -> Option<u64> {
        (self.0 != 1).then(|| {
            self.0 = if self.0 % 2 == 0 { self.0 / 2 } else { 3 * self.0 + 1 };
            self.0
        })
    }
}

fn evens(limit: u64) -> impl Iterator<Item = u64> {
    (0..limit).filter(move |n| n % 2 == 0)
}

fn main() {
    let mut sequence = Collatz(6);
    sequence.next();
    println!("sequence = {sequence:?}");
    let some: Vec<_> = sequence.by_ref().take(3).collect();
    println!("some = {some:?}");
    println!("sequence = {sequence:?}");
    for n in &mut sequence {
        println!("n = {n:?}");
    }
    println!("sequence = {sequence:?}");
    let total = evens(7).zip(Collatz(3)).fold(0, |sum, (a, b)| sum + a * b);
    println!("total = {total:?}");
    let mut state = 1;
    let powers: Vec<_> = std::iter::from_fn(|| {
        state *= 2;
        (state < 20).then_some(state)
    })
    .collect();
    println!("powers = {powers:?}");
    println!("state = {state:?}");
}
