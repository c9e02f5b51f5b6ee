//! Queens that must not attack each other, by backtracking: `cargo run --example n_queens`

use kineograph::trace::{Algorithm, Cell, Grid, Piece, Trace, Traced, watch};
use kineograph::{Color, Flag, Result, Sight, theme};

/// Adds a queen to each of the remaining rows, and returns whether that could be done.
fn place(board: &mut Grid, queens: &mut Vec<Cell>) -> bool {
    let row = queens.len();
    if row == board.rows() {
        return true;
    }
    let call = board.call(format!("place(row {row})"));
    for column in 0..board.columns() {
        let square = Cell::new(column, row);
        watch!(board, row, column);
        board.count("squares tried");
        if let Some(&queen) = queens.iter().find(|&&queen| attacks(queen, square)) {
            board.arrow(queen, square, theme::CONFLICT);
            board.put(square, Piece::Cross, theme::MUTED);
            board.step(format!("Column {column} is attacked from row {}.", queen.y));
            board.hold(0.15);
            continue;
        }
        queens.push(square);
        board.put(square, Piece::Queen, Color::from_hue(170.0 + 30.0 * row as f32));
        board.report("columns", columns(queens));
        board.step(format!("Column {column} is safe, so a queen goes there."));
        if place(board, queens) {
            return true;
        }
        queens.pop();
        board.put(square, Piece::Cross, theme::CONFLICT);
        board.point_at(square, theme::CONFLICT);
        board.count("backtracks");
        board.report("columns", columns(queens));
        watch!(board, row, column);
        board.step(format!("Row {} has no square left, so this queen goes back.", row + 1));
    }
    for column in 0..board.columns() {
        board.clear(Cell::new(column, row));
    }
    call.dead_end();
    false
}

/// A queen attacks along her column and her diagonals. No two are ever in one row.
fn attacks(queen: Cell, square: Cell) -> bool {
    queen.x == square.x || queen.x.abs_diff(square.x) == queen.y.abs_diff(square.y)
}

/// For the report, which counts from 1.
fn columns(queens: &[Cell]) -> Vec<usize> {
    queens.iter().map(|queen| queen.x + 1).collect()
}

pub struct Queens;

impl Algorithm for Queens {
    const NAME: &str = "n_queens";
    const TITLE: &str = "N queens";
    const WATCH: &str = "A queen for each row. When a row has no safe square, the search backs up.";
    const OPTIONS: &[Flag] =
        &[Flag::whole("queens", 1..=32, 8, "How many queens, rows and columns")];
    const SIGHTS: &[Sight] = &[
        Sight::new("Four queens, slowly", "--queens 4 --until end --speed 0.5"),
        Sight::new("Fourteen queens", "--queens 14 --until end --speed 4"),
    ];

    fn run(trace: &Trace) -> Result {
        let size = trace.options().value("queens")?;
        let mut board = Grid::checkered(trace, size, size);
        let mut queens = Vec::new();
        board.headers(0..size, 0..size);
        trace.counters(&["squares tried", "backtracks"]);
        trace.legend(theme::MUTED, "attacked");
        trace.legend(theme::CONFLICT, "led to a dead end");
        trace.report("columns", columns(&queens));
        trace.start("No two queens may share a row, a column or a diagonal.");
        trace.pace(3.0);
        let fits = place(&mut board, &mut queens);
        for square in board.cells().filter(|square| !queens.contains(square)) {
            board.clear(square);
        }
        trace.step(if fits {
            "Every row has its queen, and none attacks another.".into()
        } else {
            format!("Everything has been tried: {size} queens do not fit.")
        });
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<Traced<Queens>>()
}
