/// `cost[i][j]` is the fewest edits from the first `i` letters of one word to
/// the first `j` of the other.
fn edit_distance(from: &[u8], to: &[u8]) -> usize {
    let mut cost = vec![vec![0; to.len() + 1]; from.len() + 1];
    for i in 0..=from.len() {
        for j in 0..=to.len() {
            if i == 0 || j == 0 {
                cost[i][j] = i + j;
            } else if from[i - 1] == to[j - 1] {
                cost[i][j] = cost[i - 1][j - 1];
            } else {
                cost[i][j] = 1 + cost[i - 1][j - 1].min(cost[i - 1][j]).min(cost[i][j - 1]);
            }
        }
    }
    cost[from.len()][to.len()]
}

fn main() {
    println!("{}", edit_distance(b"kitten", b"sitting"));
}
