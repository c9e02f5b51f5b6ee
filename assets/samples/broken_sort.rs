/// Slides each value left, past the larger ones before it. It has one mistake.
fn insertion_sort(a: &mut [i32]) {
    for i in 1..a.len() {
        let key = a[i];
        let mut j = i;
        while j > 1 && a[j - 1] > key {
            a[j] = a[j - 1];
            j -= 1;
        }
        a[j] = key;
    }
}

fn main() {
    let mut numbers = [3, 7, 5, 9, 1, 6];
    insertion_sort(&mut numbers);
    println!("{numbers:?}");
}
