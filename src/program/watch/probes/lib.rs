//! The recorder inside a watched program: what its probes call.
//!
//! This is a crate of its own. `watch` carries its text, and compiles it once for each `rustc`.
//! It keeps a shadow of every variable, and writes down how each look differs from that.

// A probe must take a value of any type, also a `T` with no bounds, and only this allows it.
#![feature(specialization)]
#![allow(incomplete_features)]
#![deny(unsafe_code)]

mod budget;
mod changes;
mod eye;
mod gauges;
mod items;
mod known;
mod launch;
mod look;
mod looking;
mod node;
mod probe;
mod protocol;
mod recorder;
mod references;
mod search;
mod sharing;
mod system;
#[path = "../../recording/tags.rs"]
mod tags;
mod tape;
mod variables;

pub use std::option::Option::{None, Some};
pub use std::process::ExitCode;

pub use eye::Eye;
pub use launch::{keep_result, launch, report};
pub use look::{Known, Look};
pub use probe::*;
pub use protocol::{Caller, How, Purpose, Unseen};
