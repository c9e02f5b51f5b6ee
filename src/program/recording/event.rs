//! One thing that happened in a run.

use std::ops::Range;
use std::sync::Arc;

use kineograph::internals::values::{Path, Shape, Value};

/// A variable's position among those of all the calls under way, from the outermost's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub usize);

/// A variable that has a value of its own, or something inside that value.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub slot: Slot,
    pub path: Path,
}

/// What a variable refers to.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub place: Place,
    /// Of a slice: which items of the list it has.
    pub part: Option<Range<usize>>,
}

impl Target {
    /// Whether `place` is what it refers to, or inside that.
    pub fn holds(&self, place: &Place) -> bool {
        match (place.path.strip_prefix(&self.place.path[..]), &self.part) {
            _ if place.slot != self.place.slot => false,
            (Some([position, ..]), Some(part)) => part.contains(&(*position as usize)),
            (inside, part) => inside.is_some() && part.is_none(),
        }
    }
}

/// How far a variable's value can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Known,
    /// It may have changed since. So may all that refers to it.
    LastSeen,
    /// It has given its value away, or has none yet.
    Moved,
}

/// What kind of step it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Step 0: the first call has its arguments.
    Start,
    Statement,
    /// A condition, a pattern or a loop's head, and whether it held.
    Test(bool),
    /// The line at which a run came to a bad end.
    Stop,
}

pub enum Event {
    /// These two add to the [`Tables`](super::Tables) that later events draw on.
    Name(Arc<str>),
    Shape(Arc<Shape>),
    /// A call of this function starts. Its arguments are declared next.
    Call(usize),
    /// Its arguments are all there. The first of these on a tape is step 0.
    Begin,
    /// What the innermost call gives back. It comes before that call's last step.
    Result(Value),
    /// The innermost call is over, and its variables go.
    Leave,
    /// A variable takes the next slot, as known. It hides an earlier one of its name. One that is
    /// not `is_local` only holds a value for others to refer to: it has a picture, but is not listed.
    Declare {
        name: Arc<str>,
        value: Value,
        is_local: bool,
    },
    /// The variables from this slot on go out of scope.
    Forget(Slot),
    /// With an empty path, a variable that referred to another has a value of its own again.
    Set(Place, Value),
    /// These items of a group give way to others.
    Splice(Place, Range<usize>, Vec<Value>),
    /// From now on this variable's value is whatever is at the target.
    Refer(Slot, Target),
    Status(Slot, Status),
    Read(Place),
    /// How many bytes have been printed by now.
    Output {
        standard: usize,
        error: usize,
    },
    /// A step ends, at this line of the innermost call's file.
    Step(u32, Deed),
}
