macro_rules! bump {
    ($place:expr) => {
        $place += 1
    };
}

macro_rules! square {
    ($name:ident, $kind:ty) => {
        fn $name(x: $kind) -> $kind {
            x * x
        }
    };
}

macro_rules! unit {
    ($name:ident) => {
        #[derive(Debug)]
        struct $name(u8);
    };
}

macro_rules! give_up {
    ($when:expr) => {
        if $when {
            return 0;
        }
    };
}
square!(square, i32);
unit!(Made);

fn half(n: i32) -> i32 {
    give_up!(n % 2 == 1);
    n / 2
}

fn main() {
    let mut counts = [0; 2];
    bump!(counts[1]);
    println!("counts = {counts:?}");
    let mut total = 0;
    macro_rules! add {
        ($n:expr) => {
            total += $n
        };
    }
    add! { square(3) }
    println!("total = {total:?}");
    let mut made = Made(1);
    made.0 = 2;
    println!("made = {made:?}");
    let halves = (half(3), half(4));
    println!("halves = {halves:?}");
    let text = stringify!(counts[0] + 1);
    println!("text = {text:?}");
    let mut stack = vec![1, 2];
    assert!(stack.pop().is_some());
    assert_eq!(stack.pop(), Some(1));
    println!("stack = {stack:?}");
    let is_small = matches!(counts[1], 0..=1);
    println!("is_small = {is_small:?}");
    let same = dbg!(counts[0] + 1);
    println!("same = {same:?}");
}
