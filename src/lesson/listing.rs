//! A block of code: a page's command, a formula, or a listing to show.

use pulldown_cmark::CodeBlockKind;

use super::inline::shown;
use super::maths::Formula;
use super::prose::Block;
use super::source::language_of;

pub const COMMAND: &str = "kineograph";
const TAB_COLUMNS: usize = 4;

pub enum Fence {
    Command(String),
    Shown(Block),
}

impl Fence {
    /// `written` is the block with its fences, and `text` is what stands between them.
    pub fn read(kind: &CodeBlockKind, written: &str, text: String) -> Result<Self, String> {
        let language = match kind {
            CodeBlockKind::Fenced(info) => language_of(info),
            CodeBlockKind::Indented => String::new(),
        };
        if kind.is_fenced() && runs_on(&language, written, &text) {
            return Err("this block is not closed; end it with ```".into());
        }
        Ok(match language.as_str() {
            COMMAND => Self::Command(text),
            "math" => Self::Shown(Block::Maths(Formula::parse(&text))),
            _ if strsim::damerau_levenshtein(&language, COMMAND) <= 2 => {
                return Err(format!("unknown block '{language}'; did you mean '{COMMAND}'?"));
            }
            _ => {
                let lines = text.lines().map(|line| shown(&without_tabs(line))).collect();
                Self::Shown(Block::Listing { language, lines })
            }
        })
    }
}

/// Whether a block that lacks its last fence has swallowed the next page, or this page's command.
pub fn runs_on(language: &str, written: &str, text: &str) -> bool {
    let fence: String = written.chars().take_while(|&it| it == '`' || it == '~').collect();
    let has_line = |start: &str| text.lines().any(|line| line.starts_with(start));
    let is_closed = written.trim_end().ends_with(&fence);
    has_line(&format!("{fence}{COMMAND}"))
        || (has_line("## ") && (language == COMMAND || !is_closed))
}

fn without_tabs(line: &str) -> String {
    let (mut spaced, mut column) = (String::new(), 0);
    for symbol in line.chars() {
        let count = if symbol == '\t' { TAB_COLUMNS - column % TAB_COLUMNS } else { 1 };
        spaced.extend(std::iter::repeat_n(if symbol == '\t' { ' ' } else { symbol }, count));
        column += count;
    }
    spaced
}
