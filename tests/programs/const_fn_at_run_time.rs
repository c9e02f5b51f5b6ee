const fn gcd(mut a: u32, mut b: u32) -> u32 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

fn main() {
    let divisor = gcd(48, 18);
    println!("divisor = {divisor:?}");
}
