//! Work that may need a file of the site, which takes a moment to come.

use crate::platform::files_missed;
use crate::{Error, Result};

/// Fails as unfinished if `work` had to do without such a file, whatever it made of that. So
/// `work` should only make something, and it should be asked for again.
pub fn once_fetched<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let missed_before = files_missed();
    let result = work();
    if files_missed() > missed_before { Err(Error::unfinished()) } else { result }
}
