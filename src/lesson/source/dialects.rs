//! The notation of Obsidian, Pandoc and LaTeX, as plain Markdown.

use pulldown_cmark::{Event, Tag};

use super::{CodePlaces, Edit, lines_of, starts_line, within_reach};

const PICTURE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"];

/// Pandoc's `:::` around a part of a slide, and its pause, have nothing to do here.
pub fn containers(text: &str) -> Vec<Edit> {
    let code = CodePlaces::of(text);
    let mut edits = Vec::new();
    for line in lines_of(text).into_iter().filter(|line| !code.holds(line.start)) {
        if line.text.starts_with(":::") {
            // As in `::: tip Try this`, words may follow the kind.
            let label = line.text.trim_matches([':', ' ']);
            let title = label.split_once(' ').filter(|_| !label.starts_with('{'));
            edits
                .push((line.range(), title.map(|it| format!("#### {}", it.1)).unwrap_or_default()));
        } else if line.text.trim_end() == ". . ." {
            edits.push((line.range(), String::new()));
        }
    }
    edits
}

/// `![[tree.png|300]]` is a picture, and `[[Heaps|the next lesson]]` shows its words.
pub fn wiki_links(text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for start in CodePlaces::with_maths(text).find_outside(text, "[[") {
        let Some((inside, _)) = within_reach(&text[start + 2..]).split_once("]]") else { continue };
        if inside.contains(['[', ']', '\n']) {
            continue;
        }
        let (before, end) = (&text[..start], start + inside.len() + "[[]]".len());
        let (target, label) = inside.split_once('|').unwrap_or((inside, ""));
        let target = target.trim_end_matches('\\');
        let is_picture = PICTURE_ENDINGS.iter().any(|it| target.to_lowercase().ends_with(it));
        // `[[1, 2]]` and `a[[i]]` are no links.
        let is_link = target.starts_with(|it: char| it.is_alphabetic() || it == '#')
            && !target.contains(',')
            && !before.ends_with(|it: char| it.is_alphanumeric() || it == '!');
        if is_picture && before.ends_with('!') {
            edits.push((start..end, format!("[|{label}](<{target}>)")));
        } else if is_link {
            edits.push((start..end, if label.is_empty() { target } else { label }.to_owned()));
        }
    }
    edits
}

/// Writes `\(…\)` and `\[…\]` with dollars. It also puts a displayed formula on one line, since
/// Markdown would take a line of it that starts with `-` or `+` for a list.
pub fn maths(text: &str) -> Vec<Edit> {
    let code = CodePlaces::of(text);
    let mut edits: Vec<Edit> = Vec::new();
    for (opener, closer, dollars) in [("$$", "$$", "$$"), ("\\(", "\\)", "$"), ("\\[", "\\]", "$$")]
    {
        let mut done = 0;
        for start in code.find_outside(text, opener) {
            let rest = within_reach(&text[start + opener.len()..]);
            let Some((formula, _)) = rest.split_once(closer).filter(|_| start >= done) else {
                continue;
            };
            let end = start + opener.len() + formula.len() + closer.len();
            // In `a\[i\]` the backslashes only keep the brackets from being a link.
            let is_escape = opener == "\\["
                && !(starts_line(text, start) && formula.starts_with(char::is_whitespace))
                && !formula.contains(['\\', '^', '=']);
            if !is_escape && !formula.trim().is_empty() && !formula.contains("\n\n") {
                let lines = formula.lines().map(|line| line.trim().trim_start_matches("> "));
                let formula = lines.collect::<Vec<_>>().join(" ");
                let formula = formula.trim().trim_end_matches(" >");
                edits.push((start..end, format!("{dollars}{formula}{dollars}")));
                done = end;
            }
        }
    }
    edits
}

/// Markdown allows no space inside the dollars of `$ n^2 $`, though TeX does. Between two prices
/// there is none of TeX's signs.
pub fn spaced_maths(text: &str) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for pair in CodePlaces::with_maths(text).find_outside(text, "$").windows(2) {
        let (start, end) = (pair[0], pair[1] + 1);
        let formula = &text[start + 1..end - 1];
        let is_free = edits.last().is_none_or(|(earlier, _)| earlier.end <= start);
        let is_price = text[end..].starts_with(char::is_numeric);
        let is_tex = formula.contains(['\\', '^', '_', '=']) && !formula.contains(['\n', '$', '`']);
        if is_free && is_tex && !is_price {
            edits.push((start..end, format!("${}$", formula.trim())));
        }
    }
    edits
}

/// Pandoc gives a picture its size after it: `![a tree](tree.png){width=50%}`.
pub fn picture_sizes(text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for picture in CodePlaces::matching(text, |it| matches!(it, Event::Start(Tag::Image { .. }))).0
    {
        let braced = within_reach(&text[picture.end..]).strip_prefix('{');
        let Some((settings, _)) = braced.and_then(|it| it.split_once('}')) else { continue };
        let words = settings.split([' ', ',']);
        let sizes = words.filter(|it| it.starts_with("width=") || it.starts_with("height="));
        let sizes: String = sizes.map(|it| it.replace('=', ":").replace('"', "") + " ").collect();
        let label = picture.start + "![".len();
        edits.push((label..label, sizes));
        edits.push((picture.end..picture.end + settings.len() + "{}".len(), String::new()));
    }
    edits
}

/// Markdown parts cells at every bar, even in `$|V|$`, and drops the cells that a row has too many.
/// This keeps those bars as text.
pub fn bars_in_tables(text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for table in CodePlaces::matching(text, |it| matches!(it, Event::Start(Tag::Table(_)))).0 {
        let rows = lines_of(&text[table.clone()]);
        let Some(dashes) = rows.get(1) else { continue };
        let columns = dashes.text.split('|').filter(|cell| cell.contains('-')).count();
        for row in &rows[2..] {
            let start = table.start + row.start;
            let bars = bars_that_are_text(row.text, columns).into_iter();
            edits.extend(bars.map(|at| (start + at..start + at, "\\".to_owned())));
        }
    }
    edits
}

fn bars_that_are_text(row: &str, columns: usize) -> Vec<usize> {
    let first = row.len() - row.trim_start_matches([' ', '>']).len();
    let is_inner = |at: usize| at > first && at + 1 < row.trim_end().len();
    let bars = row.match_indices('|').map(|(at, _)| at);
    let bars: Vec<_> = bars.filter(|&at| is_inner(at) && !row[..at].ends_with('\\')).collect();
    if bars.len() < columns {
        return Vec::new();
    }
    let literal = CodePlaces::with_maths(row);
    let (mut as_text, parting): (Vec<_>, Vec<_>) = bars.iter().partition(|&&at| literal.holds(at));
    as_text.extend(parting.into_iter().skip(columns.saturating_sub(1)));
    as_text
}
