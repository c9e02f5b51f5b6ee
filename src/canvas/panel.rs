//! The column of words, counters and buttons beside the stage.

use std::ops::Range;

use super::{Button, Canvas, Color, Rect, Sign, TextStyle, legend, theme};

const GAP: f32 = 12.0;
const CAPTION: TextStyle = TextStyle::new(16.0, theme::TEXT);
const SHORT_PANELS_CAPTION: TextStyle = TextStyle::new(14.5, theme::TEXT);
const SMALL: TextStyle = TextStyle::new(13.0, theme::MUTED);
const COUNTER_HEIGHT: f32 = 52.0;
const COUNTER_GAP: f32 = 8.0;

/// The column beside the stage. Each call adds to it below the last; it scrolls when full.
///
/// On a small screen, what has just happened matters most. So headings, captions and statuses then
/// go to the top, then the [next thing to do](Self::next_to_do), and then counters, in whatever
/// order they are added. The scene is asked to fill the panel once for each of those, and once for
/// the rest.
pub struct Panel<'a> {
    canvas: &'a mut Canvas,
    /// From the pen down to where the panel ends when it is not scrolled.
    room: Rect,
    /// What would end below this is left out, so that nothing is cut through.
    bottom: f32,
    /// The lower edge of its area.
    end: f32,
    controls: bool,
    pub(crate) pass: Pass,
    /// Whether it cannot scroll, so that a part which does not fit is left out whole.
    pub(crate) is_figure: bool,
    /// Whether the tree has been drawn under the stage, and so is not wanted here.
    pub(crate) has_tree_below: bool,
    /// Whether a question waits. A tree, a list of steps or a chart could show what is to come.
    pub(crate) hides_areas: bool,
    /// Whether some of the next thing to do has ended below the room.
    pub(crate) hides_next: bool,
    /// For a tree or the charts alone: how many of them have come, and the place of each.
    pub(crate) plots: usize,
    pub(crate) plot_places: Vec<Rect>,
    /// Whether a lesson's words have the page to themselves.
    pub(crate) has_no_stage: bool,
    /// Of the rows that may go on to further slides: those on this slide, and the heights of all.
    pub(crate) shown_rows: Range<usize>,
    pub(crate) row_heights: Vec<f32>,
    is_paging: bool,
}

/// Which of the things that the scene adds are taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    All,
    Story,
    Next,
    Counters,
    /// In a figure the legend has a pass of its own. Elsewhere it is part of the rest.
    Legend,
    Rest,
    Tree,
    /// The tree, for the spare room under the stage.
    TreeBelow,
    Charts,
}

impl<'a> Panel<'a> {
    pub(crate) fn new(canvas: &'a mut Canvas, area: Rect, scroll: f32, controls: bool) -> Self {
        // While the user scrolls, things slide under the panel's edges instead.
        let bottom = if scroll > 0.0 { f32::INFINITY } else { area.bottom() + 0.5 };
        let room = Rect { y: area.y - scroll, ..area };
        Self {
            canvas,
            room,
            bottom,
            end: area.bottom(),
            controls,
            pass: Pass::All,
            is_figure: false,
            has_tree_below: false,
            hides_areas: false,
            hides_next: false,
            plots: 0,
            plot_places: Vec::new(),
            has_no_stage: false,
            shown_rows: 0..usize::MAX,
            row_heights: Vec::new(),
            is_paging: false,
        }
    }

    /// A panel that draws nothing, to find out what would fit in `area`.
    pub(crate) fn for_measuring(canvas: &'a mut Canvas, area: Rect) -> Self {
        Self { bottom: f32::NEG_INFINITY, ..Self::new(canvas, area, 0.0, true) }
    }

    /// How far the content runs past the room that it was given.
    pub(crate) fn overflow(&self) -> f32 {
        (-self.room.height - GAP).max(0.0)
    }

    /// Whether the panel is so short that what has just happened is moved to its top.
    pub(crate) fn is_short(&self) -> bool {
        self.pass != Pass::All
    }

    /// The width of the column.
    pub(crate) fn width(&self) -> f32 {
        self.room.width
    }

    /// The height from the pen to the panel's bottom, whatever the scroll.
    pub(crate) fn room_left(&self) -> f32 {
        self.room.height
    }

    fn is_taking(&self, part: Pass) -> bool {
        self.pass == Pass::All || self.pass == part
    }

    /// Moves the pen on, and gives the place that it passed if that is in view.
    fn take(&mut self, height: f32, gap: f32) -> Option<Rect> {
        let taken = Rect { height, ..self.room };
        if self.is_figure && taken.bottom() > self.bottom {
            return None;
        }
        self.room.y += height + gap;
        self.room.height -= height + gap;
        (taken.bottom() <= self.bottom).then_some(taken)
    }

    /// A few bold words that sum up what follows.
    pub fn heading(&mut self, text: &str, color: Color) {
        if !self.is_taking(Pass::Story) {
            return;
        }
        self.canvas.story.push(format!("{text}."));
        if let Some(line) = self.take(24.0, 4.0) {
            let style = TextStyle::new(18.0, color).bold().within(line.width);
            self.canvas.text(text, line.at(0.0, 0.5), style);
        }
    }

    /// A sentence on what is happening. It keeps room for `letters` letters, so that what
    /// follows stays put while the caption changes.
    pub fn caption(&mut self, text: &str, letters: usize) {
        match self.pass {
            Pass::All => self.tell(text, CAPTION, letters),
            Pass::Story if self.is_figure => self.tell(text, CAPTION, letters),
            Pass::Story => self.tell(text, SHORT_PANELS_CAPTION, letters),
            _ => {}
        }
    }

    /// How things stand, in a colour. It keeps room as a caption does.
    pub fn status(&mut self, text: &str, color: Color, letters: usize) {
        if self.is_taking(Pass::Story) {
            self.tell(text, TextStyle::new(14.0, color), letters);
        }
    }

    /// Smaller, quieter text.
    pub fn note(&mut self, text: &str) {
        let style = TextStyle::new(14.0, theme::MUTED);
        let height = style.height(text, self.room.width);
        if self.is_taking(Pass::Rest)
            && let Some(place) = self.take(height, GAP)
        {
            self.canvas.paragraph(text, place, style);
        }
    }

    /// A note on what the mouse or the keys can do. A figure leaves it out.
    pub fn tip(&mut self, text: &str) {
        if self.controls {
            self.note(text);
        }
    }

    /// Writes as many whole lines of `text` as fit.
    fn tell(&mut self, text: &str, style: TextStyle, letters: usize) {
        self.canvas.story.push(text.to_owned());
        let lines = style.wrap(text, self.room.width);
        let is_whole = lines.len() as f32 * style.line_height() <= self.bottom - self.room.y;
        let shown = if is_whole || !self.is_figure { &lines[..] } else { &[] };
        for line in shown {
            match self.take(style.line_height(), 0.0) {
                Some(place) => self.canvas.text(line, place.at(0.0, 0.5), style),
                #[cfg(test)]
                None => self.canvas.untold.push((*line).to_owned()),
                #[cfg(not(test))]
                None => {}
            }
        }
        let letter_width = style.width("a typical run") / 12.0;
        let kept = (letters as f32 * letter_width / self.room.width).ceil();
        let gap = if self.pass == Pass::Story { GAP / 2.0 } else { GAP };
        self.take((kept - lines.len() as f32).max(0.0) * style.line_height(), gap);
    }

    /// Labelled values, side by side.
    pub fn counters(&mut self, counters: &[(&str, String)]) {
        if !self.is_taking(Pass::Counters) {
            return;
        }
        let Some(row) = self.take(COUNTER_HEIGHT, GAP) else { return };
        let pitch = (row.width + COUNTER_GAP) / counters.len() as f32;
        for (index, (label, value)) in counters.iter().enumerate() {
            let card = Rect { x: row.x + pitch * index as f32, width: pitch - COUNTER_GAP, ..row };
            self.canvas.rounded_rect(card, 6.0, theme::SURFACE);
            let inner = card.inset(8.0);
            self.canvas.text(label, inner.at(0.0, 0.17), SMALL.within(inner.width + 4.0));
            let style = |size| TextStyle::new(size, theme::TEXT).bold();
            let size = (19.0 * inner.width / style(19.0).width(value)).floor().min(19.0);
            self.canvas.text(value, inner.at(0.0, 0.76), style(size));
        }
    }

    /// Buttons, in as many rows as they need. A figure leaves them out.
    pub fn buttons(&mut self, buttons: impl IntoIterator<Item = Button>) {
        if !self.is_taking(Pass::Rest) || !self.controls {
            return;
        }
        let buttons: Vec<_> = buttons.into_iter().collect();
        let places = Button::flow(&buttons, self.room);
        let Some(last) = places.last() else { return };
        self.take(last.bottom() - self.room.y, GAP);
        for (button, &place) in buttons.iter().zip(&places) {
            if place.bottom() <= self.bottom {
                self.canvas.button(place, button);
            }
        }
    }

    /// Marks what `add` adds as the next thing to do, such as the button that goes on from here.
    /// Where room is short it comes right below what has just happened, and before the code.
    ///
    /// ```
    /// # fn fill(panel: &mut kineograph::Panel) {
    /// panel.next_to_do(|panel| panel.buttons([kineograph::Button::new("Again", "restart")]));
    /// # }
    /// ```
    pub fn next_to_do(&mut self, add: impl FnOnce(&mut Self)) {
        match self.pass {
            Pass::All => {
                add(self);
                self.hides_next |= self.overflow() > 0.0;
            }
            Pass::Next => {
                self.pass = Pass::Rest;
                add(self);
                self.pass = Pass::Next;
            }
            Pass::Rest if !self.is_figure => {}
            _ => add(self),
        }
    }

    /// What each colour means.
    pub fn legend(&mut self, entries: &[(Color, &str)]) {
        self.signs(entries);
    }

    /// As [`legend`](Self::legend), with signs of your own.
    pub(crate) fn signs(&mut self, entries: &[(impl Sign, impl AsRef<str>)]) {
        if !self.is_taking(if self.is_figure { Pass::Legend } else { Pass::Rest }) {
            return;
        }
        let (places, height) = legend::flow(entries, self.room.width);
        let Some(area) = self.take(height, GAP) else { return };
        for ((sign, words), place) in entries.iter().zip(places) {
            legend::draw_entry(self.canvas, area.corner() + place, sign, words.as_ref());
        }
    }

    /// Adds `text` for a screen reader, without drawing it.
    pub(crate) fn tell_only(&mut self, text: String) {
        self.canvas.story.push(text);
    }

    /// Asks for the panel to be scrolled, if what was added last is below its end.
    pub(crate) fn keep_in_view(&mut self) {
        self.canvas.wanted_scroll = self.canvas.wanted_scroll.max(self.room.y - GAP - self.end);
    }

    /// Lets the rows that `add` adds go on to further slides.
    pub(crate) fn paged(&mut self, add: impl FnOnce(&mut Self)) {
        self.is_paging = true;
        add(self);
        self.is_paging = false;
    }

    /// Draws a row of the player's own, in any pass, with `gap` below it.
    pub(crate) fn row(&mut self, height: f32, gap: f32, draw: impl FnOnce(&mut Canvas, Rect)) {
        if self.is_paging {
            self.row_heights.push(height + gap);
            if !self.shown_rows.contains(&(self.row_heights.len() - 1)) {
                return;
            }
        }
        if let Some(row) = self.take(height, gap) {
            draw(self.canvas, row);
        }
    }

    /// Room to draw in freely: what is left of the panel, but from `least` to `most` high.
    pub fn area(&mut self, least: f32, most: f32, draw: impl FnOnce(&mut Canvas, Rect)) {
        if self.pass == Pass::Charts {
            return self.plot_alone(draw);
        }
        if self.is_taking(Pass::Rest)
            && !self.hides_areas
            && let Some(area) = self.take(self.room.height.min(most).max(least), GAP)
        {
            draw(self.canvas, area);
        }
    }

    /// Whether the tree is all that is wanted, as in a figure of it.
    #[doc(hidden)]
    pub fn is_for_the_tree(&self) -> bool {
        self.pass == Pass::Tree
    }

    /// As [`area`](Self::area), for the tree of a search. It goes under the stage if there is room
    /// to spare there, and `--layout tree` shows it alone.
    pub fn tree(&mut self, least: f32, most: f32, draw: impl FnOnce(&mut Canvas, Rect)) {
        match self.pass {
            _ if self.hides_areas => {}
            Pass::Tree | Pass::TreeBelow => self.plot_alone(|canvas, area| {
                canvas.charts += 1;
                draw(canvas, area);
            }),
            Pass::Charts => {}
            _ if self.has_tree_below => {}
            _ => self.area(least, most, draw),
        }
    }

    /// Draws in the next of the `plot_places`. What turns out to hold no chart is taken back.
    fn plot_alone(&mut self, draw: impl FnOnce(&mut Canvas, Rect)) {
        let (charts, shapes) = (self.canvas.charts, self.canvas.shapes.len());
        draw(self.canvas, self.plot_places.get(self.plots).copied().unwrap_or(self.room));
        if self.canvas.charts > charts {
            self.plots += 1;
        } else {
            self.canvas.shapes.truncate(shapes);
        }
    }
}
