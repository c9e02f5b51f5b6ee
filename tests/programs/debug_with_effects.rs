use std::{cell::Cell, fmt};

struct Loud(u8);
impl fmt::Debug for Loud {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        announce();
        f.write_str("loud")
    }
}

fn announce() {
    println!("formatting");
}

struct Counted(Cell<u8>);
impl fmt::Debug for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.set(self.0.get() + 1);
        f.write_str("counted")
    }
}

struct Broken;
impl fmt::Debug for Broken {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        panic!("never to be printed")
    }
}

struct Endless;
impl fmt::Debug for Endless {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}"))
    }
}

fn main() {
    let loud = Loud(1);
    let counted = Counted(Cell::new(0));
    let _others = (Broken, Endless);
    println!("{loud:?} {counted:?} {}", loud.0);
    let times = counted.0.get();
    println!("times = {times:?}");
}
