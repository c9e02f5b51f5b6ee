fn sort(list: Vec<u32>) -> Vec<u32> {
    if list.len() < 2 {
        return list;
    }
    let mut left = list;
    let right = left.split_off(left.len() / 2);
    println!("left = {left:?}");
    println!("right = {right:?}");
    let (mut a, mut b) = (sort(left).into_iter().peekable(), sort(right).into_iter().peekable());
    let mut merged = Vec::new();
    loop {
        match (a.peek(), b.peek()) {
            (Some(x), Some(y)) if x <= y => merged.push(a.next().unwrap()),
            (_, Some(_)) => merged.extend(b.next()),
            (Some(_), None) => merged.extend(a.by_ref()),
            (None, None) => break merged,
        }
        println!("merged = {merged:?}");
    }
}

fn main() {
    let sorted = sort(vec![9, 4, 7, 1, 3]);
    println!("sorted = {sorted:?}");
}
