//! What `watch` and the recorder inside its child agree on. Both compile this file.

/// Names the folder that holds the files below. The one around it is as temporary.
pub const FOLDER_VARIABLE: &str = "KINEOGRAPH_FOLDER";
/// Which run to make, and the most steps, bytes of output and values that it may have.
pub const ORDERS_VARIABLE: &str = "KINEOGRAPH_ORDERS";

/// The gauges, and then the tape.
pub const TAPE_FILE: &str = "tape";
pub const OUTPUT_FILE: &str = "output";
pub const ERROR_OUTPUT_FILE: &str = "error-output";
/// A tape that ends with the result of the call.
pub const RESULT_FILE: &str = "result";
/// The file, the line and the message of a panic, each starting a line.
pub const PANIC_FILE: &str = "panic";
/// `watch` keeps this locked for as long as it lives.
pub const LIFELINE_FILE: &str = "lifeline";

pub const MOST_MEMORY_BYTES: usize = 1 << 30;
pub const MOST_CALLS: usize = 200_000;

/// One of the numbers of 8 bytes before the tape. They outlive any crash.
#[derive(Clone, Copy)]
pub enum Gauge {
    TapeLength,
    /// Where the event that ends the latest step starts.
    LatestStep,
    Function,
    /// 0 outside all calls, and until the first statement of one.
    Line,
    Verdict,
    /// What unwinds after this is no part of the run.
    TapeLengthAtPanic,
    FunctionAtPanic,
    LineAtPanic,
}

pub const GAUGE_BYTES: usize = 64;

/// How the recorder saw the run end. There is none after `exit` or a crash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Returned = 1,
    Panicked,
    TooManySteps,
    TooLongATape,
    TooMuchOutput,
    TooMuchMemory,
    TooManyValues,
    TooManyCalls,
}

impl Verdict {
    #[allow(dead_code, reason = "only `watch` reads a verdict")]
    pub const ALL: [Self; 8] = [
        Self::Returned,
        Self::Panicked,
        Self::TooManySteps,
        Self::TooLongATape,
        Self::TooMuchOutput,
        Self::TooMuchMemory,
        Self::TooManyValues,
        Self::TooManyCalls,
    ];
}

/// What a statement may have done to a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    /// Anything.
    Whole,
    /// It lent it out to be changed, most likely to code that has probes of its own.
    Handed,
    /// It can only have changed through a `&mut` or a cell. It may also have moved.
    Passed,
    /// It can only have changed through a cell.
    Shared,
    /// Only the items that it indexed.
    Items,
    /// Only one end of a list.
    Back,
    Front,
    /// Anything, and it may be a reference that has then moved on, as in `at = at.entry(key)`.
    Onward,
    /// Also what a `Weak` in it points to.
    Beyond,
}

/// What an item of a list or a map is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To be indexed in turn.
    Pass,
    Read,
    Assign,
    /// To be read and then assigned.
    Update,
    Change,
}

/// What is likely to call a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Program,
    /// As with a closure or a `cmp`: std, perhaps halfway through changing something.
    Library,
    /// It is a `drop`.
    Dropping,
}

/// Why a variable cannot be named in a probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unseen {
    /// It has its value, but something else has borrowed it.
    Borrowed,
    /// It was passed by value, and so has moved if its type does. `rustc` need not be asked.
    Given,
    /// A variable of the same name hides it.
    Hidden,
    /// Such a variable has taken its place for good.
    Replaced,
    /// Anything else that `rustc` objects to.
    Barred,
    Moved,
}
