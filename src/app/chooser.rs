//! A desktop's file chooser, as a menu. It needs nothing from the desktop, so it works on any.

use std::fs;
use std::path::{Path, PathBuf};

use super::AppCommand;
use crate::canvas::{Button, Menu};
use crate::error::printable_line;
use crate::platform::{Orderable, name_of};
use crate::{Error, Result};

const ENTRIES_A_PAGE: usize = 24;
/// A longer name or path loses its middle.
const LONGEST_NAME: usize = 36;

/// Page `page`, from 1, of what is in `folder`.
pub fn menu(folder: &Path, page: usize) -> Result<Menu> {
    let refuse = |cause| Error::new(format!("cannot look into {}: {cause}", folder.display()));
    let folder = std::path::absolute(folder).map_err(refuse)?;
    let mut entries = Vec::new();
    for entry in fs::read_dir(&folder).map_err(refuse)?.flatten() {
        let name = name_of(entry.file_name());
        if !name.starts_with('.') {
            entries.push((entry.path().is_file(), name, entry.path()));
        }
    }
    // Folders come first.
    entries.order_by_key(|(is_file, name, _)| (*is_file, name.to_lowercase()));

    let pages = entries.len().div_ceil(ENTRIES_A_PAGE).max(1);
    let page = page.clamp(1, pages);
    let button = |(is_file, name, path): &(bool, String, PathBuf)| {
        if *is_file {
            Button::new(shortened(name), AppCommand::Drop(name_of(path)))
        } else {
            browse(format!("{}/", shortened(name)), path, 1)
        }
    };
    let shown = entries.iter().skip((page - 1) * ENTRIES_A_PAGE).take(ENTRIES_A_PAGE);
    let heading = if entries.is_empty() { "Nothing is in" } else { "Open a file in" };
    let mut groups = vec![
        ("Go to".to_owned(), places(&folder)),
        (format!("{heading} {}", shortened(&name_of(&folder))), shown.map(button).collect()),
    ];
    if pages > 1 {
        let turns = vec![
            browse("‹ Previous", &folder, page - 1).enabled(page > 1),
            browse("Next ›", &folder, page + 1).enabled(page < pages),
        ];
        groups.push((format!("Page {page} of {pages}"), turns));
    }
    Ok(Menu::new(groups))
}

fn places(folder: &Path) -> Vec<Button> {
    let places = [
        ("↑ Up", folder.parent().map(Path::to_owned)),
        ("Home", dirs::home_dir()),
        ("Desktop", dirs::desktop_dir()),
        ("Documents", dirs::document_dir()),
        ("Downloads", dirs::download_dir()),
        ("Pictures", dirs::picture_dir()),
    ];
    let existing = |(label, path): (&str, Option<PathBuf>)| {
        path.filter(|path| path.is_dir()).map(|path| browse(label, &path, 1))
    };
    places.into_iter().filter_map(existing).collect()
}

fn browse(label: impl Into<String>, folder: &Path, page: usize) -> Button {
    Button::new(label, AppCommand::Browse(page, name_of(folder)))
}

fn shortened(name: &str) -> String {
    let symbols: Vec<_> = printable_line(name).chars().collect();
    if symbols.len() <= LONGEST_NAME {
        return symbols.into_iter().collect();
    }
    let (start, end) =
        (&symbols[..LONGEST_NAME / 3], &symbols[symbols.len() - LONGEST_NAME * 2 / 3..]);
    format!("{}…{}", String::from_iter(start), String::from_iter(end))
}
