use std::collections::{BTreeMap, HashMap, hash_map::Entry};

fn main() {
    let mut counts = BTreeMap::new();
    for word in "a rose is a rose".split(' ') {
        *counts.entry(word).or_insert(0) += 1;
        println!("counts = {counts:?}");
    }
    let slot = counts.entry("new").or_default();
    *slot += 5;
    println!("slot = {slot:?}");
    println!("counts = {counts:?}");
    if let Some(count) = counts.get_mut("is") {
        *count = 7;
    }
    println!("counts = {counts:?}");
    for count in counts.values_mut() {
        *count *= 2
    }
    println!("counts = {counts:?}");
    let roses = counts["rose"];
    println!("roses = {roses:?}");
    let mut one: HashMap<u8, Vec<u8>> = HashMap::new();
    for n in 0..3 {
        match one.entry(1) {
            Entry::Vacant(e) => {
                e.insert(vec![]);
            }
            Entry::Occupied(mut e) => e.get_mut().push(n),
        }
        println!("one = {one:?}");
    }
    one.remove(&1);
    println!("one = {one:?}");
}
