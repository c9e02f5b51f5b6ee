fn main() {
    let mut numbers = [1, 2, 3, 4];
    let mut count = 0;
    std::thread::scope(|scope| {
        for half in numbers.chunks_mut(2) {
            scope.spawn(move || half.reverse());
        }
        scope.spawn(|| count += 1);
    });
    println!("numbers = {numbers:?}");
    println!("count = {count:?}");
}
