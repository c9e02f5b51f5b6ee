//! The text of a Rust file, for showing the code that runs.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::path::Path;

use super::outline::Outline;
use crate::platform;

thread_local! {
    /// The program's own files that have been read. There are few, so each is kept for good.
    static FOUND: RefCell<Vec<Source>> = RefCell::default();
    /// Where the program calls `run`.
    static START: Cell<Option<&'static Location<'static>>> = Cell::default();
}

/// A Rust file and its text: `Source::new("ant.rs", include_str!("ant.rs"))`.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

impl Source {
    /// The file called `name`, which holds `text`.
    pub const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text }
    }

    /// The file that the compiler knew as `path`, if it is still as it was then.
    pub(crate) fn find(path: &'static str) -> Option<Self> {
        FOUND.with_borrow_mut(|found| {
            if let Some(&source) = found.iter().find(|source| source.name == path) {
                return Some(source);
            }
            Some(*found.push_mut(Self::new(path, platform::own_source(path)?.leak())))
        })
    }

    /// The file in which the program calls `run`, at `start`.
    pub(crate) fn of_program(start: &'static Location<'static>) -> Option<Self> {
        START.set(Some(start));
        Self::find(start.file())
    }

    /// The file of the module that has the type at `type_path`, if it is where Rust looks for it
    /// from the program's `main` file.
    pub(crate) fn of_type(type_path: &str, main: &Location) -> Option<Self> {
        let (module, _) = type_path.split('<').next()?.split_once("::")?.1.rsplit_once("::")?;
        let folder = main.file().strip_suffix(file_name(main.file()))?;
        let stem = format!("{folder}{}", module.replace("::", "/"));
        [".rs", "/mod.rs"].iter().find_map(|ending| Self::find(format!("{stem}{ending}").leak()))
    }

    /// The paths of the files that `code` shows, of those that [`find`](Self::find) has read.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn found_in(code: &super::Code) -> Vec<&'static str> {
        let is_shown = |source: &&Self| {
            let lines = Outline::of(**source).lines.as_ptr_range();
            code.lines.iter().any(|line| lines.contains(&std::ptr::from_ref(line.text)))
        };
        FOUND.with_borrow(|found| found.iter().filter(is_shown).map(|it| it.name).collect())
    }

    /// Whether this can be the file that makes all these `calls`. A text that is built into a
    /// program does not say which file it is, so it is held against what the compiler saw.
    pub(crate) fn makes(self, calls: &[&Location]) -> bool {
        let is_run = |start| self.call_at(start).is_some_and(|line| line.contains("run"));
        let main_file = START.get().filter(|&start| is_run(start)).map(Location::file);
        calls.iter().all(|call| {
            self.call_at(call).is_some() && main_file.is_none_or(|file| file == call.file())
        })
    }

    /// The line at `place`, if a call begins there.
    fn call_at(self, place: &Location) -> Option<&'static str> {
        let line = Outline::of(self).lines.get(place.line() as usize - 1)?.text;
        // The compiler counts columns as a terminal shows them, which is simple only for ASCII.
        if !line.is_ascii() {
            return line.contains('(').then_some(line);
        }
        let spaced = line.replace('\t', "    ");
        let (before, call) = spaced.split_at_checked(place.column() as usize - 1)?;
        let is_of_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        let begins_name = call.starts_with(is_of_name) && !before.ends_with(is_of_name);
        let is_called = call.trim_start_matches(is_of_name).starts_with(['(', '!', ':']);
        (begins_name && is_called).then_some(line)
    }

    pub(crate) fn file_name(self) -> &'static str {
        file_name(self.name)
    }
}

pub(crate) fn file_name(path: &str) -> &str {
    Path::new(path).file_name().and_then(|name| name.to_str()).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    const THIS: Source = Source::new("source.rs", include_str!("source.rs"));

    #[track_caller]
    fn here() -> &'static Location<'static> {
        Location::caller()
    }

    #[test]
    fn a_text_makes_its_own_calls_and_no_others() {
        let calls = [here(), self::here(), /* é */ here()];
        assert!(THIS.makes(&calls));
        let indented = Source::new("source.rs", THIS.text.replace("    ", "\t").leak());
        assert!(indented.makes(&calls));
        let shifted = Source::new("source.rs", format!("\n{}", THIS.text).leak());
        assert!(!shifted.makes(&calls));
        assert!(!Source::new("source.rs", "").makes(&calls));
    }
}
