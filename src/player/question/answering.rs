//! How the player poses a page's question, takes the answer, and plays it.

use super::{Kind, Question, Quiz, Summary, lines, values};
use crate::error::excerpt;
use crate::lesson::{Ask, Bookmark};
use crate::platform::prefers_stillness;
use crate::player::timeline::Edit;
use crate::player::{Motion, Player, Reply, Speed, options_of};
use crate::{Error, Result};

/// Unless the page says how to play it, an answer takes from this to that many seconds.
const PLAYED_SECONDS: (f64, f64) = (0.8, 6.0);

/// What makes one run of a scene differ from another.
#[derive(Clone, PartialEq)]
pub struct Run {
    options: Vec<(String, String)>,
    edits: Vec<Edit>,
}

crate::commands! {
    pub enum QuestionCommand {
        /// answer by letters, a line's number or a value; or with what is ticked
        "answer" => Answer(typed: String = any("[ANSWER]")),
        /// tick a choice or untick it; once answered, show or hide its reply
        "tick" => Tick(letter: String = word("LETTER")),
        /// show the answer
        "reveal" => Reveal,
        /// forget this page's answer, and ask again
        "retry" => Retry,
        /// forget all your answers to this lesson
        "clear-answers" => ClearAnswers,
    }
}

impl Player {
    pub fn obey_in_lesson(&mut self, command: QuestionCommand) -> Result<Reply> {
        match command {
            QuestionCommand::Answer(typed) => self.answer(&typed),
            QuestionCommand::Tick(letter) => self.tick_choice(&letter).map(|()| Reply::default()),
            QuestionCommand::Reveal => self.settle_question(Vec::new()),
            QuestionCommand::Retry => self.retry(),
            QuestionCommand::ClearAnswers => self.clear_answers(),
        }
    }

    /// Makes a page that has just been set up wait for the answer to its question, if it has one.
    pub(in crate::player) fn pose_question(&mut self, bookmark: &Bookmark) -> Result {
        let (lesson, page) = (&bookmark.lesson, bookmark.page());
        self.parts.summary = bookmark.is_last().then(|| Summary::of(lesson)).flatten();
        if self.parts.summary.is_some() || page.question_id().is_some() {
            lesson.recall_answers();
        }
        let Some(id) = page.question_id() else { return Ok(()) };
        self.wait()?;
        self.set_motion(Motion::Paused);
        let (step, question) = (self.timeline.step(), self.work_out(bookmark)?);
        let last = self.stop_at.take().unwrap_or(question.answer_step);
        if last < question.answer_step {
            let step = question.answer_step;
            return Err(Error::new(format!("--until {last} is before the answer, at step {step}")));
        }
        self.parts.steps = (last > step).then_some(step..=last);
        if !matches!(question.kind, Kind::Written) && self.scene().code().is_some() {
            self.parts.code = Some(true);
        }
        let mut quiz = Quiz {
            question: question.into(),
            id,
            step,
            run: self.run(),
            is_away: false,
            answer: None,
            picked: Default::default(),
            is_news: false,
        };
        match lesson.answer_to(&quiz.id) {
            Some(answer) if quiz.question.judge(answer.given.clone()) == answer => {
                quiz.take_answer(answer);
                if !prefers_stillness() {
                    self.play_answer(bookmark);
                }
            }
            // It was about a run that is no more. If it cannot be deleted, it is still not shown.
            Some(_) => _ = lesson.keep_answer(&quiz.id, None),
            None => {}
        }
        self.parts.quiz = Some(quiz);
        Ok(())
    }

    fn work_out(&self, bookmark: &Bookmark) -> Result<Question> {
        let (setup, step) = (bookmark.page().setup.as_ref(), self.timeline.step());
        let refuse = |name, cause| Error::new(format!("--ask {}: {cause}", excerpt(name)));
        match (&bookmark.page().question, setup.and_then(|setup| setup.ask.as_ref())) {
            (Some(written), None) => {
                let is_still = !self.has_steps()
                    || self.timeline.at_end()
                    || setup.is_some_and(|setup| setup.paused || setup.until.is_some());
                Question::written(written, if is_still { step } else { step + 1 })
            }
            (None, Some(_)) if !self.has_steps() => {
                Err(Error::new("--ask: this scene has no steps"))
            }
            (None, Some(Ask::Line)) => {
                lines::question(&self.timeline).map_err(|it| refuse("line", it))
            }
            (None, Some(Ask::Value(name))) => {
                values::question(&self.timeline, name).map_err(|it| refuse(name, it))
            }
            _ => Err(Error::new("a page asks one question: by a task list or by --ask, not both")),
        }
    }

    fn run(&self) -> Run {
        Run { options: options_of(self.start()).given, edits: self.timeline.edits().to_vec() }
    }

    /// Notes whether the picture is still the one that an open question is about.
    pub(in crate::player) fn follow_question(&mut self) {
        let Some(quiz) = self.parts.quiz.as_ref().filter(|quiz| quiz.answer.is_none()) else {
            return;
        };
        let is_away = quiz.step != self.destination() || quiz.run != self.run();
        if let Some(quiz) = &mut self.parts.quiz {
            quiz.is_away = is_away;
        }
    }

    /// The verdict is scrolled to for one frame. After that the panel is the learner's to scroll.
    pub fn note_question_drawn(&mut self) {
        if let Some(quiz) = &mut self.parts.quiz {
            quiz.is_news = false;
        }
    }

    fn quiz(&mut self) -> Result<(Bookmark, &mut Quiz)> {
        let both = self.parts.lesson.clone().zip(self.parts.quiz.as_mut());
        both.ok_or_else(|| Error::new("no question is being asked"))
    }

    /// With nothing `typed`, the answer is the choices that are ticked.
    fn answer(&mut self, typed: &str) -> Result<Reply> {
        let (_, quiz) = self.quiz()?;
        let given = match typed {
            "" => quiz.picked.iter().map(|&it| quiz.question.choices[it].key.clone()).collect(),
            _ => quiz.question.read(typed)?,
        };
        if given.is_empty() {
            return Err(Error::usage("give a choice, as in 'answer a', or tick some first"));
        }
        self.settle_question(given)
    }

    /// Judges what was `given`, which is nothing if the learner asks to be shown, and plays it.
    fn settle_question(&mut self, given: Vec<String>) -> Result<Reply> {
        let run = self.run();
        let (bookmark, quiz) = self.quiz()?;
        if quiz.answer.is_some() {
            return Err(Error::new("this question has been answered; 'retry' asks it again"));
        }
        let is_same_run = quiz.run == run;
        if !is_same_run && !matches!(quiz.question.kind, Kind::Written) {
            let again = format!("'page {}' goes back to the question", bookmark.number);
            return Err(Error::new(format!("the run has been changed; {again}")));
        }
        let answer = quiz.question.judge(given);
        let kept = bookmark.lesson.keep_answer(&quiz.id, Some(answer.clone()));
        quiz.take_answer(answer);
        quiz.is_news = true;
        let output = Some(quiz.verdict());
        if is_same_run {
            self.play_answer(&bookmark);
            if prefers_stillness() {
                self.skip_answer();
            }
        }
        Ok(Reply { output, ..warning_of(kept) })
    }

    fn play_answer(&mut self, bookmark: &Bookmark) {
        let Some(steps) = self.parts.steps.clone() else { return };
        let waits = bookmark.page().setup.as_ref().is_some_and(|setup| setup.paused);
        self.set_motion(if waits { Motion::Paused } else { Motion::Forward });
        self.head_for(*steps.start());
        self.stop_at = Some(*steps.end());
    }

    /// Goes straight to where an answer that has just been given would play to.
    pub fn skip_answer(&mut self) {
        let is_news = self.parts.quiz.as_ref().is_some_and(|quiz| quiz.is_news);
        if let Some(last) = self.stop_at.take_if(|_| is_news && self.motion == Motion::Forward) {
            self.set_motion(Motion::Paused);
            self.head_for(last);
        }
    }

    /// The steps a second at which to play, where the scene's own would be `usual`. One step of a
    /// quick scene would be over before anybody had looked.
    pub(in crate::player) fn rate_of_answer(&self, usual: f64) -> f64 {
        let setup = self.parts.lesson.as_ref().and_then(|it| it.page().setup.as_ref());
        let is_ours = self.speed == Speed::NORMAL && setup.is_some_and(|it| it.until.is_none());
        match &self.parts.steps {
            Some(steps) if is_ours && self.stop_at.is_some() => {
                let count = (steps.end() - steps.start()) as f64;
                usual.clamp(count / PLAYED_SECONDS.1, count / PLAYED_SECONDS.0)
            }
            _ => usual,
        }
    }

    /// Before the answer it ticks a choice, or unticks it. Afterwards it shows or hides its reply.
    fn tick_choice(&mut self, letter: &str) -> Result {
        let (_, quiz) = self.quiz()?;
        let index = quiz.question.choice_lettered(letter)?;
        if !quiz.picked.remove(&index) {
            if quiz.answer.is_none() && !quiz.question.has_several_right() {
                quiz.picked.clear();
            }
            quiz.picked.insert(index);
        }
        Ok(())
    }

    fn retry(&mut self) -> Result<Reply> {
        let (bookmark, quiz) = self.quiz()?;
        let kept = bookmark.lesson.keep_answer(&quiz.id, None);
        self.reopen_question();
        Ok(warning_of(kept))
    }

    fn clear_answers(&mut self) -> Result<Reply> {
        let open = self.parts.lesson.as_ref().ok_or_else(|| Error::new("no lesson is open"))?;
        let cleared = open.lesson.clear_answers();
        self.reopen_question();
        Ok(warning_of(cleared))
    }

    /// Shows the question as it is first met, whatever is stored.
    pub fn reopen_question(&mut self) {
        let Some(quiz) = self.parts.quiz.as_ref().map(Quiz::unanswered) else { return };
        self.set_motion(Motion::Paused);
        self.stop_at = None;
        self.head_for(quiz.step);
        self.parts.quiz = Some(quiz);
        self.follow_question();
    }

    /// What there is to read of it: its choices, or else the verdict and the replies.
    pub fn question_in_words(&self) -> String {
        let (Some(quiz), Some(open)) = (&self.parts.quiz, &self.parts.lesson) else {
            return String::new();
        };
        let words: Vec<_> = if quiz.answer.is_some() {
            let written = open.page().question.iter().flat_map(|question| &question.choices);
            let replies =
                written.filter(|choice| choice.is_right).map(|choice| choice.reply.plain());
            replies.chain([quiz.verdict()]).collect()
        } else {
            let choices = quiz.question.choices.iter().map(|choice| choice.text.clone());
            choices.chain(quiz.question.prompt.clone()).collect()
        };
        words.join(" ")
    }

    /// Shows the right answer, as a slide does, and stores nothing.
    pub fn disclose_answer(&mut self) {
        if let Some(quiz) = &mut self.parts.quiz {
            quiz.take_answer(quiz.question.judge(Vec::new()));
            self.stop_at = self.parts.steps.as_ref().map(|steps| *steps.end());
        }
    }
}

/// An answer counts even if it could not be stored.
fn warning_of(stored: Result) -> Reply {
    Reply { warning: stored.err().map(|error| error.to_string()), ..Reply::default() }
}
