fn main() {
    let text = String::from(" 12 ");
    let text = text.trim();
    println!("text = {text:?}");
    let text: u8 = text.parse().unwrap();
    println!("text = {text:?}");
    {
        let text = [text; 2];
        println!("text = {text:?}");
    }
    println!("text = {text:?}");
    let value = Some(3);
    if let Some(value) = value {
        println!("value = {value:?}");
    }
    println!("value = {value:?}");
    let mut list = vec![1];
    {
        let list = &mut list;
        list.push(2);
    }
    println!("list = {list:?}");
    let mut list = list;
    list.push(3);
    println!("list = {list:?}");
}
