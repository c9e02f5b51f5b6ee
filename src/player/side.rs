//! The column beside the stage: a lesson's words, what has just happened, the next thing to do,
//! the code, and the rest.

use super::code_view::CodeView;
use super::controls::{self, ControlState};
use super::question::{Quiz, Summary};
use super::{Blank, PageTurn, options_of};
use crate::canvas::{Action, Button, Canvas, Panel, Pass, Point, Rect, Size, theme};
use crate::error::excerpt;
use crate::lesson::{Bookmark, Setting};
use crate::scene::{AnyScene, Code, Frame, Listing};

/// In a lower panel, what has just happened goes first.
const SHORT_PANEL: f32 = 440.0;
/// The code leaves this much for the counters and what follows them, if it keeps `ROOMY_CODE`.
const BELOW_CODE: f32 = 190.0;
const BELOW_CODE_WITHOUT_TREE: f32 = 96.0;
const ROOMY_CODE: f32 = 280.0;
/// With less room than this the code is left for scrolling to.
const LEAST_CODE: f32 = 96.0;
/// Less room than this under the stage is too little for a tree.
const LEAST_TREE_BELOW: f32 = 110.0;
/// Below a question, the code that it is about gets at least this much, if the stage can spare it.
const ASKED_CODE: f32 = 170.0;
/// With less room than this below a question, its code comes before what has just happened.
const ROOM_FOR_BOTH: f32 = 330.0;
const GAP: f32 = 12.0;

/// What a page has beside its scene.
#[derive(Clone, Default)]
pub struct Parts {
    /// Whether the user wants the code. If nothing was said, the scene decides.
    pub code: Option<bool>,
    /// The top row of the code, while the user has scrolled it away from the running line.
    pub code_scroll: Option<usize>,
    /// Whether the code is shown with the statements that only narrate.
    pub narration: bool,
    pub lesson: Option<Bookmark>,
    /// On a page of words alone, the first scene that the lesson could show.
    pub absent_scene: Option<Listing>,
    /// The steps that the lesson's page plays.
    pub steps: Option<std::ops::RangeInclusive<u64>>,
    pub quiz: Option<Quiz>,
    /// On a lesson's last page.
    pub summary: Option<Summary>,
    pub controls: ControlState,
}

impl Parts {
    pub fn awaits_answer(&self) -> bool {
        self.quiz.as_ref().is_some_and(Quiz::is_waiting)
    }
}

/// The code of `scene` as it is shown.
pub fn shown_code(scene: &dyn AnyScene, with_narration: bool) -> Option<Code> {
    scene.code().map(|code| if with_narration { code } else { code.folded() })
}

pub struct Side<'a> {
    pub scene: &'a dyn AnyScene,
    pub frame: Frame,
    pub parts: &'a Parts,
    pub code: Option<&'a Code>,
}

impl Side<'_> {
    /// Draws the column, covers what scrolled out of it, and returns how far it can scroll.
    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, scroll: f32) -> f32 {
        if whole.width <= 0.0 {
            return 0.0;
        }
        let has_tree_below = self.draw_tree_below(canvas, whole);
        // The tree's hotspots are outside the column, and are not cut to it.
        let first_hotspot = canvas.hotspots.len();
        let bookmark = self.parts.lesson.as_ref();
        let (turner, area) = whole.split_top(bookmark.map_or(0.0, |_| Button::HEIGHT + GAP));
        let pointer = canvas.pointer;
        canvas.pointer = pointer.filter(|_| canvas.hovers(area));
        let mut panel = Panel::new(canvas, area, scroll, true);
        panel.has_tree_below = has_tree_below;
        self.fill(&mut panel, area);
        let overflow = panel.overflow();
        canvas.pointer = pointer;

        let visible = canvas.transform.rect(area);
        for hotspot in &mut canvas.hotspots[first_hotspot..] {
            hotspot.rect = hotspot.rect.intersect(visible);
        }
        if scroll > 0.0 || !canvas.hides_buttons {
            draw_scrolling(canvas, area, scroll, overflow);
        }
        if let Some(bookmark) = bookmark {
            draw_page_turner(canvas, Rect { height: Button::HEIGHT, ..turner }, bookmark);
        }
        overflow
    }

    /// A wide stage beside a tall `column` leaves room under it. Draws the scene's tree there, and
    /// returns whether it did.
    pub fn draw_tree_below(&self, canvas: &mut Canvas, column: Rect) -> bool {
        let stage = self.frame.stage;
        let top = stage.bottom() + GAP;
        let spare = Rect { y: top, height: column.bottom() - top, ..stage };
        if column.x < stage.right() || spare.height < LEAST_TREE_BELOW {
            return false;
        }
        let mut panel = Panel::new(canvas, spare, 0.0, false);
        self.add(&mut panel, Pass::TreeBelow);
        panel.plots > 0
    }

    pub fn add(&self, panel: &mut Panel, pass: Pass) {
        panel.pass = pass;
        panel.hides_areas = self.parts.awaits_answer();
        self.scene.panel(panel, &self.frame);
    }

    fn fill(&self, panel: &mut Panel, area: Rect) {
        if self.fits_in_its_own_order(area) {
            return self.add(panel, Pass::All);
        }
        self.add_lesson(panel);
        let is_code_first =
            self.parts.quiz.is_some() && self.code.is_some() && panel.room_left() < ROOM_FOR_BOTH;
        if is_code_first {
            self.add_code(panel);
        }
        self.add_news(panel);
        // A lesson's words are about its code, and say themselves what to do next.
        let is_lesson = self.parts.lesson.is_some();
        if is_lesson && !is_code_first {
            self.add_code(panel);
        }
        self.add(panel, Pass::Next);
        // Code that was asked for where there is little room comes before the controls.
        let is_read = is_lesson || area.height < SHORT_PANEL;
        if is_read && !is_lesson {
            self.add_code(panel);
        }
        if self.has_controls() {
            controls::add_to(panel, &options_of(self.scene), &self.parts.controls);
        }
        if !is_read {
            self.add_code(panel);
        }
        self.add(panel, Pass::Counters);
        self.add(panel, Pass::Rest);
    }

    fn has_controls(&self) -> bool {
        controls::flags(self.scene.options()).next().is_some()
    }

    fn fits_in_its_own_order(&self, area: Rect) -> bool {
        let has_more = self.code.is_some() || self.parts.lesson.is_some() || self.has_controls();
        if area.height < SHORT_PANEL || has_more {
            return false;
        }
        let mut scratch = Canvas::new(Size::new(1, 1), 1.0);
        let mut panel = Panel::for_measuring(&mut scratch, area);
        self.add(&mut panel, Pass::All);
        !panel.hides_next
    }

    /// A lesson's words, and what has just happened.
    pub fn add_story(&self, panel: &mut Panel) {
        self.add_lesson(panel);
        self.add_news(panel);
    }

    fn add_lesson(&self, panel: &mut Panel) {
        panel.pass = Pass::Story;
        let Some(bookmark) = &self.parts.lesson else { return };
        panel.has_no_stage = Blank::is(self.scene);
        add_heading(panel, bookmark);
        panel.paged(|panel| self.add_lesson_words(panel, bookmark));
        if let Some(summary) = self.parts.summary.as_ref().filter(|_| !panel.is_figure) {
            summary.add_to(panel, &bookmark.lesson);
        }
    }

    /// The rows that this adds go on to further slides, if they have to.
    fn add_lesson_words(&self, panel: &mut Panel, bookmark: &Bookmark) {
        bookmark.page().words.add_to(panel);
        if let Some(quiz) = &self.parts.quiz {
            quiz.add_to(panel, bookmark);
        }
    }

    /// What has just happened, under a rule if a lesson's words are above it.
    fn add_news(&self, panel: &mut Panel) {
        if self.parts.lesson.is_some() && !panel.has_no_stage {
            panel.row(1.0, GAP, |canvas, rule| canvas.rect(rule, theme::LINE));
        }
        self.add(panel, Pass::Story);
    }

    /// The height that a column `width` wide needs to show the page's question with its code, or
    /// its summary. It does not change once the question is answered, so the stage stays put.
    pub fn height_for_question(&self, width: f32) -> f32 {
        if self.parts.quiz.is_none() && self.parts.summary.is_none() {
            return 0.0;
        }
        let quiz = self.parts.quiz.as_ref().map(Quiz::unanswered);
        let parts = Parts { quiz, ..self.parts.clone() };
        let mut scratch = Canvas::new(Size::new(1, 1), 1.0);
        let mut panel = Panel::for_measuring(&mut scratch, Rect::new(0.0, 0.0, width, 0.0));
        Side { parts: &parts, ..*self }.add_lesson(&mut panel);
        let code = self.code.map_or(0.0, |_| ASKED_CODE);
        Button::HEIGHT + GAP - panel.room_left() + code
    }

    pub fn add_code(&self, panel: &mut Panel) {
        if let Some(code) = self.code {
            let (view, room) = (CodeView::new(code, panel.width()), panel.room_left());
            let below = if panel.has_tree_below { BELOW_CODE_WITHOUT_TREE } else { BELOW_CODE };
            let most = match room {
                ..LEAST_CODE if self.parts.quiz.is_some() => ASKED_CODE,
                ..LEAST_CODE => ROOMY_CODE,
                _ if code.wants_room => room,
                _ => (room - below).max(ROOMY_CODE).min(room),
            };
            panel.row(view.full_height().min(most), GAP, |canvas, area| {
                view.draw(canvas, area, &self.frame, self.parts);
            });
        }
    }
}

/// Each slide of a long page has the heading again.
fn add_heading(panel: &mut Panel, bookmark: &Bookmark) {
    let page = bookmark.page();
    if let Some(lead) = bookmark.lead().filter(|lead| !lead.is_empty()) {
        panel.tell_only(lead.plain());
        panel.paged(|panel| lead.set(Setting::of(panel).colored(theme::MUTED)).add_to(panel));
    } else if panel.has_no_stage && page.words.is_empty() && page.question.is_none() {
        // A heading alone opens a part of the lesson, and stands lower.
        panel.row(panel.width() / 5.0, 0.0, |_, _| {});
    }
    if !page.heading.is_empty() {
        panel.tell_only(format!("{}.", page.title));
        let heading = page.heading.set(Setting::of(panel));
        let gap = if panel.has_no_stage { GAP } else { GAP / 4.0 };
        panel.row(heading.height(), gap, |canvas, place| heading.draw(canvas, place.corner()));
    }
}

fn draw_scrolling(canvas: &mut Canvas, area: Rect, scroll: f32, overflow: f32) {
    if scroll > 0.0 {
        let column = Rect::new(area.x - 4.0, 0.0, area.width + 8.0, canvas.bounds().height);
        canvas.rect(column.split_top(area.y).0, theme::BACKGROUND);
        canvas.rect(column.split_top(area.bottom()).1, theme::BACKGROUND);
    }
    if overflow > 0.0 {
        let share = area.height / (area.height + overflow);
        let thumb =
            Rect::new(area.right() + 6.0, area.y + scroll * share, 4.0, area.height * share);
        canvas.rounded_rect(thumb, 2.0, theme::MUTED.faded(0.5));
    }
    if scroll > 0.0 {
        draw_chevron(canvas, area, -1.0);
    }
    if overflow > scroll {
        draw_chevron(canvas, area, 1.0);
    }
}

/// Says that there is more further `down`, or up if that is negative. A tap on it goes there.
fn draw_chevron(canvas: &mut Canvas, area: Rect, down: f32) {
    /// Some lines stay in view, so that the reader does not lose the place.
    const SHARE_SCROLLED: f32 = 0.75;
    let middle = area.center() + Point::new(0.0, (area.height / 2.0 + 3.0) * down);
    let target = Rect::around(middle - Point::new(0.0, 3.0 * down), 64.0, 24.0);
    let color = if canvas.hovers(target) { theme::TEXT } else { theme::MUTED };
    canvas.chevron(Rect::around(middle, 16.0, 4.0 * down), color);
    canvas.hotspot(target, Action::Reveal(area.height * SHARE_SCROLLED * down));
}

/// Back and Next, and between them a menu of all the pages.
fn draw_page_turner(canvas: &mut Canvas, row: Rect, bookmark: &Bookmark) {
    const TURN_WIDTH: f32 = 72.0;
    let pages = &bookmark.lesson.pages;
    let contents = (1..).zip(pages).map(|(number, page)| {
        Button::new(format!("{number}. {}", excerpt(&page.title)), PageTurn::To(number).command())
            .selected(number == bookmark.number)
    });
    let again = Button::new("Start this page again", PageTurn::To(bookmark.number).command());
    let groups = vec![("Pages".into(), contents.collect()), ("This page".into(), vec![again])];
    let menu = Button::menu(format!("Page {} of {}", bookmark.number, pages.len()), groups);
    let back = Button::new("‹ Back", PageTurn::Previous.command()).enabled(bookmark.number > 1);
    let next = Button::new("Next ›", PageTurn::Next.command()).enabled(!bookmark.is_last());
    canvas.button(row.split_left(TURN_WIDTH).0, &back);
    canvas.button(Rect::around(row.center(), menu.width(), row.height), &menu);
    canvas.button(row.split_left(row.width - TURN_WIDTH).1, &next.selected(true));
}
