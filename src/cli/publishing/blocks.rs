//! Writes a lesson's command blocks anew for a site, where nothing can be compiled.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::lesson::{Ask, Setup};
use crate::scene::Listing;
use crate::{Error, Result};

/// The run of one page.
pub struct Recorded {
    pub file: String,
    pub played_by: Listing,
}

/// `text`, in which the pages that run code play `recordings` instead. The other commands lose
/// only their `#` comments.
pub fn rewrite(text: &str, scenes: &[Listing], recordings: Vec<Recorded>) -> Result<String> {
    let (mut rewritten, mut copied) = (String::new(), 0);
    let mut recordings = recordings.into_iter();
    for (place, command) in command_blocks(text) {
        let setup = Setup::parse(&command, scenes)?;
        let words = if setup.listing(scenes)?.runs_code {
            replaying(&setup, &recordings.next().ok_or("a page's command could not be found")?)
        } else {
            shlex::split(&command.replace("\\\n", "")).unwrap_or_default()
        };
        rewritten += &text[copied..place.start];
        rewritten += &shlex::try_join(words.iter().map(String::as_str)).map_err(Error::new)?;
        rewritten.push('\n');
        copied = place.end;
    }
    Ok(rewritten + &text[copied..])
}

/// The inside of each, and its text without the marks of a quote or a list around it.
fn command_blocks(text: &str) -> Vec<(Range<usize>, String)> {
    let mut blocks = Vec::new();
    let mut open: Option<Vec<(Range<usize>, String)>> = None;
    for (event, place) in Parser::new(text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                open = language.trim().eq_ignore_ascii_case("kineograph").then(Vec::new);
            }
            (Event::Text(line), Some(lines)) => lines.push((place, line.to_string())),
            (Event::End(TagEnd::CodeBlock), Some(lines)) => {
                if let (Some((first, _)), Some((last, _))) = (lines.first(), lines.last()) {
                    blocks.push((first.start..last.end, lines.iter().map(|it| &*it.1).collect()));
                }
                open = None;
            }
            _ => {}
        }
    }
    blocks
}

/// The words that show the recording as `setup` shows the run.
fn replaying(setup: &Setup, Recorded { file, played_by }: &Recorded) -> Vec<String> {
    let Setup { scene: _, options, step, until, speed, commands, code, paused, ask } = setup;
    let ask = ask.as_ref().map(|ask| match ask {
        Ask::Line => "line".to_owned(),
        Ask::Value(name) => name.clone(),
    });
    let own = options.given.iter().filter(|(name, _)| name != "file" && played_by.has_option(name));
    let shared = [("step", step), ("until", until), ("speed", speed), ("ask", &ask)];

    let mut words = vec![played_by.name.to_owned()];
    let mut add = |name: &str, value: &String| words.extend([format!("--{name}"), value.clone()]);
    add("file", file);
    own.for_each(|(name, value)| add(name, value));
    for (name, value) in shared {
        value.iter().for_each(|value| add(name, value));
    }
    commands.iter().for_each(|command| add("do", command));
    words.extend(code.then(|| "--code".into()));
    words.extend(paused.then(|| "--paused".into()));
    words
}
