#[derive(Debug)]
enum Option<T> {
    Some(T),
    None,
}
use crate::Option::*;

#[derive(Debug)]
struct Vec {
    x: u8,
}
type Result = u8;
fn drop(_: u8) -> Result {
    7
}

macro_rules! vec {
    ($x:expr) => {
        Vec { x: $x }
    };
}

fn main() {
    let slots = [Some(1), None];
    let first = &slots[0];
    println!("first = {first:?}");
    let vector = vec![drop(1)];
    println!("vector = {vector:?}");
}
