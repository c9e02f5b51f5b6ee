fn never() -> ! {
    panic!()
}

fn sign(n: i32) -> i32 {
    (if n < 0 { -1 } else { 1 })
        * match n {
            0 => 0,
            _ => 1,
        }
}

fn odd(n: u8) -> bool {
    n > 0 || return false;
    match n {
        1 => true,
        _ => match n % 2 {
            0 => 0,
            _ => 1u8,
        }
        .eq(&1),
    }
}

#[derive(PartialEq)]
struct Point {
    x: u8,
}

fn main() {
    let mut n = 0;
    while {
        n += 1;
        n < 3
    } {}
    println!("n = {n:?}");
    if (Point { x: 1 }) == (Point { x: n }) {
        never()
    }
    match n {
        3 => n += 1,
        _ => never(),
    };
    {
        n *= 2
    };
    let unit = if n > 100 {
        n = 0
    };
    println!("unit = {unit:?}");
    let signs = [sign(-4), sign(0)];
    println!("signs = {signs:?}");
    let odds = (odd(0), odd(3));
    println!("odds = {odds:?}");
    let nested = loop {
        break loop {
            break n + 1;
        };
    };
    println!("nested = {nested:?}");
    for _ in 0..0 {}
    if n == 8 {
    } else {
    }
    let mut list = vec![0; 3];
    list[{
        n -= 7;
        n as usize
    }] = {
        list[0] = 4;
        5
    };
    println!("list = {list:?}");
}
