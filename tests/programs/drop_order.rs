struct Noisy(u8);
impl Noisy {
    fn get(&self) -> u8 {
        self.0
    }
    fn maybe(&self) -> Option<u8> {
        None
    }
}

impl Drop for Noisy {
    fn drop(&mut self) {
        println!("drop {}", self.0)
    }
}

fn tail(_parameter: Noisy, _: Noisy) -> u8 {
    let _local = Noisy(3);
    Noisy(4).get()
}

fn unit_tail() {
    let _local = Noisy(20);
    println!("{}", Noisy(21).get())
}

fn early() -> u8 {
    let _local = Noisy(22);
    return Noisy(23).get();
}

fn main() {
    let got = tail(Noisy(1), Noisy(2));
    println!("got = {got:?}");
    let _ = Noisy(5);
    let kept = &Noisy(6);
    if Noisy(7).get() == 7 {
        println!("inside if");
    }
    match Noisy(8).get() {
        _ => println!("inside match"),
    }
    if let Some(_) = Noisy(9).maybe() {
    } else {
        println!("inside else");
    }
    while let None = Noisy(10).maybe() {
        println!("inside while");
        break;
    }
    for _ in 0..Noisy(1).get() {
        println!("inside for");
    }
    let extended = if got > 0 { &Noisy(11) } else { kept };
    let sum = {
        let _inner = Noisy(12);
        Noisy(13).get()
    } + Noisy(14).get();
    println!("sum = {sum:?}");
    unit_tail();
    early();
    let mut slot = Noisy(15);
    slot = Noisy(16);
    println!("{} {}", extended.get(), slot.get());
}
