#[derive(Debug, Clone, Copy, PartialEq)]
enum Light {
    Red = 1,
    Green,
    Amber,
}

#[derive(Debug)]
enum Door {
    Open {
        since: u8,
    },
    Shut(String),
    #[cfg(any())]
    Gone,
}

enum Never {}

impl Light {
    fn next(self) -> Self {
        use Light::*;
        match self {
            Red => Green,
            Green => Amber,
            Amber => Red,
        }
    }
}

fn main() {
    let mut light = Light::Red;
    let mut door = Door::Shut("key".into());
    for time in 0..4 {
        light = light.next();
        door = match door {
            Door::Shut(key) if light == Light::Green => {
                println!("key = {key:?}");
                Door::Open { since: time }
            }
            Door::Open { since } if time > since + 1 => Door::Shut(format!("{since}")),
            same => same,
        };
        println!("light = {light:?}");
        println!("door = {door:?}");
    }
    let never: Option<Never> = None;
    let number = light as u8 + never.map_or(0, |never| match never {});
    println!("number = {number:?}");
}
