//! File names as text, even those that are not UTF-8.
//!
//! Options and commands are strings. So each byte of a name that is not text stands for itself as
//! a private character, and is turned back when the file is opened.

use std::ffi::OsStr;
use std::path::PathBuf;

/// The private character for byte 0. The other 255 follow it.
const FIRST_STAND_IN: u32 = 0x10_FE00;

/// The byte that `symbol` stands for, if it is a stand-in.
pub fn stand_in_for(symbol: char) -> Option<u8> {
    u8::try_from(u32::from(symbol).checked_sub(FIRST_STAND_IN)?).ok()
}

/// `name` as text, from which [`file_path`] gives it back.
pub fn name_of(name: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for chunk in name.as_ref().as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        let stand_in = |&byte: &u8| char::from_u32(FIRST_STAND_IN + u32::from(byte));
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text
}

/// The file that an option, a command or a drop names. Unlike `Path::new`, it also finds one
/// whose name is not UTF-8. To read the file, use [`open_file`](crate::open_file).
#[cfg(unix)]
pub fn file_path(name: &str) -> PathBuf {
    use std::os::unix::ffi::OsStrExt;
    let mut bytes = Vec::new();
    for symbol in name.chars() {
        match stand_in_for(symbol) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(symbol.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    OsStr::from_bytes(&bytes).into()
}

/// The file that an option, a command or a drop names.
#[cfg(not(unix))]
pub fn file_path(name: &str) -> PathBuf {
    name.into()
}

/// `path` in one spelling: with `/` between its parts, and with no `..` that can be left out.
pub fn plain_path(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|&part| part != ".") {
        if part == ".." && parts.last().is_some_and(|&last| last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
