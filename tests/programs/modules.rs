#[path = "data/renamed.rs"]
mod other;
mod shapes;
const POEM: &str = include_str!("data/poem.txt");

fn main() {
    let mut square = shapes::square::Square { side: 2 };
    square.grow();
    println!("square = {square:?}");
    let lines = POEM.lines().count();
    println!("lines = {lines:?}");
    let file = shapes::file();
    println!("file = {file:?}");
    let three = other::three();
    println!("three = {three:?}");
}
