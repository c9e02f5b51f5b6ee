use std::collections::BTreeMap;

#[derive(Debug, Default)]
struct Wide {
    next: [Option<Box<Wide>>; 26],
    is_word: bool,
}

#[derive(Debug, Default)]
struct Mapped {
    next: BTreeMap<char, Mapped>,
    words: u32,
}

fn add_to_wide(mut node: &mut Wide, word: &str) {
    for byte in word.bytes() {
        node = node.next[usize::from(byte - b'a')].get_or_insert_with(Box::default);
    }
    node.is_word = true;
}

fn add_to_mapped(root: &mut Mapped, word: &str) {
    let mut node = &mut *root;
    for letter in word.chars() {
        node = node.next.entry(letter).or_default();
    }
    node.words += 1;
    println!("root = {root:?}");
}

fn main() {
    let (mut wide, mut mapped) = (Wide::default(), Mapped::default());
    for word in "cat do car dog a bee been zebra zero ant and cart cat".split(' ') {
        add_to_wide(&mut wide, word);
        println!("wide = {wide:?}");
        add_to_mapped(&mut mapped, word);
        println!("mapped = {mapped:?}");
    }
}
