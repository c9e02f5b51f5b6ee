fn main() {
    let mut found = None;
    'rows: for row in 0..4 {
        'columns: for column in 0..4 {
            if column > row {
                continue 'rows;
            }
            if row * column == 4 {
                found = Some((row, column));
                break 'rows;
            }
            if column == 0 {
                continue 'columns;
            }
        }
    }
    println!("found = {found:?}");
    let sign = 'sign: {
        if found.is_none() {
            break 'sign -1;
        }
        1
    };
    println!("sign = {sign:?}");
    let mut n = 27u32;
    let steps = 'count: loop {
        let mut steps = 0;
        'inner: while let 2.. = n {
            n /= 2;
            steps += 1;
            if n == 1 {
                break 'count steps;
            }
            continue 'inner;
        }
    };
    println!("steps = {steps:?}");
    println!("n = {n:?}");
}
