//! "Which line is next?"

use super::{Choice, FURTHEST, Kind, OFFERED, Question, QuestionCommand, Quiz, shared, step_on};
use crate::platform::Orderable;
use crate::player::side::shown_code;
use crate::player::timeline::Timeline;
use crate::scene::Code;
use crate::{Error, Result};

/// Asks which line is lit after the present step of `timeline`.
pub fn question(timeline: &Timeline) -> Result<Question> {
    let now = shown_code(timeline.scene(), false).ok_or_else(crate::player::no_code)?;
    let (step, mut run) = (timeline.step(), timeline.fork());
    let (next, right) = loop {
        if !step_on(&mut run, step + FURTHEST)? {
            return Err(Error::new(format!("no line is lit after step {step}")));
        }
        if let Some(code @ Code { running: Some(right), .. }) = shown_code(run.scene(), false) {
            break (code, right);
        }
    };
    let lit = now.running.and_then(|lit| {
        let lit = &now.lines[lit];
        next.lines.iter().position(|line| (line.file, line.number) == (lit.file, lit.number))
    });
    let offered = offered(&next, lit.unwrap_or(right), right);
    if offered.len() < 2 {
        return Err(Error::new("the code has only one line to choose from"));
    }
    let choice = |index: usize| {
        let (key, text) = (key(&next, index), next.lines[index].text.text.trim());
        Choice {
            text: format!("{key}  {}", text.replace('\t', " ")),
            key,
            is_right: index == right,
        }
    };
    let unfolded = run.scene().code().and_then(|code| Some(key(&code, code.running?)));
    Ok(Question {
        kind: Kind::Line { unfolded },
        // Between the steps of a narrated run, lines run that are never lit.
        prompt: Some("Which line lights up next?".into()),
        choices: offered.into_iter().map(choice).collect(),
        answer_step: run.step(),
    })
}

/// The `right` line, and those that it could be mistaken for, in the listing's order.
fn offered(code: &Code, lit: usize, right: usize) -> Vec<usize> {
    let mut others: Vec<_> = (0..code.lines.len())
        .filter(|&index| index != right && is_statement(code, index))
        .collect();
    // A line that never lights up may well run next, so it would be no fair choice.
    if others.iter().any(|&index| code.lines[index].times.is_some()) {
        others.retain(|&index| code.lines[index].times.is_some());
    }
    let mut offered = vec![right];
    // One is near the right line, which would stand out if it alone were far away.
    for near in [lit, lit, right].into_iter().take(OFFERED - 1) {
        let rank = |&index: &usize| (index == lit, index.abs_diff(near), index < near);
        let best = others.iter().copied().min_by_key(rank);
        others.retain(|&index| Some(index) != best);
        offered.extend(best);
    }
    offered.order();
    offered
}

/// Not a blank line, a comment or a lone bracket.
fn is_statement(code: &Code, index: usize) -> bool {
    let line = &code.lines[index];
    let text = line.text.text.trim();
    line.times.is_some() || (!text.starts_with("//") && text.contains(char::is_alphanumeric))
}

/// The number that is shown beside a line, after its file's name if the code has several files.
fn key(code: &Code, index: usize) -> String {
    let line = &code.lines[index];
    if code.lines.iter().all(|other| other.file == line.file) {
        line.number.to_string()
    } else {
        format!("{}:{}", line.file, line.number)
    }
}

/// Whether `typed` has the form of a key.
pub fn is_a_line(typed: &str) -> bool {
    typed.rsplit(':').next().is_some_and(|number| number.parse::<u32>().is_ok())
}

impl Quiz {
    /// What a tap on a line of the code does while the question waits.
    pub fn command_for_line(&self, code: &Code, index: usize) -> Option<String> {
        let answers = matches!(self.question.kind, Kind::Line { .. }) && is_statement(code, index);
        answers.then(|| shared(QuestionCommand::Answer(key(code, index))))
    }
}
