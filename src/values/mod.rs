//! Any value of a program as plain data, and the pictures that its shape suggests.

mod plan;
mod snapshot;
mod value;
mod view_kind;

pub use plan::{Choices, Plan, Showing};
pub use snapshot::{Marker, Reference, Snapshot, Thing};
pub use value::{Form, Group, Identity, Path, Shape, Value};
pub use view_kind::ViewKind;
