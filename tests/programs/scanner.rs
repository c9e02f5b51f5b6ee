// input: 2 7 9
use std::io::Read;

struct Scanner<'a> {
    words: std::str::SplitAsciiWhitespace<'a>,
}

impl Scanner<'_> {
    fn next<T: std::str::FromStr>(&mut self) -> T {
        self.words.next().and_then(|word| word.parse().ok()).expect("more input")
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut scanner = Scanner { words: text.split_ascii_whitespace() };
    macro_rules! read {
        ($kind:ty) => {
            scanner.next::<$kind>()
        };
    }
    let count = read!(usize);
    println!("count = {count:?}");
    let values: Vec<i32> = (0..count).map(|_| scanner.next()).collect();
    println!("values = {values:?}");
    println!("text = {text:?}");
}
