#[derive(Debug)]
struct Pair {
    name: String,
    score: u8,
}
const LIMIT: u8 = 9;

fn describe(pair @ Pair { score, .. }: &Pair, (a, b): (u8, u8)) -> &str {
    println!("score = {score:?}");
    println!("a = {a:?}");
    match (*score, a + b) {
        (LIMIT, _) => "top",
        (low @ (1 | 2), sum) if low < sum => {
            println!("low = {low:?}");
            "low"
        }
        _ => &pair.name,
    }
}

fn parse(text: &str) -> Option<u8> {
    let Some((_, digits)) = text.split_once('=') else { return None };
    if let Ok(n) = digits.parse::<u8>()
        && n > 0
        && let Some(double) = n.checked_mul(2)
    {
        println!("double = {double:?}");
        Some(double)
    } else if digits.is_empty() {
        Some(0)
    } else {
        None
    }
}

fn main() {
    let pair = Pair { name: "ann".into(), score: 2 };
    let word = describe(&pair, (1, 2));
    println!("word = {word:?}");
    let Pair { name, ref score } = pair;
    println!("name = {name:?}");
    println!("score = {score:?}");
    let all = ["a=4", "b", "c=", "d=x"].map(parse);
    println!("all = {all:?}");
    let (mut a, mut b);
    (a, b) = (0, 1);
    for _ in 0..3 {
        (a, b) = (b, a + b);
        println!("a = {a:?}");
        println!("b = {b:?}");
    }
    let later;
    if a > 1 {
        later = "yes"
    } else {
        later = "no"
    }
    println!("later = {later:?}");
    let N = 3;
    println!("N = {N:?}");
    let mut pair = (1, vec![2]);
    let (ref mut first, _) = pair;
    *first += 1;
    println!("pair = {pair:?}");
}
