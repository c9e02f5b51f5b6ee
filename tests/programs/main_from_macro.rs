macro_rules! program {
    ($body:expr) => {
        fn main() {
            $body
        }
    };
}

fn solve() {
    let answer = 6 * 7;
    println!("answer = {answer:?}");
}
program!(solve());
