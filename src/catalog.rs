//! The examples' scenes, in the gallery's order. It belongs to the binary, not the library.

use kineograph::{ConsoleScene, Listing, Sudoku, SudokuGenerator, SudokuPlay};

#[expect(dead_code, reason = "each example has its own main")]
#[path = "../examples"]
mod examples {
    pub mod bouncing_ball;
    #[path = "flood_fill/main.rs"]
    pub mod flood_fill;
    #[path = "star_field/main.rs"]
    pub mod star_field;
    #[path = "taichi/main.rs"]
    pub mod taichi;
}

pub const SCENES: &[Listing] = &[
    Listing::of::<examples::bouncing_ball::BouncingBall>().thumbnail(&[("velocity", "5,3")]),
    Listing::of::<examples::star_field::StarField>()
        .thumbnail(&[("generators", "java"), ("zoom", "3")]),
    Listing::of::<examples::flood_fill::FloodFill>(),
    Listing::of::<examples::taichi::Taichi>(),
    Listing::of::<Sudoku>().thumbnail(&[("method", "singles")]),
    Listing::of::<SudokuGenerator>(),
    Listing::of::<SudokuPlay>(),
    Listing::of::<ConsoleScene>(),
];
