//! The installed program: the examples' scenes under one roof.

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

fn main() -> std::process::ExitCode {
    kineograph::run_gallery(&[
        Listing::of::<examples::bouncing_ball::BouncingBall>(),
        Listing::of::<examples::star_field::StarField>(),
        Listing::of::<examples::flood_fill::FloodFill>(),
        Listing::of::<examples::taichi::Taichi>(),
        Listing::of::<Sudoku>(),
        Listing::of::<SudokuGenerator>(),
        Listing::of::<SudokuPlay>(),
        Listing::of::<ConsoleScene>(),
    ])
}
