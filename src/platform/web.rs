//! The platform in a browser. assets/web/kineograph.js holds the other half.

use std::io::{self, Write};
use std::path::Path;

use super::LocalTime;

// Sound as `safe`: the page only reads the ranges given to `kg_ask`, which `ask` takes from live
// slices, and only writes the range given to `kg_answer`, which `ask` has just allocated.
#[expect(unsafe_code, reason = "there is no other way to call the page")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn kg_now() -> f64;
    safe fn kg_ask(verb: *const u8, verb_length: usize, data: *const u8, length: usize) -> i32;
    safe fn kg_answer(into: *mut u8, length: usize);
}

/// Asks the page to do `verb`, which is a name and perhaps an argument, with `data`.
pub(super) fn ask(verb: &str, data: &[u8]) -> Option<Vec<u8>> {
    let length = kg_ask(verb.as_ptr(), verb.len(), data.as_ptr(), data.len());
    let mut answer = vec![0; usize::try_from(length).ok()?];
    kg_answer(answer.as_mut_ptr(), answer.len());
    Some(answer)
}

pub(super) fn ask_text(verb: &str, text: &str) -> Option<String> {
    ask(verb, text.as_bytes()).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// Seconds since some fixed moment.
pub fn now() -> f64 {
    kg_now()
}

pub fn local_time() -> LocalTime {
    let text = ask_text("time", "").unwrap_or_default();
    let mut parts = text.split(' ').map(|part| part.parse().unwrap_or(0));
    let [year, month, day, hour, minute] = std::array::from_fn(|_| parts.next().unwrap_or(0));
    LocalTime { year, month, day, hour, minute }
}

/// A different seed every time, short enough to note down.
pub fn fresh_seed() -> u64 {
    ask_text("seed", "").and_then(|seed| seed.parse().ok()).unwrap_or(0)
}

/// The address that links start with.
pub fn page_address() -> Option<String> {
    ask_text("address", "")
}

/// The URL's query, without the question mark. One that the program wrote may have further lines.
pub fn query() -> String {
    ask_text("query", "").unwrap_or_default()
}

/// Whether the page wrote its query itself, from what the user did. Otherwise it is a link.
pub fn is_own_query() -> bool {
    ask_text("isOwnQuery", "").is_some()
}

/// Puts `query` in the address bar, as a page that the browser's Back button leaves.
pub fn push_query(query: &str) {
    ask_text("pushQuery", query);
}

/// Puts `query` in the address bar, by going back to the page before if that is where it was.
pub fn pop_query(query: &str) {
    ask_text("popQuery", query);
}

pub fn reload_at(query: &str) {
    ask_text("reloadAt", query);
}

pub fn reload() {
    ask_text("reload", "");
}

/// Device pixels to a pixel of the page, which changes with the browser's zoom.
pub fn pixel_ratio() -> f32 {
    ask_text("pixelRatio", "").and_then(|ratio| ratio.parse().ok()).unwrap_or(1.0)
}

/// Shows the browser's file chooser. The file arrives later through `take_arrival`.
pub fn choose_file() {
    ask_text("chooseFile", "");
}

pub fn replace_query(query: &str) {
    ask_text("replaceQuery", query);
}

pub fn set_title(title: &str) {
    ask_text("title", title);
}

/// Says whether a few frames a second are enough.
pub fn set_ticking(ticking: bool) {
    ask(&format!("ticking {ticking}"), &[]);
}

/// Says whether a tap should bring up a phone's keyboard.
pub fn set_typing(typing: bool) {
    ask(&format!("typing {typing}"), &[]);
}

/// A screen reader cannot see the canvas, so messages are also put in the page as text.
pub fn tell_screen_reader(text: &str) {
    ask_text("tell", text);
}

/// Puts what has just happened in the page as text, for a screen reader.
pub fn tell_caption(text: &str) {
    ask_text("caption", text);
}

/// Whether the user has asked for as little motion as can be.
pub fn prefers_stillness() -> bool {
    ask_text("prefers", "reduced-motion: reduce").is_some()
}

/// Whether the user has asked for light colours.
pub fn prefers_light() -> bool {
    ask_text("prefers", "color-scheme: light").is_some()
}

pub fn show_pointer(is_shown: bool) {
    ask(&format!("pointer {is_shown}"), &[]);
}

pub fn set_full_screen(is_wanted: bool) {
    ask(&format!("fullScreen {is_wanted}"), &[]);
}

/// The text of the file that this program's compiler knew as `path`, if the site has it.
pub fn own_source(path: &str) -> Option<String> {
    ask_text("source", &super::plain_path(path))
}

pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| show_failure(&panic.to_string())));
}

/// Replaces the canvas with `message`, as text.
pub fn show_failure(message: &str) {
    ask_text("fail", message);
}

pub fn copy(text: &str) {
    ask_text("copy", text);
}

/// Asks for the clipboard, which arrives later through `take_arrival`.
pub fn request_paste() {
    ask_text("requestPaste", "");
}

/// Something that the user handed to the page.
pub enum Arrival {
    Text(String),
    /// A file that `open` now finds under this name.
    File(String),
    Refusal(String),
    /// The browser has gone back or forward to the scene of this name, which may be empty.
    Visit(String),
    /// The browser has left the full screen, or has refused it.
    Windowed,
    /// It goes on to the page around the player, unless `take_gesture` is called in this frame.
    Gesture(String),
    /// The user has turned to the page around the player.
    PutDown,
}

/// Has the page drop the other half, if the last tap turns out to be half of a double tap. A slow
/// frame can hold that half up for long, and only the page knows when it was made.
pub fn ignore_second_tap() {
    ask_text("ignoreSecondTap", "");
}

pub fn take_gesture() {
    ask_text("takeGesture", "");
}

pub fn take_arrival() -> Option<Arrival> {
    let heading = ask_text("nextArrival", "")?;
    let (kind, rest) = heading.split_once(' ')?;
    Some(match kind {
        "text" => Arrival::Text(rest.to_owned()),
        "file" => Arrival::File(rest.to_owned()),
        "gesture" => Arrival::Gesture(rest.to_owned()),
        "putDown" => Arrival::PutDown,
        "windowed" => Arrival::Windowed,
        "visit" => Arrival::Visit(rest.to_owned()),
        _ => Arrival::Refusal(rest.to_owned()),
    })
}

/// Says whether the page has nothing to show until a file of its site has come.
pub fn set_waiting(is_waiting: bool) {
    ask(&format!("waiting {is_waiting}"), &[]);
}

/// What a page saves is a download, which replaces no file. So there is nothing to note.
pub fn note_input(_: &Path) {}

pub fn check_is_no_input(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Whether `name` is a file that only this user can open.
pub fn is_users_file(name: &str) -> bool {
    ask_text("hasFile", name).is_some()
}

/// A file that is downloaded once it is whole.
pub struct NewFile {
    name: String,
    bytes: Vec<u8>,
}

impl NewFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { name: path.display().to_string(), bytes: Vec::new() })
    }

    pub fn finish(self) -> io::Result<()> {
        let started = ask(&format!("download {}", self.name), &self.bytes);
        started.map(drop).ok_or_else(|| io::Error::other("the browser refused the download"))
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
