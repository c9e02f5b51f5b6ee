//! The plain-text table, which is tried last: nine rows, however they are spaced or framed.
//!
//! `row` splits a line, less any `count` beside it, and `block` gathers rows. `titles` sets aside those that are none, `grids`
//! chooses the rows of each grid, and `sheet` or `spacing` its columns.

mod block;
mod count;
mod grids;
pub mod row;
mod sheet;
mod spacing;
mod titles;

pub use block::Block;
pub use row::{Row, Style};
pub use titles::{could_be_title, read};

use super::Item;

fn is_read(items: &[Item]) -> bool {
    !items.is_empty() && items.iter().all(Result::is_ok)
}
