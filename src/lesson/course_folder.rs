//! Reads a course from a folder of lessons.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::{Course, Entry, Lesson, read};
use crate::canvas::font;
use crate::error::printable_line;
use crate::platform::{Gather, Orderable, name_of, plain_path};
use crate::scene::{Listing, file_name};
use crate::{Error, Result};

/// A file of one of these names is about the course, unless it has scenes as a lesson does.
const FRONT_PAGES: [&str; 2] = ["index", "readme"];

/// What the course takes from its front page's file.
#[derive(Default)]
struct Front {
    title: String,
    summary: String,
    /// Where its links lead.
    links: Vec<String>,
}

impl Course {
    /// The lessons are in the order in which the front page links to them, and then by name.
    pub fn in_folder(folder: &Path, scenes: &[Listing]) -> Result<Self> {
        let refuse = |cause| Error::new(format!("cannot look into {}: {cause}", folder.display()));
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).map_err(refuse)? {
            files.push(entry.map_err(refuse)?.path());
        }
        files.retain(|file| is_meant_for_readers(file));
        files.order_by(|a, b| naturally(&stem(a), &stem(b)).then(a.cmp(b)));
        let is_front = |file: &PathBuf| {
            FRONT_PAGES.contains(&&*stem(file).to_lowercase()) && !has_a_scene(file)
        };
        let (fronts, mut files): (Vec<_>, Vec<_>) = files.into_iter().partition(is_front);
        let front = fronts.first().map(|file| Front::read(file)).transpose()?.unwrap_or_default();
        files.order_by_key(|file| front.place_of(file));

        let mut entries: Vec<Entry> = Vec::new();
        let mut font_file = None;
        for file in &files {
            let lesson = Lesson::open(&name_of(file), scenes)?;
            let entry = Entry::of(&lesson, stem(file));
            font_file = font_file.or_else(|| lesson.font_file());
            if let Some(twin) = entries.iter().find(|other| other.name == entry.name) {
                let (first, second) = (&twin.file, &entry.file);
                return Err(Error::new(format!("{first} and {second} have one name; rename one")));
            }
            entries.push(entry);
        }
        if entries.is_empty() {
            let folder = folder.display();
            return Err(Error::new(format!("{folder} holds no lesson; each is a file NAME.md")));
        }
        let whole = folder.canonicalize().map_err(refuse)?;
        let usual_title = || printable_line(&name_of(whole.file_name().unwrap_or_default()));
        let title = Some(front.title).filter(|title| !title.is_empty()).unwrap_or_else(usual_title);
        let mut course = Self { title, summary: front.summary, entries, font: None };
        if !course.lacking_letters().is_empty() {
            course.font = font_file.map(name_of);
        }
        Ok(course)
    }

    /// Those of the front page that cannot be drawn.
    pub fn lacking_letters(&self) -> Vec<char> {
        let entries = self.entries.iter().flat_map(|entry| [&entry.title, &entry.summary]);
        let texts = [&self.title, &self.summary].into_iter().chain(entries);
        let (letters, typeface) =
            (texts.flat_map(|it| it.chars()).gather::<BTreeSet<_>>(), self.load_font());
        letters.into_iter().filter(|&letter| !font::can_draw(letter, typeface)).collect()
    }
}

impl Entry {
    fn of(lesson: &Lesson, name: String) -> Self {
        let (summary, pages) = (opening_of(&lesson.summary.plain()), lesson.pages.len());
        Self { name, file: lesson.name.clone(), title: lesson.title.clone(), summary, pages }
    }
}

impl Front {
    /// Its first heading, its first paragraph and its links.
    fn read(file: &Path) -> Result<Self> {
        let text = text_of(file)?;
        let (settings, text) = split_front_matter(&text);
        let title = settings.lines().find_map(|line| line.strip_prefix("title:"));
        let title = title.unwrap_or_default().trim().trim_matches(['"', '\'']);
        let mut front = Self { title: printable_line(title), ..Self::default() };
        let (mut words, mut lists) = (String::new(), 0);
        for event in Parser::new(text) {
            match event {
                Event::Text(text) | Event::Code(text) => {
                    words += &printable_line(&font::composed(&text))
                }
                Event::SoftBreak | Event::HardBreak => words.push(' '),
                Event::Start(Tag::Link { dest_url, .. }) => front.links.push(dest_url.to_string()),
                Event::Start(Tag::Heading { .. } | Tag::Paragraph) => words.clear(),
                Event::Start(Tag::List(_)) => lists += 1,
                Event::End(TagEnd::List(_)) => lists -= 1,
                Event::End(TagEnd::Heading(_)) if front.title.is_empty() => {
                    front.title = words.clone()
                }
                Event::End(TagEnd::Paragraph) if words.starts_with("Note:") => break,
                Event::End(TagEnd::Paragraph) if front.summary.is_empty() && lists == 0 => {
                    front.summary = words.split(" Note:").next().unwrap_or_default().trim().into();
                }
                _ => {}
            }
        }
        Ok(front)
    }

    fn place_of(&self, file: &Path) -> usize {
        let file = name_of(file);
        let leads_there = |link: &String| plain_path(&link.replace("%20", " ")) == file_name(&file);
        self.links.iter().position(leads_there).unwrap_or(self.links.len())
    }
}

/// A name that starts with `_` marks a draft. Plain text is more often a puzzle than a lesson.
fn is_meant_for_readers(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
    let is_markdown = ending == "md" || ending == "markdown";
    !stem(file).starts_with(['.', '_', '~'])
        && file.is_file()
        && (is_markdown || (ending == "txt" && has_a_scene(file)))
}

fn has_a_scene(file: &Path) -> bool {
    let opens_a_block = |line: &str| {
        let language = line.trim().trim_start_matches(['`', '~']);
        language != line.trim() && language.trim().eq_ignore_ascii_case("kineograph")
    };
    text_of(file).is_ok_and(|text| text.lines().any(opens_a_block))
}

fn text_of(file: &Path) -> Result<String> {
    let bytes = read(&name_of(file))?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

fn split_front_matter(text: &str) -> (&str, &str) {
    text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---")).unwrap_or(("", text))
}

fn stem(file: &Path) -> String {
    name_of(file.file_stem().unwrap_or_default())
}

/// As many whole sentences as a card has room for.
fn opening_of(words: &str) -> String {
    const MOST_LETTERS: usize = 240;
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    let Some((end, _)) = words.char_indices().nth(MOST_LETTERS) else { return words };
    match words[..end].rfind(". ") {
        Some(stop) => words[..=stop].to_owned(),
        None => format!("{}…", &words[..words[..end].rfind(' ').unwrap_or(end)]),
    }
}

/// `week 2` comes before `Week 10`.
fn naturally(first: &str, second: &str) -> Ordering {
    let key = |name: &str| {
        let letters: Vec<_> = name.to_lowercase().chars().collect();
        let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let padded = |run: &[char]| match String::from_iter(run) {
            digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
            letter => letter,
        };
        runs.map(padded).collect::<String>()
    };
    key(first).cmp(&key(second))
}
