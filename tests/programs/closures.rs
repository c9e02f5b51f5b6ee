fn twice(mut action: impl FnMut()) {
    action();
    action()
}

fn counter() -> impl FnMut() -> u32 {
    let mut count = 0;
    move || {
        count += 1;
        println!("count = {count:?}");
        count
    }
}

fn compose<'a>(f: impl Fn(i32) -> i32 + 'a, g: fn(i32) -> i32) -> Box<dyn Fn(i32) -> i32 + 'a> {
    Box::new(move |x| g(f(x)))
}

fn main() {
    let mut total = 0;
    twice(|| total += 2);
    println!("total = {total:?}");
    let mut log = Vec::new();
    let mut note = |text: &str| log.push(text.len());
    note("abc");
    note("de");
    println!("log = {log:?}");
    let mut next = counter();
    next();
    let second = next();
    println!("second = {second:?}");
    let mut copied = 1;
    let mut bump = move || copied += 1;
    bump();
    println!("copied = {copied:?}");
    let name = String::from("owned");
    let give = move || name;
    let back = give();
    println!("back = {back:?}");
    let result = compose(|x| x + total, |x| x * x)(1);
    println!("result = {result:?}");
    let adder = |a: i32| move |b: i32| a + b;
    let sum = adder(1)(2);
    println!("sum = {sum:?}");
}
