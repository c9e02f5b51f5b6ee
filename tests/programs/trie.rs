use std::collections::BTreeMap;

#[derive(Debug, Default)]
struct Trie {
    next: BTreeMap<char, Trie>,
    is_word: bool,
}

impl Trie {
    fn insert(&mut self, word: &str) {
        let mut node = self;
        for letter in word.chars() {
            node = node.next.entry(letter).or_default();
            println!("node = {node:?}");
        }
        node.is_word = true;
    }

    fn get(&self, word: &str) -> Option<&Trie> {
        word.chars().try_fold(self, |node, letter| node.next.get(&letter))
    }
}

fn main() {
    let mut trie = Trie::default();
    for word in ["to", "tea", "a"] {
        trie.insert(word);
        println!("trie = {trie:?}");
    }
    let found = trie.get("te");
    println!("found = {found:?}");
}
