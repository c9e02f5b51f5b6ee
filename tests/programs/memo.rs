use std::collections::BTreeMap;

fn fibonacci(n: u64, memo: &mut BTreeMap<u64, u64>) -> u64 {
    if let Some(&known) = memo.get(&n) {
        return known;
    }
    let value = if n < 2 { n } else { fibonacci(n - 1, memo) + fibonacci(n - 2, memo) };
    memo.insert(n, value);
    println!("memo = {memo:?}");
    value
}

fn main() {
    let mut memo = BTreeMap::new();
    let value = fibonacci(40, &mut memo);
    println!("value = {value:?}");
    println!("memo = {memo:?}");
}
