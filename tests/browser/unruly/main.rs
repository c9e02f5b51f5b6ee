//! Functions that never end, or panic. `.ci/guide` builds this as a site, for `functions.js`.
//!
//! Only `faults.rs` takes steps, so that is the only file that may be shown or published.

mod faults;
#[expect(dead_code)]
mod solutions;

use kineograph::trace::{Algorithm, Bars, Trace, Traced};
use kineograph::{Flag, Listing, Result};

#[cfg(all(target_arch = "wasm32", not(users_flag)))]
compile_error!("the user's rustflags were dropped");

struct Unruly;

impl Algorithm for Unruly {
    const NAME: &str = "unruly";
    const TITLE: &str = "Unruly";
    const OPTIONS: &[Flag] = &[Flag::value("fault", "NAME", "What goes wrong [default: panic]")];
    const SOURCE: &str = include_str!("main.rs");

    fn run(trace: &Trace) -> Result {
        faults::commit(trace);
        Ok(())
    }
}

/// A gallery runs the function once more, for its thumbnail, which then panics.
fn main() -> std::process::ExitCode {
    kineograph::run_gallery("Faults", &[Listing::of::<Traced<Unruly>>()])
}
