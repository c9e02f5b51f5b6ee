//! Any value of a program as plain data, and the pictures that its shape suggests.
//!
//! A [`Snapshot`] is all that a program holds at one step. A [`Plan`] looks at many of them, gives
//! each variable a view and a seat on the stage, and then draws any one.

mod abridging;
pub mod bars;
mod card;
mod cells;
mod diagram;
mod easel;
mod graph;
mod heap;
mod item;
mod items;
mod moves;
mod parse;
mod plan;
pub mod pointers;
mod profile;
mod seating;
mod snapshot;
mod stage;
mod subject;
mod suggest;
mod table;
#[cfg(test)]
mod tests;
pub mod tiling;
mod tree;
mod value;
mod view_kind;

pub use abridging::abridged;
pub use easel::{Light, glide};
pub use moves::differences;
pub use parse::parse;
pub use plan::{Choices, Plan};
pub use profile::Extent;
pub use snapshot::{Marker, Reference, Snapshot, Thing};
pub use stage::Showing;
pub use value::{Form, Identity, Path, Shape, Value};
pub use view_kind::{Choice, ViewKind};
