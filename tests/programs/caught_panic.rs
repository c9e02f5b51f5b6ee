struct Guard<'a>(&'a std::cell::Cell<u8>);
impl Drop for Guard<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get() + 1);
    }
}

fn risky(drops: &std::cell::Cell<u8>, n: usize) -> u8 {
    let _guard = Guard(drops);
    [1, 2][n]
}

fn main() {
    let drops = std::cell::Cell::new(0);
    risky(&drops, 0);
    println!("drops = {drops:?}");
    let caught =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| risky(&drops, 5))).is_err();
    println!("caught = {caught:?}");
    println!("drops = {drops:?}");
}
