fn depth(n: u32) -> u32 {
    if n == 0 { 0 } else { 1 + depth(n - 1) }
}

fn solve() {
    let reached = depth(300);
    println!("reached = {reached:?}");
}

fn main() {
    let child = std::thread::Builder::new().stack_size(32 << 20).spawn(solve).unwrap();
    child.join().unwrap();
    let after = 1;
    println!("after = {after:?}");
}
