// edition: 2021
static mut CALLS: u32 = 0;
extern "C" {
    fn abs(n: i32) -> i32;
}

fn main() {
    let gen = unsafe {
        CALLS += 1;
        abs(-4)
    };
    println!("gen = {gen:?}");
    unsafe { println!("{}", CALLS) }
    let pairs = [(1, 2)];
    for (ref a, _) in &pairs {
        println!("a = {a:?}");
    }
}
