fn sort<T: Ord + Copy + std::fmt::Debug>(a: &mut [T]) {
    for i in 1..a.len() {
        let key = a[i];
        let mut j = i;
        while j > 0 && a[j - 1] > key {
            a[j] = a[j - 1];
            j -= 1;
            println!("a = {a:?}");
        }
        a[j] = key;
        println!("key = {key:?}");
        println!("j = {j:?}");
        println!("a = {a:?}");
    }
}

fn main() {
    let mut numbers = [5, -3, 8, 1];
    sort(&mut numbers);
    println!("numbers = {numbers:?}");
    let mut words = vec!["pear", "fig"];
    sort(&mut words);
    println!("words = {words:?}");
}
