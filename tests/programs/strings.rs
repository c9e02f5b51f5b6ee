use std::fmt::Write;

fn shout(text: &mut String) {
    text.make_ascii_uppercase();
    *text += "!";
}

fn longest<'a>(a: &'a str, b: &'a str) -> &'a str {
    if a.len() >= b.len() { a } else { b }
}

fn main() {
    let mut text = String::new();
    text.push('é');
    text.push_str("tude");
    println!("text = {text:?}");
    text.insert(0, '«');
    text.pop();
    println!("text = {text:?}");
    shout(&mut text);
    println!("text = {text:?}");
    write!(text, "{}", 1).unwrap();
    write!(&mut text, "{}", 2).unwrap();
    println!("text = {text:?}");
    text[4..].make_ascii_lowercase();
    println!("text = {text:?}");
    let part = &mut text[4..6];
    part.make_ascii_uppercase();
    println!("part = {part:?}");
    println!("text ~ {text:?}");
    let joined = text + "?";
    println!("joined = {joined:?}");
    let mut rest = longest("ab", "cde");
    while !rest.is_empty() {
        rest = &rest[1..];
        println!("rest = {rest:?}");
    }
    print!("no ");
    print!("newline");
    eprintln!("aside");
    println!();
}
