//! Draws a question: its choices as cards to tap, and below them the verdict.

use super::{Choice, Kind, QuestionCommand, Quiz, Verdict, letter, shared};
use crate::canvas::{Button, Canvas, Color, Panel, Point, Rect, TextStyle, theme};
use crate::lesson::{Bookmark, Choice as Written, Setting};
use crate::player::PageTurn;

const PROMPT: TextStyle = TextStyle::new(16.0, theme::TEXT).bold();
const CODE: TextStyle = TextStyle::new(13.0, theme::TEXT).mono();
const VALUE: TextStyle = TextStyle::new(15.0, theme::TEXT).mono();
const STATUS: TextStyle = TextStyle::new(14.0, theme::MUTED);
const LEAST_CARD: f32 = 34.0;
const PADDING: f32 = 6.0;
/// Left of a card's words, for its letter.
const GUTTER: f32 = 36.0;
const BADGE: f32 = 20.0;
const GAP: f32 = 5.0;

impl Verdict {
    pub(super) fn color(self) -> Color {
        match self {
            Self::Right => theme::GOOD,
            Self::Wrong => theme::CONFLICT,
            Self::Open | Self::Shown => theme::MUTED,
        }
    }

    /// A tick, a cross, or else a ring, so that colour alone need not tell.
    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect, color: Color) {
        match self {
            Self::Right => canvas.tick(area, color),
            Self::Wrong => canvas.cross(area, color),
            Self::Open | Self::Shown => canvas.ring(area.center(), area.width / 3.0, 1.5, color),
        }
    }
}

/// The choices of one question, as they are set in one panel.
struct Cards<'a> {
    quiz: &'a Quiz,
    /// Empty, if the run asks.
    written: &'a [Written],
    setting: Setting,
    can_be_tapped: bool,
}

impl Quiz {
    pub fn add_to(&self, panel: &mut Panel, bookmark: &Bookmark) {
        let question = bookmark.page().question.as_ref();
        let written = question.map_or(&[][..], |question| &question.choices);
        if let Some(prompt) = &self.question.prompt {
            panel.tell_only(prompt.clone());
            panel.row(PROMPT.height(prompt, panel.width()), GAP, |canvas, area| {
                canvas.paragraph(prompt, area, PROMPT);
            });
        }
        let has_replies = self.answer.is_some() && written.iter().any(|it| !it.reply.is_empty());
        let can_be_tapped = !panel.is_figure && (self.can_be_answered() || has_replies);
        Cards { quiz: self, written, setting: Setting::of(panel), can_be_tapped }.add_to(panel);
        self.add_status(panel, bookmark);
        if self.is_news {
            panel.keep_in_view();
        }
        if let Some(question) = question {
            question.after.add_to(panel);
        }
    }

    /// How it went, in words.
    pub(super) fn verdict(&self) -> String {
        let right = self.question.right().map(|(index, _)| letter(index).to_ascii_uppercase());
        let mut right: Vec<_> = right.map(String::from).collect();
        let last = right.pop().unwrap_or_default();
        let right =
            if right.is_empty() { last } else { format!("{} and {last}", right.join(", ")) };
        let is_offered =
            |key: &String| self.question.choices.iter().any(|choice| choice.key == *key);
        let own = self.answer.iter().flat_map(|answer| &answer.given).find(|key| !is_offered(key));
        match (Verdict::of(self.answer.as_ref()), own, &self.question.kind) {
            (Verdict::Right, ..) => "Right.".into(),
            (Verdict::Wrong, Some(line), Kind::Line { .. }) => {
                format!("Not line {line}: it is {right}.")
            }
            (Verdict::Wrong, Some(value), _) => format!("Not {value}: it is {right}."),
            (Verdict::Wrong, None, _) => format!("Not quite: it is {right}."),
            (Verdict::Shown | Verdict::Open, ..) => format!("The answer is {right}."),
        }
    }

    /// One row, whatever the state, so that nothing below it moves.
    fn add_status(&self, panel: &mut Panel, bookmark: &Bookmark) {
        let show = Button::new("Show me", shared(QuestionCommand::Reveal));
        let (words, mut buttons) = if self.answer.is_some() {
            (self.verdict(), vec![Button::new("Try again", shared(QuestionCommand::Retry))])
        } else if !self.can_be_answered() {
            let back = Button::new("Back to the question", PageTurn::To(bookmark.number).command());
            ("The run has moved on.".into(), vec![back.selected(true)])
        } else if self.question.has_several_right() {
            let check = Button::new("Check", shared(QuestionCommand::Answer(String::new())));
            let check = check.selected(true).enabled(!self.picked.is_empty());
            ("Pick all that are right.".into(), vec![show, check])
        } else if matches!(self.question.kind, Kind::Line { .. }) && !panel.is_figure {
            ("Pick one, or a line of the code.".into(), vec![show])
        } else {
            ("Pick one.".into(), vec![show])
        };
        if panel.is_figure {
            buttons.clear();
        }
        let style = match Verdict::of(self.answer.as_ref()) {
            Verdict::Open => STATUS,
            Verdict::Shown => PROMPT,
            verdict => PROMPT.colored(verdict.color()),
        };
        panel.tell_only(words.clone());
        panel.row(Button::HEIGHT, 2.0 * GAP, |canvas, mut row| {
            for button in buttons.iter().rev() {
                let (rest, place) = row.split_left(row.width - button.width());
                canvas.button(place, button);
                row.width = rest.width - GAP;
            }
            canvas.text(&words, row.at(0.0, 0.5), style.within(row.width));
        });
    }
}

impl Cards<'_> {
    fn add_to(&self, panel: &mut Panel) {
        let indices: Vec<_> = (0..self.quiz.question.choices.len()).collect();
        let columns = self.columns(panel.width());
        let width = card_width(panel.width(), columns);
        for row in indices.chunks(columns) {
            let heights = row.iter().map(|&index| self.words_height(index, width) + 2.0 * PADDING);
            for &index in row {
                let text = &self.quiz.question.choices[index].text;
                panel.tell_only(format!("{}: {text}.", letter(index).to_ascii_uppercase()));
            }
            panel.row(heights.fold(LEAST_CARD, f32::max), GAP, |canvas, area| {
                for (column, &index) in row.iter().enumerate() {
                    let x = area.x + column as f32 * (width + GAP);
                    self.draw(canvas, Rect { x, width, ..area }, index);
                }
            });
            if columns == 1 {
                self.add_reply(panel, row[0]);
            }
        }
        if columns > 1 {
            indices.iter().for_each(|&index| self.add_reply(panel, index));
        }
    }

    /// Short choices stand side by side, which leaves a phone more room for the picture.
    fn columns(&self, width: f32) -> usize {
        let count = self.quiz.question.choices.len();
        let fits = |&columns: &usize| {
            let card = card_width(width, columns);
            let is_one_line =
                |index| self.words_height(index, card) <= self.words_height(index, width);
            card >= 2.0 * GUTTER && (0..count).all(is_one_line)
        };
        let is_code = matches!(self.quiz.question.kind, Kind::Line { .. });
        [count, 2]
            .into_iter()
            .filter(|&columns| !is_code && count.is_multiple_of(columns))
            .find(fits)
            .unwrap_or(1)
    }

    fn words_height(&self, index: usize, card_width: f32) -> f32 {
        let width = card_width - GUTTER - PADDING;
        match (self.written.get(index), &self.quiz.question.kind) {
            (Some(choice), _) => choice.words.set(self.setting.with_width(width)).height(),
            (None, Kind::Line { .. }) => {
                let (number, code) = number_and_code(&self.quiz.question.choices[index]);
                CODE.height(code, width - number_width(number))
            }
            (None, _) => VALUE.height(&self.quiz.question.choices[index].text, width),
        }
    }

    /// Right or wrong, if the choice is marked as such.
    fn verdict_on(&self, index: usize) -> Option<Verdict> {
        let (answer, choice) = (self.quiz.answer.as_ref()?, &self.quiz.question.choices[index]);
        match choice.is_right {
            true => Some(Verdict::Right),
            false => answer.given.contains(&choice.key).then_some(Verdict::Wrong),
        }
    }

    fn draw(&self, canvas: &mut Canvas, card: Rect, index: usize) {
        let (quiz, choice) = (self.quiz, &self.quiz.question.choices[index]);
        let is_ticked = quiz.answer.is_none() && quiz.picked.contains(&index);
        let was_given = quiz.answer.as_ref().is_some_and(|it| it.given.contains(&choice.key));
        let verdict = self.verdict_on(index);
        let color = verdict.map(Verdict::color).or(is_ticked.then_some(theme::ACCENT));
        let lift = if self.can_be_tapped && canvas.hovers(card) { 0.08 } else { 0.0 };
        let fill = color.filter(|_| is_ticked || was_given).map(|it| theme::SURFACE.mix(it, 0.14));
        canvas.rounded_rect(card, 6.0, fill.unwrap_or(theme::SURFACE).mix(theme::TEXT, lift));
        let line_width = if color.is_some() { 2.0 } else { 1.0 };
        canvas.outline(card, 6.0, line_width, color.unwrap_or(theme::LINE));

        // A square badge is one of several to tick, as a box is in a form.
        let badge = Rect::around(Point::new(card.x + GUTTER / 2.0, card.center().y), BADGE, BADGE);
        let radius = if quiz.question.has_several_right() { 4.0 } else { BADGE / 2.0 };
        canvas.rounded_rect(badge, radius, color.unwrap_or(theme::LINE));
        let ink = if color.is_some() { theme::BACKGROUND } else { theme::TEXT };
        let name = letter(index).to_ascii_uppercase().to_string();
        canvas.text(&name, badge.center(), TextStyle::new(12.5, ink).bold().centered());
        if let Some(verdict) = verdict {
            let corner = card.at(1.0, 0.0) + Point::new(-8.0, 3.0);
            canvas.circle(corner, 8.0, verdict.color());
            verdict.draw(canvas, Rect::around(corner, 9.0, 9.0), theme::BACKGROUND);
        }

        let height = self.words_height(index, card.width);
        let width = card.width - GUTTER - PADDING;
        let words = Rect::new(card.x + GUTTER, card.center().y - height / 2.0, width, height);
        match (self.written.get(index), &quiz.question.kind) {
            (Some(it), _) => {
                it.words.set(self.setting.with_width(width)).draw(canvas, words.corner())
            }
            (None, Kind::Line { .. }) => draw_line(canvas, words, choice),
            (None, _) => _ = canvas.paragraph(&choice.text, words, VALUE),
        }
        if self.can_be_tapped {
            canvas.on_click(card, quiz.command_for(index));
        }
    }

    fn add_reply(&self, panel: &mut Panel, index: usize) {
        let is_shown = self.quiz.answer.is_some() && self.quiz.picked.contains(&index);
        let Some(choice) = self.written.get(index).filter(|it| is_shown && !it.reply.is_empty())
        else {
            return;
        };
        let color = if choice.is_right { theme::GOOD } else { theme::CONFLICT };
        let reply = choice.reply.set(self.setting.with_width(panel.width() - GUTTER));
        panel.tell_only(choice.reply.plain());
        panel.row(reply.height(), GAP, |canvas, area| {
            let name = letter(index).to_ascii_uppercase().to_string();
            let style = TextStyle::new(12.5, color).bold().centered();
            canvas.text(&name, area.corner() + Point::new(GUTTER / 2.0, BADGE / 2.0), style);
            canvas.rect(Rect { x: area.x + GUTTER - 8.0, width: 2.0, ..area }, color);
            reply.draw(canvas, area.corner() + Point::new(GUTTER, 0.0));
        });
    }
}

fn number_and_code(choice: &Choice) -> (&str, &str) {
    let (number, code) = choice.text.split_at(choice.key.len());
    // A file's name would leave no room for the code.
    (number.rsplit(':').next().unwrap_or(number), code.trim())
}

fn number_width(number: &str) -> f32 {
    CODE.width(number) + 10.0
}

fn draw_line(canvas: &mut Canvas, area: Rect, choice: &Choice) {
    let (number, code) = number_and_code(choice);
    let (left, right) = area.split_left(number_width(number));
    canvas.paragraph(number, left, CODE.colored(theme::MUTED));
    canvas.paragraph(code, right, CODE);
}

fn card_width(whole: f32, columns: usize) -> f32 {
    ((whole + GAP) / columns as f32 - GAP).floor()
}
