fn insertion_sort(a: &mut [i32]) {
    for i in 1..a.len() {
        let mut j = i;
        while j > 0 && a[j - 1] > a[j] {
            a.swap(j - 1, j);
            j -= 1;
        }
    }
}

fn selection_sort(a: &mut [i32]) {
    for i in 0..a.len() {
        let mut least = i;
        for j in i + 1..a.len() {
            if a[j] < a[least] {
                least = j;
            }
        }
        a.swap(i, least);
    }
}
