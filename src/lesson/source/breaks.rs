//! The rules that part pages.
//!
//! To Markdown, dashes directly under words make those a heading. To a slide tool they end the
//! slide. A rule with a blank line on each side means the same to both.

use super::{CodePlaces, Edit, Line, lines_of};

/// What Slidev lets a slide say about itself, between two rules.
const SLIDE_SETTINGS: [&str; 6] =
    ["layout:", "class:", "transition:", "background:", "image:", "level:"];

/// Makes each rule that parts pages a `---` between blank lines.
pub fn set_apart(text: &str, is_marp: bool) -> Vec<Edit> {
    let code = CodePlaces::of(text);
    let lines = lines_of(text);
    let has_hashes = lines.iter().any(|it| it.text.starts_with("## ") && !code.holds(it.start));
    let mut edits = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !code.holds(line.start)) {
        let (above, below) = (&lines[..index], &lines[index + 1..]);
        let is_clear_above = above.last().is_none_or(|it| it.is_blank());
        let is_clear_below = below.first().is_none_or(|it| it.is_blank());
        let parts_pages = if is_rule_of('-', line.text) {
            !underlines_heading(above, line.text, below, has_hashes)
        } else if line.text.trim_end() == "--" {
            // reveal.js goes down to a slide with this.
            is_clear_above && is_clear_below
        } else {
            is_marp && (is_rule_of('*', line.text) || is_rule_of('_', line.text))
        };
        if parts_pages {
            let end = end_of_slide_settings(below).unwrap_or(line.end());
            let gap = |is_clear| if is_clear { "" } else { "\n" };
            let rule = format!("{}---{}", gap(is_clear_above), gap(is_clear_below));
            edits.push((line.start..end, rule));
        }
    }
    edits
}

/// Whether the first of `lines` starts a page, once the rules are set apart.
pub fn starts_page(lines: &[Line]) -> bool {
    let is_underline = |line: &Line| is_rule_of('=', line.text) || is_rule_of('-', line.text);
    let is_underlined = !lines[0].is_blank() && lines.get(1).is_some_and(is_underline);
    is_page_heading(lines[0].text) || is_rule_of('-', lines[0].text) || is_underlined
}

fn is_page_heading(line: &str) -> bool {
    let line = line.strip_prefix(' ').unwrap_or(line);
    matches!(line.split([' ', '\t']).next(), Some("#" | "##"))
}

fn is_rule_of(sign: char, line: &str) -> bool {
    line.strip_prefix(' ').unwrap_or(line).starts_with(sign)
        && line.chars().all(|it| it == sign || it.is_whitespace())
        && line.matches(sign).count() >= 3
}

/// A heading is one line, and has something to head. Three dashes underline it only in a file that
/// has no other headings.
fn underlines_heading(above: &[Line], dashes: &str, below: &[Line], has_hashes: bool) -> bool {
    let Some((words, earlier)) = above.split_last() else { return false };
    let stands_alone = !words.is_blank()
        && !words.text.starts_with(['#', '>', '|', '<', '-', '!'])
        && !words.text.starts_with("Note:")
        && earlier.last().is_none_or(|it| it.is_blank() || it.text.starts_with(['#', '`', '~']));
    let next = below.iter().find(|line| !line.is_blank());
    let heads_something = next.is_some_and(|next| !is_page_heading(next.text));
    let is_sentence = words.text.trim_end().ends_with('.');
    stands_alone && heads_something && (dashes.trim().len() > 3 || !(has_hashes || is_sentence))
}

fn end_of_slide_settings(below: &[Line]) -> Option<usize> {
    let is_setting = |line: &&Line| SLIDE_SETTINGS.iter().any(|key| line.text.starts_with(key));
    let count = below.iter().take_while(is_setting).count();
    below.get(count).filter(|next| count > 0 && is_rule_of('-', next.text)).map(|rule| rule.end())
}
