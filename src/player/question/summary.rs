//! How all the questions went, on a lesson's last page.

use super::{QuestionCommand, Verdict, shared};
use crate::canvas::{Button, Panel, Point, TextStyle, theme};
use crate::lesson::{Lesson, QuestionId};
use crate::player::PageTurn;
use crate::scene::Report;

const SCORE: TextStyle = TextStyle::new(16.0, theme::TEXT).bold();
const TITLE: TextStyle = TextStyle::new(14.0, theme::TEXT);
const ROW: f32 = 28.0;

/// The number of each page that asks a question, with that question.
#[derive(Clone)]
pub struct Summary(Vec<(usize, QuestionId)>);

impl Summary {
    /// Nothing, if the lesson asks nothing.
    pub fn of(lesson: &Lesson) -> Option<Self> {
        let pages = (1..).zip(&lesson.pages);
        let asked: Vec<_> =
            pages.filter_map(|(at, page)| Some((at, page.question_id()?))).collect();
        (!asked.is_empty()).then_some(Self(asked))
    }

    fn verdicts(&self, lesson: &Lesson) -> Vec<(usize, Verdict)> {
        let verdict = |id| Verdict::of(lesson.answer_to(id).as_ref());
        self.0.iter().map(|(number, id)| (*number, verdict(id))).collect()
    }

    pub fn report(&self, report: &mut Report, lesson: &Lesson) {
        report.list("answers", self.verdicts(lesson), |(number, verdict), report| {
            report.field("page", number);
            report.field("state", verdict.name());
        });
    }

    pub fn add_to(&self, panel: &mut Panel, lesson: &Lesson) {
        let verdicts = self.verdicts(lesson);
        let count = |wanted| verdicts.iter().filter(|(_, verdict)| *verdict == wanted).count();
        let score = format!("Your answers: {} of {} right", count(Verdict::Right), verdicts.len());
        panel.tell_only(format!("{score}."));
        let yes = Button::new("Yes, clear them", shared(QuestionCommand::ClearAnswers));
        let clear = Button::menu("Clear", vec![("Clear your answers?".into(), vec![yes])]);
        let clear = clear.enabled(count(Verdict::Open) < verdicts.len());
        panel.row(Button::HEIGHT, 2.0, |canvas, row| {
            let (words, button) = row.split_left(row.width - clear.width());
            canvas.text(&score, words.at(0.0, 0.5), SCORE.within(words.width));
            canvas.button(button, &clear);
        });
        for &(number, verdict) in &verdicts {
            let title = format!("{number}. {}", lesson.pages[number - 1].title);
            let state = match verdict {
                Verdict::Open => "not answered",
                _ => verdict.name(),
            };
            panel.tell_only(format!("{title}: {state}."));
            panel.row(ROW, 0.0, |canvas, row| {
                if canvas.hovers(row) {
                    canvas.rounded_rect(row, 4.0, theme::SURFACE);
                }
                let (mark, words) = row.split_left(ROW);
                verdict.draw(canvas, mark.inset(7.0), verdict.color());
                let room = words.width - TITLE.width(state) - 12.0;
                canvas.text(&title, words.at(0.0, 0.5), TITLE.within(room));
                let end = words.at(1.0, 0.5) - Point::new(4.0, 0.0);
                canvas.text(state, end, TITLE.colored(verdict.color()).right());
                canvas.on_click(row, PageTurn::To(number).command());
            });
        }
        panel.row(0.0, 8.0, |_, _| {});
    }
}
