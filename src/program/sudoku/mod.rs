//! The Sudoku commands that print results and open no window.

mod arguments;
mod batch;
mod convert;
mod explain;
mod generate;
mod grade;
mod hint;
mod in_order;
mod rate;
mod sheet;
mod solve;
mod steps;

use kineograph::internals::Tool;

pub const TOOLS: [Tool; 8] = [
    solve::TOOL,
    convert::TOOL,
    grade::TOOL,
    rate::TOOL,
    explain::TOOL,
    hint::TOOL,
    generate::TOOL,
    sheet::TOOL,
];
