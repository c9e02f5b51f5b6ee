fn partition(a: &mut Vec<i64>, low: usize, high: usize) -> usize {
    let pivot = a[high];
    let mut i = low;
    for j in low..high {
        if a[j] < pivot {
            a.swap(i, j);
            i += 1
        }
    }
    a.swap(i, high);
    println!("a = {a:?}");
    i
}

fn sort(a: &mut Vec<i64>, low: usize, high: usize) {
    if low < high {
        let p = partition(a, low, high);
        if p > 0 {
            sort(a, low, p - 1)
        }
        sort(a, p + 1, high)
    }
}

fn main() {
    let mut a: Vec<i64> = (0..130).map(|i| i * 37 % 101 - 50).collect();
    sort(&mut a, 0, 129);
    println!("a = {a:?}");
}
