//! What a learner has answered, kept in their own storage.
//!
//! An answer is filed under a digest of all that its question says and shows. So it follows a page
//! that moves, and is never taken for the answer to a question that has been rewritten.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::{Ask, Lesson, Page};
use crate::platform::{Gather, Storage};
use crate::{Error, Result};

const FORMAT: u64 = 1;
const MOST_BYTES: u64 = 4 << 20;

/// Tells one question from every other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QuestionId(String);

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// What was picked. It is empty if the learner asked to be shown.
    pub given: Vec<String>,
    pub is_right: bool,
    /// What was right at the time. A run can change though the lesson's text does not.
    pub truth: String,
}

/// Each answer, with its lesson's title. Lessons in different folders can share a name.
type Entries = BTreeMap<QuestionId, (String, Answer)>;

/// The answers to one lesson, which all its pages share.
#[derive(Debug)]
pub struct Answers {
    storage: Option<Storage>,
    entries: RefCell<Entries>,
    /// Whether the storage has failed, so that `entries` is all there is.
    is_unsaved: Cell<bool>,
}

impl Default for Answers {
    fn default() -> Self {
        // The library's tests must leave the answers of whoever runs them alone.
        let storage = (!cfg!(test)).then(Storage::of_user);
        Self { storage, entries: RefCell::default(), is_unsaved: Cell::new(false) }
    }
}

enum Unreadable {
    Damaged,
    Newer,
    Failed(std::io::Error),
}

impl Page {
    /// Nothing, if it asks no question.
    pub fn question_id(&self) -> Option<QuestionId> {
        let ask = self.setup.as_ref().and_then(|setup| setup.ask.as_ref()).map(|ask| match ask {
            Ask::Line => "line",
            Ask::Value(name) => name,
        });
        let written = self.question.as_ref().map(|question| {
            let choices = question.choices.iter().map(|it| json!([it.words.plain(), it.is_right]));
            json!([choices.collect::<Vec<_>>(), question.after.plain()])
        });
        if ask.is_none() && written.is_none() {
            return None;
        }
        let moment =
            self.setup.as_ref().map(|it| json!([it.scene, it.options.given, it.step, it.commands]));
        let all = json!([self.title, self.words.plain(), written, ask, moment]);
        Some(QuestionId(digest(&all.to_string())))
    }
}

impl Lesson {
    pub fn answer_to(&self, question: &QuestionId) -> Option<Answer> {
        self.answers.entries.borrow().get(question).map(|(_, answer)| answer.clone())
    }

    /// Reads the stored answers again, since another window may have added some.
    pub fn recall_answers(&self) {
        let Answers { storage, entries, is_unsaved } = &self.answers;
        if let Some(storage) = storage.as_ref().filter(|_| !is_unsaved.get()) {
            entries.replace(read(storage, &self.answers_name()).unwrap_or_default());
        }
    }

    /// With no `answer`, the question is open again.
    pub fn keep_answer(&self, question: &QuestionId, answer: Option<Answer>) -> Result {
        self.change_answers(|entries| match answer {
            Some(answer) => _ = entries.insert(question.clone(), (self.title.clone(), answer)),
            None => _ = entries.remove(question),
        })
    }

    /// Those to questions that the lesson no longer has go too.
    pub fn clear_answers(&self) -> Result {
        let asked: Vec<_> = self.pages.iter().filter_map(Page::question_id).collect();
        self.change_answers(|entries| {
            entries
                .retain(|question, (title, _)| *title != self.title && !asked.contains(question));
        })
    }

    /// The same from any folder, and on a site.
    fn answers_name(&self) -> String {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default();
        format!("answers-{}.json", digest(&stem.to_string_lossy()))
    }

    /// The change holds while the lesson is open, even if this says that it could not be stored.
    fn change_answers(&self, change: impl FnOnce(&mut Entries)) -> Result {
        let Answers { storage, entries, is_unsaved } = &self.answers;
        let mut entries = entries.borrow_mut();
        let Some(storage) = storage else {
            change(&mut entries);
            return Ok(());
        };
        let name = self.answers_name();
        let place = storage.describe(&name);
        storage.alone(|| {
            let mut stored = read(storage, &name);
            if let Ok(stored) = &mut stored
                && !is_unsaved.get()
            {
                *entries = std::mem::take(stored);
            }
            change(&mut entries);
            let was_damaged = matches!(stored, Err(Unreadable::Damaged));
            let saved = match stored {
                Ok(_) => write(storage, &name, &entries),
                Err(Unreadable::Damaged) => storage
                    .rename(&name, &format!("{name}.damaged"))
                    .and_then(|()| write(storage, &name, &entries)),
                Err(Unreadable::Newer) => Err(std::io::Error::other("a newer release wrote it")),
                Err(Unreadable::Failed(cause)) => Err(cause),
            };
            is_unsaved.set(saved.is_err());
            match saved {
                Err(cause) => Err(Error::new(format!("cannot keep answers in {place}: {cause}"))),
                Ok(()) if was_damaged => {
                    Err(Error::new(format!("{place} was damaged, and has been set aside")))
                }
                Ok(()) => Ok(()),
            }
        })
    }
}

fn read(storage: &Storage, name: &str) -> Result<Entries, Unreadable> {
    let Some(bytes) = storage.read(name, MOST_BYTES).map_err(Unreadable::Failed)? else {
        return Ok(Entries::new());
    };
    let file: Value = serde_json::from_slice(&bytes).map_err(|_| Unreadable::Damaged)?;
    if file["format"].as_u64().ok_or(Unreadable::Damaged)? > FORMAT {
        return Err(Unreadable::Newer);
    }
    let text = |value: &Value| value.as_str().map(String::from);
    let entry = |(id, fields): (&String, &Value)| {
        let answer = Answer {
            given: fields["given"].as_array()?.iter().map(text).collect::<Option<_>>()?,
            is_right: fields["right"].as_bool()?,
            truth: text(&fields["truth"])?,
        };
        Some((QuestionId(id.clone()), (text(&fields["lesson"])?, answer)))
    };
    let entries: Option<Vec<_>> =
        file["answers"].as_object().and_then(|all| all.iter().map(entry).collect());
    Ok(entries.ok_or(Unreadable::Damaged)?.into_iter().gather())
}

fn write(storage: &Storage, name: &str, entries: &Entries) -> std::io::Result<()> {
    if entries.is_empty() {
        let is_stored = storage.names().iter().any(|stored| stored == name);
        return if is_stored { storage.remove(name) } else { Ok(()) };
    }
    let mut answers = Map::new();
    for (QuestionId(id), (title, Answer { given, is_right, truth })) in entries {
        let fields = json!({ "lesson": title, "given": given, "right": is_right, "truth": truth });
        answers.insert(id.clone(), fields);
    }
    storage.write(name, &json!({ "format": FORMAT, "answers": answers }).to_string())
}

/// FNV-1a. Unlike the standard library's hash, it is the same in every release.
fn digest(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", text.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}
