fn place(board: &mut Vec<Vec<bool>>, columns: &mut Vec<usize>) -> bool {
    let row = columns.len();
    if row == board.len() {
        return true;
    }
    for column in 0..board.len() {
        if columns.iter().enumerate().any(|(r, &c)| c == column || c.abs_diff(column) == row - r) {
            continue;
        }
        board[row][column] = true;
        columns.push(column);
        if place(board, columns) {
            return true;
        }
        columns.pop();
        board[row][column] = false;
        println!("columns = {columns:?}");
        println!("board = {board:?}");
    }
    false
}

fn main() {
    let mut board = vec![vec![false; 4]; 4];
    let solved = place(&mut board, &mut Vec::new());
    println!("solved = {solved:?}");
    println!("board = {board:?}");
}
