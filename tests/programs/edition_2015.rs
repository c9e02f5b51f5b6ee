// edition: 2015
trait Speak {
    fn speak(&self) -> u8;
}

impl Speak for u8 {
    fn speak(&self) -> u8 {
        *self
    }
}

mod helper {
    pub fn one() -> u8 {
        ::ONE
    }
}
const ONE: u8 = 1;

fn main() {
    let speaker: Box<Speak> = Box::new(helper::one());
    let said = speaker.speak();
    println!("said = {:?}", said);
}
