//! A figure: the stage, and as much about it as there is room for, with no controls.

use std::ops::Range;

use super::Blank;
use super::page::{self, Layout};
use super::paging::evenly_parted;
use super::side::{Parts, Side, shown_code};
use crate::canvas::{Canvas, Panel, Pass, Rect, Shape, Size, TextStyle, theme};
use crate::scene::{AnyScene, Frame, Stage};

const MARGIN: f32 = 12.0;
const GAP: f32 = 18.0;
const TITLE_HEIGHT: f32 = 38.0;
/// A lower figure has no room for a title.
const LEAST_WITH_TITLE: f32 = 520.0;
const NARROWEST_PANEL: f32 = 250.0;
const WIDEST_PANEL: f32 = 420.0;
/// Code, or a lesson's words, get this share of the width.
const READING_SHARE: f32 = 0.47;
/// Below the stage the code gets this much, and so do the counters with a legend, if they can.
const CODE_ROOM: f32 = 230.0;
const COUNTERS_ROOM: f32 = 94.0;
/// Words that would leave the stage less than this share of its full size are left out.
const LEAST_STAGE: f32 = 0.62;
const LEAST_STAGE_WHEN_READ: f32 = 0.45;
/// The counters may make the stage this much smaller, below which they are left out.
const STAGE_WITH_COUNTERS: f32 = 0.85;
/// Device pixels to a unit, below which text is too small to read.
const LEAST_SCALE: f32 = 0.875;

/// Device pixels to a unit. Text grows with the figure, as it should on a slide.
pub fn scale(size: Size) -> f32 {
    let (width, height) = (size.width as f32, size.height as f32);
    let roomy = (width / 960.0).min(height / 590.0).max((width / 600.0).min(height / 700.0));
    let least = LEAST_SCALE.min(width.max(height) / 320.0);
    ((roomy * 8.0).floor() / 8.0).max(least)
}

/// Where the parts go. It is chosen once for a whole animation, so that nothing jumps.
#[derive(Clone, Debug)]
pub struct Figure {
    title: Option<Rect>,
    stage: Rect,
    panel: Option<Rect>,
    /// The rows of a lesson's words that it shows.
    rows: Range<usize>,
    /// If those are not all: which of the page's slides it is, from 1, and of how many.
    part: Option<(usize, usize)>,
}

/// The scene at some of the steps that will be shown, of which there is at least one.
pub struct Samples<'a> {
    pub moments: Vec<(&'a dyn AnyScene, u64)>,
    pub parts: &'a Parts,
}

impl Samples<'_> {
    fn first(&self) -> &dyn AnyScene {
        self.moments[0].0
    }

    fn aspect(&self) -> f32 {
        let whole = self.first().size().rect();
        whole.width / whole.height
    }

    fn has_code(&self) -> bool {
        self.parts.code == Some(true) && self.first().code().is_some()
    }

    /// Whether it has code, or a lesson's words.
    fn is_read(&self) -> bool {
        self.has_code() || self.parts.lesson.is_some()
    }

    fn has_panel(&self) -> bool {
        !matches!(self.first().stage(), Stage::Whole | Stage::Console)
            || self.parts.lesson.is_some()
    }

    /// The height of the longest story, in a panel `width` wide.
    fn story_height(&self, width: f32) -> f32 {
        let heights = self.moments.iter().map(|&moment| self.measure(moment, width).0);
        heights.fold(0.0, f32::max)
    }

    /// The height of one moment's story, and of each row of it that may go on to another slide.
    fn measure(&self, (scene, step): (&dyn AnyScene, u64), width: f32) -> (f32, Vec<f32>) {
        const ENDLESS: f32 = 100_000.0;
        let mut scratch = Canvas::new(Size::new(1, 1), 1.0);
        let mut panel = Panel::new(&mut scratch, Rect::new(0.0, 0.0, width, ENDLESS), 0.0, false);
        panel.is_figure = true;
        // The rows are added up afterwards, so that there can be any number of them.
        panel.shown_rows = 0..0;
        let frame = Frame { controls: false, ..Frame::still(step) };
        Side { scene, frame, parts: self.parts, code: None }.add_story(&mut panel);
        (ENDLESS - panel.room_left() + panel.row_heights.iter().sum::<f32>(), panel.row_heights)
    }

    /// The stage as large as it can be in `room`.
    fn stage_in(&self, room: Rect) -> Rect {
        match self.first().stage() {
            Stage::Scaled | Stage::Fitted => room.fit(self.aspect()),
            _ => room,
        }
    }

    /// How large the scene comes out in `place`. One that takes any shape may leave much of it empty.
    fn extent_in(&self, place: Rect) -> f32 {
        if self.first().stage() != Stage::Wide {
            return place.width;
        }
        let (scene, step) = self.moments[0];
        let mut scratch = Canvas::new(Size::new(1, 1), 1.0);
        // A live frame keeps a slow drawing short.
        page::draw_stage(&mut scratch, place, scene, Frame { live: true, ..Frame::still(step) });
        let blocks = scratch.shapes.iter().filter_map(Shape::block);
        blocks.map(|block| block.width * block.height).fold(0.0, f32::max).sqrt()
    }

    /// The height of a picture `width` wide that holds the stage alone.
    pub fn stage_height(&self, width: f32) -> f32 {
        /// A wide stage puts a label above each row of its panels.
        const LABELS: f32 = 60.0;
        let labels = if self.first().stage() == Stage::Wide { LABELS } else { 0.0 };
        (width - 2.0 * MARGIN) / self.aspect() + labels + 2.0 * MARGIN
    }

    /// The height that suits a figure `width` wide: words beside a wide one, and below a narrow one.
    pub fn figure_height(&self, width: f32) -> f32 {
        const LEAST_SIDE_BY_SIDE: f32 = 760.0;
        if width >= LEAST_SIDE_BY_SIDE {
            return width * 5.0 / 8.0;
        }
        let code = if self.has_code() { CODE_ROOM } else { 0.0 };
        let words = GAP + self.story_height(width - 2.0 * MARGIN) + code + COUNTERS_ROOM;
        let height = self.stage_height(width) + if self.has_panel() { words } else { 0.0 };
        if height < LEAST_WITH_TITLE { height } else { height + TITLE_HEIGHT }
    }
}

impl Figure {
    fn new(stage: Rect, panel: Option<Rect>) -> Self {
        Self { title: None, stage, panel, rows: 0..usize::MAX, part: None }
    }

    pub fn stage_alone(page: Rect, samples: &Samples) -> Self {
        Self::new(samples.stage_in(page.inset(MARGIN)), None)
    }

    /// Puts the words beside the stage or below it, whichever leaves it clearly larger.
    pub fn compose(page: Rect, samples: &Samples) -> Self {
        let room = below_title(page);
        let alone = Self::new(samples.stage_in(room), None);
        let beside = Some(Self::side_by_side(room, samples)).filter(|it| it.holds_story(samples));
        if Blank::is(samples.first()) {
            return beside.unwrap_or(alone).titled(page);
        }
        let least = samples.extent_in(alone.stage)
            * if samples.is_read() { LEAST_STAGE_WHEN_READ } else { LEAST_STAGE };
        let rated = |figure: Option<Self>| {
            let rated = figure.map(|figure| (figure.clone(), samples.extent_in(figure.stage)));
            rated.filter(|&(_, extent)| samples.has_panel() && extent >= least)
        };
        let best = match (rated(beside), rated(Self::stacked(room, samples))) {
            (Some((_, beside)), Some((stacked, below))) if beside < below * STAGE_WITH_COUNTERS => {
                stacked
            }
            (Some((figure, _)), _) | (None, Some((figure, _))) => figure,
            (None, None) => alone,
        };
        best.titled(page)
    }

    /// As many figures as it takes to show all of a lesson's page, each with the same stage. There
    /// are none if even one row of its words is too high.
    pub fn slides(page: Rect, samples: &Samples) -> Vec<Self> {
        /// The stage's share of an upright slide.
        const STAGE_SHARE: f32 = 0.4;
        let room = below_title(page);
        let figure = if room.width >= room.height || Blank::is(samples.first()) {
            Self::side_by_side(room, samples)
        } else {
            let (above, below) = room.split_top(room.height * STAGE_SHARE);
            Self::new(samples.stage_in(above), Some(below.split_top(GAP).1))
        };
        let (panel, figure) = (figure.panel.unwrap_or_default(), figure.titled(page));
        let heights = samples.measure(samples.moments[0], panel.width).1;
        let on_each = samples.story_height(panel.width) - heights.iter().sum::<f32>();
        let code = if samples.has_code() { CODE_ROOM.min(panel.height / 3.0) } else { 0.0 };
        let parts = evenly_parted(&heights, panel.height - on_each - code);
        let count = parts.len();
        let slide = |(number, rows)| Self {
            rows,
            part: (count > 1).then_some((number, count)),
            ..figure.clone()
        };
        (1..).zip(parts).map(slide).collect()
    }

    fn titled(self, page: Rect) -> Self {
        let line = Rect { height: TITLE_HEIGHT, ..page.inset(MARGIN) };
        let left = self.panel.map_or(self.stage.x, |panel| panel.x.min(self.stage.x));
        let title = Rect { x: left, width: line.right() - left, ..line };
        Self { title: (page.height >= LEAST_WITH_TITLE).then_some(title), ..self }
    }

    fn holds_story(&self, samples: &Samples) -> bool {
        self.panel.is_some_and(|panel| samples.story_height(panel.width) <= panel.height)
    }

    pub fn has_words(&self) -> bool {
        self.panel.is_some()
    }

    fn side_by_side(room: Rect, samples: &Samples) -> Self {
        if Blank::is(samples.first()) {
            let column = Blank::column(room);
            return Self::new(Rect { width: 0.0, height: 0.0, ..column }, Some(column));
        }
        let least = if samples.is_read() { room.width * READING_SHARE } else { room.width * 0.27 }
            .max(NARROWEST_PANEL);
        let stage = samples.stage_in(room.split_left(room.width - least - GAP).0);
        let width = (room.width - stage.width - GAP).min(WIDEST_PANEL.max(least * 1.2));
        let both = Rect::around(room.center(), stage.width + GAP + width, room.height);
        let panel = both.split_left(stage.width + GAP).1;
        Self::new(Rect { x: both.x, y: room.y, ..stage }, Some(panel))
    }

    fn stacked(room: Rect, samples: &Samples) -> Option<Self> {
        let code = if samples.has_code() { CODE_ROOM } else { 0.0 };
        let left = room.height - GAP - samples.story_height(room.width) - code;
        let most = (samples.stage_height(room.width + 2.0 * MARGIN) - 2.0 * MARGIN).min(left);
        let with_counters = most.min(left - COUNTERS_ROOM);
        let height = if with_counters >= most * STAGE_WITH_COUNTERS { with_counters } else { most };
        let (above, below) = room.split_top(height);
        let panel = Some(below.split_top(GAP).1);
        (height > 0.0).then(|| Self::new(samples.stage_in(above), panel))
    }

    fn draw_title(&self, canvas: &mut Canvas, mut line: Rect, title: &str, parts: &Parts) {
        if let Some((number, count)) = self.part {
            let (part, style) =
                (format!("{number} of {count}"), TextStyle::new(14.0, theme::MUTED));
            canvas.text(&part, line.at(1.0, 0.38), style.right());
            line.width -= style.width(&part) + GAP;
        }
        // The first slide of a deck has the title as its heading.
        if parts.lesson.as_ref().is_some_and(|open| open.page().title == title) {
            return;
        }
        let style = |size| TextStyle::new(size, theme::TEXT).bold().within(line.width);
        // A lesson's title that would be cut short gets two small lines instead.
        match style(13.0).wrap(title, line.width)[..] {
            [first, ..] if parts.lesson.is_some() && style(16.0).width(title) > line.width => {
                canvas.text(first, line.at(0.0, 0.15), style(13.0));
                canvas.text(title[first.len()..].trim_start(), line.at(0.0, 0.6), style(13.0));
            }
            _ => canvas.text(title, line.at(0.0, 0.38), style(21.0)),
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        scene: &dyn AnyScene,
        frame: Frame,
        parts: &Parts,
    ) -> Layout {
        let frame = Frame { controls: false, linger: scene.linger(), ..frame };
        if let Some(area) = self.panel {
            let code =
                if parts.code == Some(true) { shown_code(scene, parts.narration) } else { None };
            let side = Side {
                scene,
                frame: Frame { stage: self.stage, ..frame },
                parts,
                code: code.as_ref(),
            };
            let has_tree_below = side.draw_tree_below(canvas, area);
            let mut panel = Panel::new(canvas, area, 0.0, false);
            panel.is_figure = true;
            panel.has_tree_below = has_tree_below;
            panel.shown_rows = self.rows.clone();
            side.add_story(&mut panel);
            side.add_code(&mut panel);
            for pass in [Pass::Legend, Pass::Counters, Pass::Rest] {
                side.add(&mut panel, pass);
            }
        }
        let (stage_units, stage) = page::draw_stage(canvas, self.stage, scene, frame);
        if let Some(line) = self.title {
            self.draw_title(canvas, line, page::title(scene, parts), parts);
        }
        let page = canvas.bounds();
        Layout {
            stage_units,
            stage,
            page,
            body: self.stage,
            panel: Rect::default(),
            panel_overflow: 0.0,
        }
    }
}

fn below_title(page: Rect) -> Rect {
    let title_height = if page.height < LEAST_WITH_TITLE { 0.0 } else { TITLE_HEIGHT };
    page.inset(MARGIN).split_top(title_height).1
}

/// Draws the scene's tree, or its charts one below the other. Returns whether it has any.
pub fn draw_plots(canvas: &mut Canvas, scene: &dyn AnyScene, frame: Frame, pass: Pass) -> bool {
    let (room, parts) = (canvas.bounds().inset(MARGIN), Parts::default());
    let side = Side {
        scene,
        frame: Frame { controls: false, linger: scene.linger(), ..frame },
        parts: &parts,
        code: None,
    };
    let draw = |canvas: &mut Canvas, places| {
        let mut panel = Panel::new(canvas, room, 0.0, false);
        panel.plot_places = places;
        side.add(&mut panel, pass);
        panel.plots
    };
    let count = draw(&mut Canvas::new(Size::new(1, 1), 1.0), Vec::new());
    let pitch = (room.height + MARGIN) / count as f32;
    let place =
        |index: usize| Rect { y: room.y + index as f32 * pitch, height: pitch - MARGIN, ..room };
    draw(canvas, (0..count).map(place).collect()) > 0
}
