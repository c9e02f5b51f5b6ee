//! The settings at the top of a file, in YAML or TOML. Only a few of them mean anything here.

use super::{Line, lines_of};

#[derive(Debug, Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    /// The file's name, and the number of the line that has it.
    pub font: Option<(String, usize)>,
    /// Marp parts slides at any kind of rule.
    pub is_marp: bool,
}

impl FrontMatter {
    /// Also gives its length in bytes. A rule with ordinary words below it is no front matter.
    pub fn read(text: &str) -> (Self, usize) {
        let lines = lines_of(text);
        let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
        let (closers, sign): (&[&str], _) = match lines[first].text.trim_end() {
            "---" => (&["---", "..."], ':'),
            "+++" => (&["+++"], '='),
            _ => return (Self::default(), 0),
        };
        let below = &lines[first + 1..];
        let length = below.iter().position(|line| closers.contains(&line.text.trim_end()));
        let Some(length) = length.filter(|&length| are_settings(&below[..length], sign)) else {
            return (Self::default(), 0);
        };
        let find = |wanted: &str| {
            let has_key = |line: &Line| key_of(line.text, sign) == Some(wanted.to_owned());
            let index = below[..length].iter().position(has_key)?;
            let value = value_of(&below[index..length], sign);
            (!value.is_empty()).then_some((value, first + index + 2))
        };
        let settings = Self {
            title: find("title").map(|(title, _)| title),
            font: find("font"),
            is_marp: find("marp").is_some_and(|(value, _)| value == "true"),
        };
        (settings, (below[length].end() + 1).min(text.len()))
    }

    /// As front matter again, with nothing that the class has no use for.
    pub fn to_yaml(&self) -> String {
        let mut lines = String::new();
        let font = self.font.as_ref().map(|(name, _)| name);
        for (key, value) in [("title", self.title.as_ref()), ("font", font)] {
            if let Some(value) = value {
                lines += &format!("{key}: {}\n", serde_json::Value::from(value.as_str()));
            }
        }
        if lines.is_empty() { lines } else { format!("---\n{lines}---\n") }
    }
}

fn are_settings(lines: &[Line], sign: char) -> bool {
    let is_setting = |line: &Line| key_of(line.text, sign).is_some();
    let is_part_of_one = |line: &Line| {
        line.is_blank() || line.text.starts_with([' ', '\t', '-', '#', '[', ']', '}'])
    };
    // A slide starts with its heading. Settings seldom start with a comment and a gap.
    let starts_as_slide = match lines.iter().position(|line| !line.is_blank()) {
        Some(first) if lines[first].text.starts_with('#') => {
            !lines.get(first + 1).is_some_and(|next| is_setting(next) && !is_capitalised(next.text))
        }
        _ => false,
    };
    !starts_as_slide
        && lines.iter().any(is_setting)
        && lines.iter().all(|line| is_setting(line) || is_part_of_one(line))
}

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

fn key_of(line: &str, sign: char) -> Option<String> {
    let key = line.split_once(sign)?.0.trim_end().trim_matches('"');
    // Obsidian has keys such as `date created`, but a sentence with a colon is no setting.
    let most_words = if is_capitalised(key) { 2 } else { 3 };
    let is_name = key.starts_with(|it: char| it.is_alphabetic() || it == '_')
        && key.chars().all(|it| it.is_alphanumeric() || "_-. ".contains(it))
        && key.split(' ').count() <= most_words;
    is_name.then(|| key.to_lowercase())
}

/// The value of the setting in the first of `lines`. It may go on in indented lines.
fn value_of(lines: &[Line], sign: char) -> String {
    let start = lines[0].text.split_once(sign).map_or("", |(_, value)| value.trim());
    let start = if [">", ">-", "|", "|-"].contains(&start) { "" } else { start };
    let more = lines[1..].iter().take_while(|line| line.text.starts_with(' '));
    let parts: Vec<_> = [start].into_iter().chain(more.map(|line| line.text.trim())).collect();
    let value = parts.join(" ");
    let value = value.trim();
    let quoted = |quote: char| Some(value.strip_prefix(quote)?.rsplit_once(quote)?.0);
    if let Some(inner) = quoted('"') {
        serde_json::from_str(&format!("\"{inner}\"")).unwrap_or_else(|_| inner.to_owned())
    } else if let Some(inner) = quoted('\'') {
        inner.replace("''", "'")
    } else {
        value.split(" # ").next().unwrap_or_default().trim_end().to_owned()
    }
}
