fn main() {
    let mut numbers = vec![3, 9, 4];
    let largest = numbers.iter().max().unwrap();
    println!("largest = {largest:?}");
    let copy = *largest;
    numbers.sort();
    println!("numbers = {numbers:?}");
    let last = &numbers[2];
    numbers.push(*last);
    println!("numbers = {numbers:?}");
    let all = &numbers;
    println!("all = {all:?}");
    numbers = vec![copy];
    println!("numbers = {numbers:?}");
    let mut best = &numbers[0];
    {
        let inner = 100;
        best = best.max(&inner);
        println!("best = {best:?}");
    }
    let mut text = String::from("one two");
    let mut word = &text[..3];
    println!("word = {word:?}");
    text = word.to_uppercase();
    word = &text;
    println!("word = {word:?}");
}
