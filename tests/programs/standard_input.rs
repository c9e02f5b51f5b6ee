// input: 3\n10 20 30\nlast line
use std::io::{self, BufRead, BufWriter, Write};

fn main() {
    let stdin = io::stdin();
    let mut line = String::new();
    stdin.read_line(&mut line).unwrap();
    println!("line = {line:?}");
    let mut lines = stdin.lock().lines();
    let numbers: Vec<u64> =
        lines.next().unwrap().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    println!("numbers = {numbers:?}");
    let mut out = BufWriter::new(io::stdout().lock());
    for rest in lines {
        writeln!(out, "{}", rest.unwrap()).unwrap();
    }
}
