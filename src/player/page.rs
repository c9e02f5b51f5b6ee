//! The page: a header, the stage, its panel and the transport bar, at any size.

use super::side::{Parts, Side, shown_code};
use super::{Blank, Player, transport};
use crate::canvas::{Button, Canvas, Point, Rect, Size, TextStyle, Transform, theme};
use crate::scene::{AnyScene, Frame, Stage};

const MARGIN: f32 = 16.0;
const NARROWEST_PANEL: f32 = 288.0;
const WIDEST_PANEL: f32 = 440.0;
/// Below the stage of an upright page, this much is kept for what has just happened.
const STORY_ROOM: f32 = 204.0;
/// Code and a lesson's words get this share of the width, and this much more of an upright page.
const READING_SHARE: f32 = 0.47;
const WIDEST_READING: f32 = 720.0;
const READING_ROOM: f32 = 150.0;
/// To be seen with a question, the stage of an upright page shrinks as far as this share.
const LEAST_STAGE_SHARE: f32 = 0.27;
/// The least page, on its side and upright, on which code is shown unasked.
const ROOM_FOR_CODE: [(f32, f32); 2] = [(1080.0, 620.0), (700.0, 1000.0)];
const TITLE_HEIGHT: f32 = 44.0;
/// A lower page, on its side or upright, has no room for the line on what to watch for.
const LOW_PAGE: f32 = 500.0;
const LOW_UPRIGHT_PAGE: f32 = 780.0;

/// Device pixels to a unit: the display's own, more on a large page, less on a tiny one.
/// `text_scale` multiplies that, for as long as a page can still be laid out.
pub fn scale(size: Size, dpi_scale: f32, text_scale: f32) -> f32 {
    let (width, height) = (size.width as f32, size.height as f32);
    let (long, short) = (width.max(height), width.min(height));
    let roomy = ((long / 1280.0).min(short / 800.0) * 4.0).floor() / 4.0;
    let (usual, tightest) = if height > width {
        ((360.0, 560.0), (300.0, 440.0))
    } else {
        ((720.0, 440.0), (420.0, 264.0))
    };
    let fitting =
        |(least_width, least_height): (f32, f32)| (width / least_width).min(height / least_height);
    (dpi_scale.max(roomy).min(fitting(usual)) * text_scale).min(fitting(tightest)).max(0.001)
}

/// The application's buttons.
#[derive(Clone, Default)]
pub struct Controls {
    /// For a page inside another: no header, and one slim bar.
    pub is_compact: bool,
    pub back: Option<Button>,
    pub tools: Vec<Button>,
}

/// Where the parts of a page went, for the pointer.
#[derive(Clone, Copy)]
pub struct Layout {
    /// From the stage's units to device pixels.
    pub stage_units: Transform,
    /// In the stage's units.
    pub stage: Rect,
    /// In the page's units, as are those that follow.
    pub page: Rect,
    /// Between the header and the transport bar.
    pub body: Rect,
    pub panel: Rect,
    pub panel_overflow: f32,
}

/// Draws the scene's own picture, as large as fits in `area`.
pub fn draw_bare(canvas: &mut Canvas, area: Rect, scene: &dyn AnyScene, frame: Frame) -> Layout {
    let whole = scene.size().rect();
    let place = area.fit(whole.width / whole.height);
    let frame = Frame { bare: true, linger: scene.linger(), ..frame };
    let (stage_units, stage) = draw_stage(canvas, place, scene, frame);
    Layout {
        stage_units,
        stage,
        page: area,
        body: area,
        panel: Rect::default(),
        panel_overflow: 0.0,
    }
}

/// Whether the code is wanted on a page of this size.
pub fn wants_code(page: Rect, scene: &dyn AnyScene, parts: &Parts) -> bool {
    let fits = |&(width, height): &(f32, f32)| page.width >= width && page.height >= height;
    parts.code.unwrap_or(scene.listing().shows_code && ROOM_FOR_CODE.iter().any(fits))
}

pub fn title<'a>(scene: &dyn AnyScene, parts: &'a Parts) -> &'a str {
    parts.lesson.as_ref().map_or(scene.listing().title, |open| &open.lesson.title)
}

pub fn draw(canvas: &mut Canvas, player: &Player, frame: Frame, controls: &Controls) -> Layout {
    let (page, scene, parts) = (canvas.bounds(), player.scene(), &player.parts);
    let bar_height = match (controls.is_compact, player.has_steps()) {
        (true, _) => transport::COMPACT_HEIGHT,
        (false, true) => transport::height(page.width),
        (false, false) => 0.0,
    };
    let (above, bar) = page.split_top(page.height - bar_height);
    let is_low = parts.lesson.is_some()
        || page.height < if page.height > page.width { LOW_UPRIGHT_PAGE } else { LOW_PAGE };
    let watch_lines = watch_style().wrap(scene.listing().watch, page.width - 2.0 * MARGIN).len();
    let watch_height = watch_lines.max(1) as f32 * watch_style().line_height();
    let header_height = TITLE_HEIGHT + if is_low { 0.0 } else { watch_height };
    let (header, body) = above.split_top(if controls.is_compact { 8.0 } else { header_height });
    let code =
        if wants_code(page, scene, parts) { shown_code(scene, parts.narration) } else { None };
    let frame = Frame { linger: scene.linger(), ..frame };
    let mut side = Side { scene, frame, parts, code: code.as_ref() };
    let (place, panel) = arrange(body, &side);
    side.frame.stage = place;
    let panel_overflow = side.draw(canvas, panel, player.scroll);
    let (stage_units, stage) = draw_stage(canvas, place, scene, frame);
    if controls.is_compact {
        transport::draw_compact(canvas, bar, player, &controls.tools);
    } else {
        draw_header(canvas, header, title(scene, parts), scene.listing().watch, controls);
        if player.has_steps() && !canvas.hides_buttons {
            transport::draw(canvas, bar, player);
        }
    }
    Layout { stage_units, stage, page, body, panel, panel_overflow }
}

/// The places of the stage and the panel: side by side, or the panel below on an upright page.
/// The panel is larger if it has something to read.
fn arrange(body: Rect, side: &Side) -> (Rect, Rect) {
    let (scene, to_read) = (side.scene, side.code.is_some() || side.parts.lesson.is_some());
    let room =
        Rect::new(body.x + MARGIN, body.y + 4.0, body.width - 2.0 * MARGIN, body.height - 12.0);
    if Blank::is(scene) {
        return (Rect::default(), Blank::column(room));
    }
    let whole = scene.size().rect();
    let aspect = (scene.stage() != Stage::Wide).then_some(whole.width / whole.height);
    if matches!(scene.stage(), Stage::Whole | Stage::Console) && !to_read {
        return (room, Rect::default());
    }
    if room.height > room.width {
        let mut most = (room.height - STORY_ROOM).clamp(room.height * 0.4, room.height * 0.62);
        if to_read {
            most = (room.height - STORY_ROOM - READING_ROOM).min(most).max(most * 0.7);
        }
        let beside_question = room.height - 12.0 - side.height_for_question(room.width);
        most = most.min(beside_question.max(room.height * LEAST_STAGE_SHARE));
        let height = aspect.map_or(most, |aspect| (room.width / aspect).min(most));
        let (stage, below) = room.split_top(height.floor());
        return (aspect.map_or(stage, |aspect| stage.fit(aspect)), below.split_top(12.0).1);
    }
    let least_width = NARROWEST_PANEL.min(room.width * 0.55);
    let reading_width = (room.width * READING_SHARE).clamp(least_width, WIDEST_READING).floor();
    let (narrowest, widest) =
        if to_read { (reading_width, WIDEST_READING) } else { (least_width, WIDEST_PANEL) };
    let Some(aspect) = aspect else {
        let (stage, beside) = room.split_left(room.width - narrowest - MARGIN);
        return (stage, beside.split_left(MARGIN).1);
    };
    let gap = if room.width > 900.0 { 32.0 } else { MARGIN };
    let width = (room.height * aspect).min(room.width - narrowest - gap).floor();
    let panel_width = (room.width - width - gap).min(widest);
    let both = Rect::around(room.center(), width + gap + panel_width, room.height).rounded();
    let (stage, beside) = both.split_left(width);
    (Rect { y: room.y, ..stage.fit(aspect) }, beside.split_left(gap).1)
}

/// Draws the scene in `place`. Returns the way from its units to pixels, and the stage in those.
pub(super) fn draw_stage(
    canvas: &mut Canvas,
    place: Rect,
    scene: &dyn AnyScene,
    frame: Frame,
) -> (Transform, Rect) {
    /// A stage in the page's units may have a line around it, this far out.
    const BORDER: f32 = 4.0;
    let (stage, zoom, border) = if frame.bare || scene.stage() == Stage::Scaled {
        let own = scene.size().rect();
        (own, (place.width / own.width).max(1e-6), 0.0)
    } else {
        (Rect::new(0.0, 0.0, place.width, place.height), 1.0, BORDER)
    };
    canvas.within(place.corner(), zoom, |canvas| {
        canvas
            .clipped(stage.inset(-border), |canvas| scene.draw(canvas, &Frame { stage, ..frame }));
        (canvas.transform, stage)
    })
}

fn watch_style() -> TextStyle {
    TextStyle::new(14.0, theme::MUTED)
}

fn draw_header(canvas: &mut Canvas, area: Rect, title: &str, watch: &str, controls: &Controls) {
    let mut line = Rect::new(MARGIN, 8.0, area.width - 2.0 * MARGIN, Button::HEIGHT);
    let below = Rect { y: line.bottom() + 1.0, ..line };
    for button in controls.tools.iter().rev() {
        let (rest, place) = line.split_left(line.width - button.width());
        canvas.button(place, button);
        line.width = rest.width - 6.0;
    }
    if let Some(back) = &controls.back {
        let (place, rest) = line.split_left(back.width());
        canvas.button(place, back);
        line = rest.split_left(10.0).1;
    }
    let size = if area.width < 480.0 { 19.0 } else { 21.0 };
    let style = TextStyle::new(size, theme::TEXT).bold().within(line.width);
    canvas.text(title, Point::new(line.x, line.center().y), style);
    if area.height > TITLE_HEIGHT {
        canvas.paragraph(watch, below, watch_style());
    }
}
