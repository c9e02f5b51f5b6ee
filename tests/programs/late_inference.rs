fn main() {
    let mut later = Vec::new();
    let mut best = None;
    let zero = Default::default();
    let parsed = "4".parse().unwrap();
    let identity = |x| x;
    later.push(parsed);
    later.push(identity(zero));
    let _: &Vec<u16> = &later;
    for &n in &later {
        if best.is_none_or(|old| n > old) {
            best = Some(n);
        }
    }
    println!("best = {best:?}");
    println!("zero = {zero:?}");
    let small = 200;
    let byte: u8 = small;
    let sum = byte.wrapping_add(small);
    println!("sum = {sum:?}");
    let index = 1;
    let item = later[index];
    println!("item = {item:?}");
}
