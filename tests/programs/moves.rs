fn consume(list: Vec<u8>) -> usize {
    list.len()
}

fn main() {
    let mut list = vec![1];
    for round in 0..3 {
        if round == 1 {
            consume(list);
            list = vec![round];
        } else {
            list.push(round);
        }
        println!("list = {list:?}");
    }
    let maybe = Some(String::from("x"));
    match maybe {
        Some(ref text) if text.is_empty() => {}
        Some(text) => {
            println!("text = {text:?}");
        }
        None => println!("{maybe:?}"),
    }
    let mut pair = (vec![1], vec![2]);
    let first = pair.0;
    pair.1.push(3);
    pair.0 = first;
    println!("pair = {pair:?}");
    let boxed = Box::new(pair);
    let (a, b) = *boxed;
    println!("a = {a:?}");
    let chosen = if a.len() > b.len() { a } else { b };
    println!("chosen = {chosen:?}");
    let old = std::mem::replace(&mut list, chosen);
    println!("old = {old:?}");
    println!("list = {list:?}");
}
