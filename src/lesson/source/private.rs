//! What is not for the class: comments, and the speaker's notes.

use std::collections::BTreeSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::breaks::starts_page;
use super::{
    CodePlaces, Edit, Line, Source, language_of, lines_of, parser, starts_line, within_reach,
};
use crate::lesson::Mistake;
use crate::lesson::listing::{COMMAND, runs_on};
use crate::platform::Orderable;

/// How each kind begins and ends.
const COMMENTS: [(&str, &str); 9] = [
    ("<!--", "-->"),
    ("<aside class=\"notes\"", "</aside>"),
    ("<aside class='notes'", "</aside>"),
    ("<div class=\"notes\"", "</div>"),
    ("<style>", "</style>"),
    ("<style scoped>", "</style>"),
    ("::: notes", "\n:::"),
    (":::notes", "\n:::"),
    ("::: {.notes}", "\n:::"),
];
/// Obsidian's comments begin and end alike.
const PERCENT_SIGNS: &str = "%%";

pub fn comments(source: &Source) -> Result<Vec<Edit>, Mistake> {
    let text = source.text.as_str();
    let code = CodePlaces::of(text);
    let mut openings = Vec::new();
    for (opener, closer) in COMMENTS.into_iter().chain([(PERCENT_SIGNS, PERCENT_SIGNS)]) {
        openings.extend(code.find_outside(text, opener).into_iter().map(|at| (at, opener, closer)));
    }
    openings.order();

    let mut hidden: Vec<Range<usize>> = Vec::new();
    for (start, opener, closer) in openings {
        let is_text = opener == PERCENT_SIGNS && !opens_comment(text, start);
        if is_text || hidden.last().is_some_and(|last| start < last.end) {
            continue;
        }
        let inside = start + opener.len();
        match text[inside..].find(closer) {
            Some(length) => hidden.push(with_spaces(text, start..inside + length + closer.len())),
            None if opener == PERCENT_SIGNS => {}
            None => {
                let cause = format!("'{opener}' is not closed; end it with {}", closer.trim());
                return Err(Mistake::at(source.line_at(start), cause));
            }
        }
    }
    let lines = lines_of(text).into_iter().filter(|line| !code.holds(line.start));
    hidden.extend(lines.filter(|line| is_link_to_nowhere(line.text)).map(Line::range));
    Ok(hidden.into_iter().map(|range| (range, String::new())).collect())
}

/// The signs are also an operator, and an escape in `printf`. So a comment that begins within a line
/// has to end within its paragraph.
fn opens_comment(text: &str, start: usize) -> bool {
    let (before, after) = (&text[..start], within_reach(&text[start + PERCENT_SIGNS.len()..]));
    let inside = after.split_once(PERCENT_SIGNS).map(|(inside, _)| inside);
    starts_line(text, start)
        || (!before.ends_with(char::is_numeric) && inside.is_some_and(|it| !it.contains("\n\n")))
}

/// Takes the spaces after a comment too, where they would be left as an indent or a double space.
fn with_spaces(text: &str, comment: Range<usize>) -> Range<usize> {
    let (before, after) = (&text[..comment.start], &text[comment.end..]);
    let is_spaced = before.is_empty() || before.ends_with([' ', '\n']);
    let spaces = if is_spaced { after.len() - after.trim_start_matches(' ').len() } else { 0 };
    comment.start..comment.end + spaces
}

/// People write a comment as the definition of a link that nothing uses: `[//]: # (a remark)`.
fn is_link_to_nowhere(line: &str) -> bool {
    let target = line.strip_prefix('[').and_then(|rest| rest.split_once("]:"));
    target.is_some_and(|(label, rest)| {
        !label.starts_with('^') && matches!(rest.split_whitespace().next(), Some("#" | "<>"))
    })
}

/// From `Note:` to the end of the page, all goes but what the page itself needs.
pub fn speaker_notes(text: &str) -> Vec<Edit> {
    let code = CodePlaces::of(text);
    let lines = lines_of(text);
    let mut notes: Vec<Range<usize>> = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !code.holds(line.start)) {
        let starts_paragraph = index == 0 || lines[index - 1].is_blank();
        match notes.last_mut().filter(|note| note.end == text.len()) {
            Some(note) if starts_page(&lines[index..]) => note.end = line.start,
            None if starts_note(line.text, starts_paragraph) => notes.push(line.start..text.len()),
            _ => {}
        }
    }
    let needed = needed_by_pages(text, &notes);
    let edit = |note: Range<usize>| {
        let from = needed.partition_point(|part| part.start < note.start);
        let (mut edits, mut start) = (Vec::new(), note.start);
        for part in needed[from..].iter().take_while(|part| part.end <= note.end) {
            edits.push((start..part.start, "\n".to_owned()));
            start = part.end;
        }
        edits.push((start..note.end, "\n\n".to_owned()));
        edits
    };
    notes.iter().cloned().flat_map(edit).filter(|(range, _)| range.start <= range.end).collect()
}

fn starts_note(line: &str, starts_paragraph: bool) -> bool {
    let line = line.strip_prefix(' ').unwrap_or(line);
    let word = line.split_once(':').map_or("", |(word, _)| word);
    // In the middle of a paragraph, a small "note:" is only where the line happened to break.
    let is_marked = starts_paragraph || word.starts_with('N');
    let is_note = word.eq_ignore_ascii_case("note") || word.eq_ignore_ascii_case("notes");
    (is_note && is_marked) || line.trim_end() == "???"
}

/// The command blocks, and the definitions of the links and footnotes that are used outside `notes`.
fn needed_by_pages(text: &str, notes: &[Range<usize>]) -> Vec<Range<usize>> {
    let is_in_note = |offset: usize| {
        let next = notes.partition_point(|note| note.end <= offset);
        notes.get(next).is_some_and(|note| note.contains(&offset))
    };
    let (mut needed, mut footnotes, mut used) = (Vec::new(), Vec::new(), BTreeSet::new());
    let links = parser(text);
    for (event, range) in parser(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let (language, block) = (language_of(&info), &text[range.clone()]);
                // One that is not closed stays too, so that it is refused and hides no page.
                if language == COMMAND || runs_on(&language, block, block) {
                    needed.push(range);
                }
            }
            Event::Start(Tag::FootnoteDefinition(label)) => {
                footnotes.push((label.to_lowercase(), range));
            }
            _ if is_in_note(range.start) => {}
            Event::FootnoteReference(label) => _ = used.insert(label.to_lowercase()),
            Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) => {
                needed.extend(links.reference_definitions().get(&id).map(|it| it.span.clone()));
            }
            _ => {}
        }
    }
    needed.extend(footnotes.into_iter().filter(|it| used.contains(&it.0)).map(|it| it.1));
    needed.order_by_key(|range| range.start);
    needed.dedup();
    needed
}
