//! The examples' scenes, in the gallery's order.

use kineograph::trace::Traced;
use kineograph::{ConsoleScene, Listing, Source, Sudoku, SudokuGenerator, SudokuPlay};

use super::replay::{CARDS, FromFile, Replay};

#[expect(dead_code, reason = "each example has its own main")]
#[path = "../../examples"]
pub mod examples {
    pub mod balls;
    pub mod bouncing_ball;
    pub mod dijkstra;
    #[path = "flood_fill/main.rs"]
    pub mod flood_fill;
    pub mod maze;
    pub mod n_queens;
    pub mod quicksort;
    pub mod recursive_sudoku;
    #[path = "star_field/main.rs"]
    pub mod star_field;
    pub mod taichi;
}

const ANIMATIONS: &str = "Motion, chance and paint";
const SUDOKU: &str = "Sudoku";
const RECURSION: &str = "Recursion and search";
const PLAIN: &str = "Plain Rust files, watched line by line";
const TOOLS: &str = "To copy, and to type in";

/// An example's scene, with the example's text.
macro_rules! example {
    ($scene:ty, $file:literal) => {
        Listing::of::<$scene>()
            .source(Source::new($file, include_str!(concat!("../../examples/", $file))))
    };
}

pub const SCENES: &[Listing] =
    &[
        example!(examples::bouncing_ball::BouncingBall, "bouncing_ball.rs")
            .group(ANIMATIONS)
            .thumbnail(&[("velocity", "7,4"), ("trail", "")]),
        example!(examples::star_field::StarField, "star_field/main.rs")
            .group(ANIMATIONS)
            .thumbnail(&[("generators", "randu"), ("view", "cube"), ("step", "7950")]),
        example!(examples::flood_fill::FloodFill, "flood_fill/main.rs")
            .group(ANIMATIONS)
            .thumbnail(&[("preset", "maze"), ("view", "order"), ("step", "19000")]),
        example!(examples::taichi::Taichi, "taichi.rs").group(ANIMATIONS),
        example!(Traced<examples::quicksort::Quicksort>, "quicksort.rs").group(RECURSION),
        example!(Traced<examples::n_queens::Queens>, "n_queens.rs")
            .group(RECURSION)
            .thumbnail(&[("step", "42")]),
        example!(Traced<examples::maze::Maze>, "maze.rs")
            .group(RECURSION)
            .thumbnail(&[("step", "740")]),
        example!(Traced<examples::dijkstra::Dijkstra>, "dijkstra.rs")
            .group(RECURSION)
            .thumbnail(&[("step", "12")]),
        example!(Traced<examples::recursive_sudoku::RecursiveSudoku>, "recursive_sudoku.rs")
            .group(RECURSION),
        Listing::of::<Sudoku>().group(SUDOKU).thumbnail(&[("method", "singles")]),
        Listing::of::<SudokuGenerator>().group(SUDOKU),
        Listing::of::<SudokuPlay>().group(SUDOKU),
        Listing::of::<Replay<FromFile>>().opens("kineo").samples(CARDS).group(PLAIN),
        example!(examples::balls::Balls, "balls.rs").group(TOOLS).thumbnail(&[("step", "20")]),
        Listing::of::<ConsoleScene>().group(TOOLS),
    ];
