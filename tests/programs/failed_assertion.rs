fn main() {
    let list = vec![1, 2];
    println!("list = {list:?}");
    assert!(list[0] > list[1]);
}
