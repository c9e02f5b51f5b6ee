use std::fmt::Debug;

trait Shape: Debug {
    fn area(&self) -> f64;
    fn grow(&mut self) {}
    fn name(&self) -> String {
        "shape".into()
    }
}

#[derive(Debug)]
struct Circle(f64);
#[derive(Debug)]
struct Square {
    side: f64,
}

impl Shape for Circle {
    fn area(&self) -> f64 {
        3.0 * self.0 * self.0
    }
    fn grow(&mut self) {
        self.0 *= 2.0;
    }
}

impl Shape for Square {
    fn area(&self) -> f64 {
        self.side.powi(2)
    }
}

fn make(round: bool) -> Option<Box<dyn Shape>> {
    if round { Some(Box::new(Circle(1.0))) } else { Some(Box::new(Square { side: 2.0 })) }
}

fn pick(round: bool) -> Box<dyn Shape> {
    match round {
        true => Box::new(Circle(0.5)),
        false => Box::new(Square { side: 1.0 }),
    }
}

fn main() {
    let mut shapes: Vec<Box<dyn Shape>> = vec![make(true).unwrap(), pick(false)];
    for shape in &mut shapes {
        shape.grow();
        println!("shape = {shape:?}");
    }
    println!("shapes = {shapes:?}");
    let total: f64 = shapes.iter().map(|shape| shape.area()).sum();
    println!("total = {total:?}");
    let name = shapes[0].name();
    println!("name = {name:?}");
}
