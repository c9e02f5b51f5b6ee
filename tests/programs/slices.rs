fn reverse(part: &mut [char]) {
    if let [first, middle @ .., last] = part {
        std::mem::swap(first, last);
        println!("first = {first:?}");
        println!("last = {last:?}");
        reverse(middle);
        println!("middle = {middle:?}");
    }
}

fn main() {
    let mut letters: Vec<char> = "drawer".chars().collect();
    reverse(&mut letters[1..]);
    println!("letters = {letters:?}");
    let mut rest = &mut letters[..];
    while let Some((head, tail)) = std::mem::take(&mut rest).split_first_mut() {
        head.make_ascii_uppercase();
        rest = tail;
        println!("rest = {rest:?}");
    }
    println!("letters = {letters:?}");
    for pair in letters.chunks_mut(2) {
        pair.reverse();
        println!("pair = {pair:?}");
    }
    println!("letters = {letters:?}");
    letters[2..].rotate_left(1);
    println!("letters = {letters:?}");
    let empty = &letters[6..];
    println!("empty = {empty:?}");
}
