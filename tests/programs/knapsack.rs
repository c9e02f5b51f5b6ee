fn main() {
    let items = [(2usize, 3u32), (3, 4), (4, 6)];
    let mut best = [[0; 7]; 4];
    for (i, &(weight, worth)) in items.iter().enumerate() {
        for room in 0..7 {
            best[i + 1][room] = match room >= weight {
                true => best[i][room].max(best[i][room - weight] + worth),
                false => best[i][room],
            };
        }
        let row = &best[i + 1];
        println!("row = {row:?}");
        println!("best = {best:?}");
    }
    best.swap(0, 3);
    best[1].swap(0, 6);
    best[2][1..3].fill(9);
    println!("best = {best:?}");
}
