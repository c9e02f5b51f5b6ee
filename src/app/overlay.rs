//! What is drawn over the page: the keys, the credits, or a menu.

use super::AppCommand;
use crate::canvas::{Button, Canvas, Color, Menu, Point, Rect, TextStyle, theme};
use crate::player::{self, Player};
use crate::scene::Help;

pub const ABOUT: &str = include_str!("../../assets/about.txt");
const PADDING: f32 = 20.0;
const HEADING: TextStyle = TextStyle::new(15.0, theme::TEXT).bold();

const KEYS: &[Help] = &[
    Help::new("X", "export a picture or a run"),
    Help::new("S  G", "save a PNG or a GIF at once"),
    Help::new("T  F", "the other theme; full screen"),
    Help::new("`  or  :", "open the console"),
    Help::new("?", "show these keys"),
    Help::new("Esc", "go back, or stop long work"),
];

const LESSON_KEYS: &[Help] = &[
    Help::new("PgUp PgDn", "the page before, or the next"),
    Help::new("A  B  C …", "answer; if several are right, then Enter"),
];

pub enum Overlay {
    Console,
    Keys,
    About,
    Export,
    /// `button` is the place of the one that opened it, in device pixels.
    Menu {
        menu: Menu,
        button: Option<Rect>,
    },
}

pub fn widest_content(page: Rect) -> f32 {
    page.width - 2.0 * PADDING - 16.0
}

/// Dims the page and draws a card whose content is `width` by `height`, shrunk if it must be.
/// It hangs from `button`, or stands on it, or is in the middle if there is none.
pub fn card(
    canvas: &mut Canvas,
    (width, height): (f32, f32),
    button: Option<Rect>,
    draw: impl FnOnce(&mut Canvas),
) {
    const GAP: f32 = 4.0;
    let page = canvas.bounds();
    canvas.hotspots.clear();
    canvas.rect(page, Color::BLACK.faded(0.5));
    let outer = Rect::new(0.0, 0.0, width, height).inset(-PADDING);
    let room = page.inset(8.0);
    let zoom = (room.height / outer.height).min(room.width / outer.width).min(1.0);
    let mut place = Rect::around(page.center(), outer.width * zoom, outer.height * zoom);
    if let Some(button) = button {
        let (top, bottom) =
            (canvas.transform.undo(button.corner()), canvas.transform.undo(button.at(0.0, 1.0)));
        let fits_below = bottom.y + GAP + place.height <= room.bottom();
        let y = if fits_below { bottom.y + GAP } else { top.y - GAP - place.height };
        place.x = top.x.min(room.right() - place.width).max(room.x);
        place.y = y.max(room.y);
    }
    canvas.within(place.center() - outer.center() * zoom, zoom, |canvas| {
        canvas.rounded_rect(outer, 12.0, theme::SURFACE);
        canvas.outline(outer, 12.0, 1.0, theme::LINE);
        draw(canvas);
    });
}

pub fn draw_keys(canvas: &mut Canvas, player: &Player) {
    const ROW: f32 = 24.0;
    let listing = player.scene().listing();
    let playing = if player.has_steps() { player::KEYS } else { &[] };
    let lesson = if player.parts.lesson.is_some() { LESSON_KEYS } else { &[] };
    let groups = [
        ("In a lesson", lesson),
        (listing.title, listing.keys),
        ("Playing", playing),
        ("Everywhere", KEYS),
    ];
    let groups: Vec<_> = groups.into_iter().filter(|(_, keys)| !keys.is_empty()).collect();
    let (key, meaning) =
        (TextStyle::new(14.0, theme::ACCENT).bold(), TextStyle::new(14.0, theme::TEXT));
    let all = || groups.iter().flat_map(|(_, keys)| *keys);
    let column = all().map(|help| key.width(help.usage)).fold(0.0, f32::max) + 24.0;
    let width = column + all().map(|help| meaning.width(help.meaning)).fold(0.0, f32::max);
    let height = (all().count() + groups.len()) as f32 * ROW + (groups.len() - 1) as f32 * 12.0;
    card(canvas, (width, height), None, |canvas| {
        let about = Button::new("About", AppCommand::About);
        canvas
            .button(Rect::new(width - about.width(), -6.0, about.width(), Button::HEIGHT), &about);
        let mut pen = Point::new(0.0, ROW / 2.0);
        for (title, keys) in &groups {
            canvas.text(title, pen, HEADING);
            for help in *keys {
                pen.y += ROW;
                canvas.text(help.usage, pen, key);
                canvas.text(help.meaning, pen + Point::new(column, 0.0), meaning);
            }
            pen.y += ROW + 12.0;
        }
    });
}

pub fn draw_about(canvas: &mut Canvas) {
    let style = TextStyle::new(15.0, theme::TEXT);
    let width = widest_content(canvas.bounds()).min(520.0);
    let height = style.height(ABOUT, width);
    card(canvas, (width, height), None, |canvas| {
        canvas.paragraph(ABOUT, Rect::new(0.0, 0.0, width, height), style);
    });
}

pub fn draw_menu(canvas: &mut Canvas, menu: &Menu, button: Option<Rect>) {
    let most = widest_content(canvas.bounds()).min(620.0);
    let (mut width, mut height) = (0.0f32, -16.0);
    let mut groups = Vec::new();
    for (title, buttons) in menu.iter() {
        let top = height + 16.0;
        let places = Button::flow(buttons, Rect::new(0.0, top + 28.0, most, 0.0));
        width = places
            .iter()
            .map(|place| place.right())
            .fold(width.max(HEADING.width(title)), f32::max);
        height = places.last().map_or(top + 28.0, |place| place.bottom());
        groups.push((top, title, buttons.iter().zip(places)));
    }
    card(canvas, (width, height), button, |canvas| {
        for (top, title, buttons) in groups {
            canvas.text(title, Point::new(0.0, top + 9.0), HEADING);
            buttons.for_each(|(button, place)| canvas.button(place, button));
        }
    });
}
