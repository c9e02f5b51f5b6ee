struct Noisy(&'static str);
impl Drop for Noisy {
    fn drop(&mut self) {
        println!("dropping {}", self.0);
    }
}

#[derive(Debug)]
struct Point {
    x: i32,
    y: i32,
}

fn main() {
    let mut point = Point { x: 0, y: 0 };
    let mut right = || point.x += 1;
    point.y = 5;
    right();
    println!("point = {point:?}");
    let pair = (Noisy("first"), Noisy("second"));
    {
        let only = move || {
            println!(
                "{}",
                pair.0.0.len() + {
                    let kept = &pair.0;
                    kept.0.len()
                }
            )
        };
        only();
    }
    println!("after the closure");
}
