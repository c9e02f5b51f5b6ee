/// If `wanted` is there, it is from `low` up to, but not at, `high`.
fn binary_search(sorted: &[i32], wanted: i32) -> Option<usize> {
    let (mut low, mut high) = (0, sorted.len());
    while low < high {
        let middle = low + (high - low) / 2;
        if sorted[middle] == wanted {
            return Some(middle);
        } else if sorted[middle] < wanted {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    None
}

fn main() {
    let primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47];
    println!("{:?}", binary_search(&primes, 23));
    println!("{:?}", binary_search(&primes, 12));
}
