fn merge_sort(items: &mut [i32]) {
    if items.len() < 2 {
        return;
    }
    let middle = items.len() / 2;
    merge_sort(&mut items[..middle]);
    merge_sort(&mut items[middle..]);
    merge(items, middle);
}

/// Both halves are sorted, so the smaller of their heads comes next.
fn merge(items: &mut [i32], middle: usize) {
    let halves = items.to_vec();
    let (mut left, mut right) = (0, middle);
    for next in 0..items.len() {
        if right == halves.len() || (left < middle && halves[left] <= halves[right]) {
            items[next] = halves[left];
            left += 1;
        } else {
            items[next] = halves[right];
            right += 1;
        }
    }
}

fn main() {
    let mut numbers = [38, 27, 43, 3, 9, 82, 10, 55];
    merge_sort(&mut numbers);
    println!("{numbers:?}");
}
