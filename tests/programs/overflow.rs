fn main() {
    let mut n: u8 = 250;
    loop {
        println!("n = {n:?}");
        n += 3;
    }
}
