//! The question on a lesson's page: what there is to choose from, and what has been answered.

mod answering;
mod decoys;
mod lines;
mod summary;
mod values;
mod view;

use std::collections::BTreeSet;
use std::rc::Rc;

pub use answering::QuestionCommand;
pub use summary::Summary;

use super::SHARED_PREFIX;
use super::timeline::Timeline;
use crate::error::excerpt;
use crate::lesson::{self, Answer, QuestionId};
use crate::platform::{Deadline, Gather, check_time_budget};
use crate::scene::{Input, Key, Report};
use crate::{Error, Result};

/// Each choice has a letter.
const MOST_CHOICES: usize = 26;
/// A run offers this many, if it can.
const OFFERED: usize = 4;
/// The answer is looked for this many steps ahead.
const FURTHEST: u64 = 10_000;

/// A question with its answer worked out.
struct Question {
    kind: Kind,
    /// Nothing, if the page's own words ask it.
    prompt: Option<String>,
    choices: Vec<Choice>,
    /// The step that shows the answer.
    answer_step: u64,
}

enum Kind {
    /// Its choices are those of the page's task list.
    Written,
    /// With narration unfolded, another line is lit for the same step. That one is right too.
    Line {
        unfolded: Option<String>,
    },
    Value,
}

struct Choice {
    /// What stands for it in an answer: its letter, its line's number, or its value.
    key: String,
    text: String,
    is_right: bool,
}

/// A question, and how far the learner has got with it.
#[derive(Clone)]
pub struct Quiz {
    question: Rc<Question>,
    id: QuestionId,
    /// The step at which it is asked, and the run that it is asked about.
    step: u64,
    run: answering::Run,
    /// Whether the picture is no longer that of the question.
    is_away: bool,
    answer: Option<Answer>,
    /// The choices that are ticked, or, once it is answered, whose replies are shown.
    picked: BTreeSet<usize>,
    /// Whether the verdict is so new that it should be scrolled to.
    is_news: bool,
}

impl Question {
    fn written(written: &lesson::Question, answer_step: u64) -> Result<Self> {
        if written.choices.len() > MOST_CHOICES {
            return Err(Error::new(format!("a question can have at most {MOST_CHOICES} choices")));
        }
        let choice = |(index, choice): (usize, &lesson::Choice)| Choice {
            key: letter(index).to_string(),
            text: choice.words.plain(),
            is_right: choice.is_right,
        };
        let choices = written.choices.iter().enumerate().map(choice).collect();
        Ok(Self { kind: Kind::Written, prompt: None, choices, answer_step })
    }

    fn right(&self) -> impl Iterator<Item = (usize, &Choice)> {
        self.choices.iter().enumerate().filter(|(_, choice)| choice.is_right)
    }

    fn has_several_right(&self) -> bool {
        self.right().count() > 1
    }

    fn truth(&self) -> String {
        self.right().map(|(_, choice)| choice.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    fn choice_lettered(&self, word: &str) -> Result<usize> {
        let is_it = |&index: &usize| word.eq_ignore_ascii_case(&letter(index).to_string());
        (0..self.choices.len()).find(is_it).ok_or_else(|| {
            let last = letter(self.choices.len() - 1);
            Error::usage(format!("there is no choice '{}': they are a to {last}", excerpt(word)))
        })
    }

    /// The keys that `typed` stands for.
    fn read(&self, typed: &str) -> Result<Vec<String>> {
        let key = |index: usize| self.choices[index].key.clone();
        if matches!(self.kind, Kind::Written) {
            let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
            let picked: Vec<_> =
                words.map(|word| self.choice_lettered(word)).collect::<Result<_>>()?;
            return Ok((0..self.choices.len()).filter(|it| picked.contains(it)).map(key).collect());
        }
        // A value may be a capital letter, so only a small one surely names a choice.
        let is_a_value = |choice: &Choice| values::are_alike(&choice.key, typed);
        let index = match (self.choice_lettered(typed), self.choices.iter().position(is_a_value)) {
            (Ok(index), None) => index,
            (Ok(index), _) if typed == typed.to_lowercase() => index,
            (_, Some(index)) => index,
            (Err(_), None) if matches!(self.kind, Kind::Value) || lines::is_a_line(typed) => {
                return Ok(vec![excerpt(typed)]);
            }
            (Err(error), None) => return Err(Error::usage(format!("{error}; or give a line"))),
        };
        Ok(vec![key(index)])
    }

    fn judge(&self, given: Vec<String>) -> Answer {
        let is_right = match &self.kind {
            Kind::Line { unfolded: Some(key) } if given == [key.clone()] => true,
            _ => self.right().map(|(_, choice)| &choice.key).eq(&given),
        };
        Answer { given, is_right, truth: self.truth() }
    }
}

impl Quiz {
    /// Whether the question is on screen with its subject, so that nothing may show what is next.
    pub fn is_waiting(&self) -> bool {
        self.answer.is_none() && !self.is_away
    }

    /// The author's own question may well be answered by trying things out.
    fn can_be_answered(&self) -> bool {
        self.is_waiting() || (self.answer.is_none() && matches!(self.question.kind, Kind::Written))
    }

    /// As it was before the learner saw it.
    pub fn unanswered(&self) -> Self {
        Self { answer: None, picked: BTreeSet::new(), is_news: false, ..self.clone() }
    }

    fn take_answer(&mut self, answer: Answer) {
        let is_picked = |choice: &Choice| match &answer.given[..] {
            [] => choice.is_right,
            given => given.contains(&choice.key),
        };
        let choices = &self.question.choices;
        self.picked = (0..choices.len()).filter(|&index| is_picked(&choices[index])).gather();
        self.answer = Some(answer);
    }

    /// What a tap on a choice does.
    fn command_for(&self, index: usize) -> String {
        let letter = letter(index).to_string();
        if self.answer.is_some() || self.question.has_several_right() {
            shared(QuestionCommand::Tick(letter))
        } else {
            shared(QuestionCommand::Answer(letter))
        }
    }

    /// Until it is answered, the letters of its choices are its keys, and so is Enter.
    pub fn key_command(&self, input: &Input) -> Option<String> {
        match input {
            _ if !self.can_be_answered() => None,
            Input::Char(symbol) => {
                let index = self.question.choice_lettered(&symbol.to_string()).ok()?;
                Some(self.command_for(index))
            }
            Input::Key(Key::Enter) if !self.picked.is_empty() => {
                Some(shared(QuestionCommand::Answer(String::new())))
            }
            _ => None,
        }
    }

    /// What is right is told only once it has been answered.
    pub fn report(&self, report: &mut Report) {
        let Question { kind, prompt, choices, answer_step } = &*self.question;
        let kind = match kind {
            Kind::Written => "choice",
            Kind::Line { .. } => "line",
            Kind::Value => "value",
        };
        let mut fields = serde_json::json!({
            "kind": kind,
            "prompt": prompt,
            "step": self.step,
            "choices": choices.iter().map(|choice| choice.text.as_str()).collect::<Vec<_>>(),
            "several": self.question.has_several_right(),
            "picked": self.picked.iter().map(|&index| letter(index)).collect::<Vec<_>>(),
            "state": Verdict::of(self.answer.as_ref()).name(),
        });
        if let Some(answer) = &self.answer {
            let right = self.question.right().map(|(index, _)| letter(index).to_string());
            fields["given"] = answer.given.clone().into();
            fields["right"] = right.collect();
            fields["answer_step"] = (*answer_step).into();
        }
        report.field("question", fields);
    }
}

crate::choices! {
    enum Verdict { Open = "open", Right = "right", Wrong = "wrong", Shown = "shown" }
}

impl Verdict {
    fn of(answer: Option<&Answer>) -> Self {
        match answer {
            None => Self::Open,
            Some(answer) if answer.is_right => Self::Right,
            Some(answer) if answer.given.is_empty() => Self::Shown,
            Some(_) => Self::Wrong,
        }
    }
}

fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

/// A scene may have a command of the same name.
fn shared(command: QuestionCommand) -> String {
    format!("{SHARED_PREFIX}{command}")
}

/// Takes one step, unless the run is over or has got to `limit`.
fn step_on(run: &mut Timeline, limit: u64) -> Result<bool> {
    check_time_budget().map_err(Error::new)?;
    let from = run.step();
    if from < limit {
        run.seek(from + 1, Deadline::NEVER);
    }
    Ok(run.step() > from)
}
