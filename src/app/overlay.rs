//! What is drawn over the page: the keys, a menu, and short messages.

use super::Tone;
use crate::canvas::{Button, Canvas, Color, Menu, Point, Rect, TextStyle, theme};
use crate::error::printable;
use crate::player::{self, Player};
use crate::scene::Help;

const PADDING: f32 = 20.0;
const HEADING: TextStyle = TextStyle::new(15.0, theme::TEXT).bold();

const KEYS: &[Help] = &[
    Help::new("S  G", "save a PNG or a GIF"),
    Help::new("`  or  :", "open the console"),
    Help::new("?", "show these keys"),
    Help::new("Esc", "go back, or stop long work"),
];

pub enum Overlay {
    Console,
    Keys,
    Menu(Menu),
}

/// Dims the page and draws a card whose content is `width` by `height`, shrunk if it must be.
fn card(canvas: &mut Canvas, width: f32, height: f32, draw: impl FnOnce(&mut Canvas)) {
    let page = canvas.bounds();
    canvas.hotspots.clear();
    canvas.rect(page, Color::BLACK.faded(0.6));
    let outer = Rect::new(0.0, 0.0, width, height).inset(-PADDING);
    let room = page.inset(8.0);
    let zoom = (room.height / outer.height).min(room.width / outer.width).min(1.0);
    canvas.within(page.center() - outer.center() * zoom, zoom, |canvas| {
        canvas.rounded_rect(outer, 12.0, theme::SURFACE);
        canvas.outline(outer, 12.0, 1.0, theme::LINE);
        draw(canvas);
    });
}

pub fn draw_keys(canvas: &mut Canvas, player: &Player) {
    const ROW: f32 = 24.0;
    let listing = player.scene().listing();
    let playing = if player.has_steps() { player::KEYS } else { &[] };
    let groups = [(listing.title, listing.keys), ("Playing", playing), ("Everywhere", KEYS)];
    let groups: Vec<_> = groups.into_iter().filter(|(_, keys)| !keys.is_empty()).collect();
    let (key, meaning) =
        (TextStyle::new(14.0, theme::ACCENT).bold(), TextStyle::new(14.0, theme::TEXT));
    let all = || groups.iter().flat_map(|(_, keys)| *keys);
    let column = all().map(|help| key.width(help.usage)).fold(0.0, f32::max) + 24.0;
    let width = column + all().map(|help| meaning.width(help.meaning)).fold(0.0, f32::max);
    let height = (all().count() + groups.len()) as f32 * ROW + (groups.len() - 1) as f32 * 12.0;
    card(canvas, width, height, |canvas| {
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

pub fn draw_menu(canvas: &mut Canvas, menu: &Menu) {
    let most = (canvas.bounds().width - 2.0 * PADDING - 16.0).min(620.0);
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
    card(canvas, width, height, |canvas| {
        for (top, title, buttons) in groups {
            canvas.text(title, Point::new(0.0, top + 9.0), HEADING);
            buttons.for_each(|(button, place)| canvas.button(place, button));
        }
    });
}

/// A message that goes away by itself.
pub struct Toast {
    tone: Tone,
    text: String,
    seconds_left: f64,
}

impl Toast {
    pub fn new(tone: Tone, text: &str) -> Self {
        let mut letters = text.chars().take(400);
        let first = letters.next().map(|first| first.to_ascii_uppercase());
        let sentence =
            text.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
        let text: String =
            first.filter(|_| sentence).or(text.chars().next()).into_iter().chain(letters).collect();
        Self { tone, seconds_left: 3.0 + text.len() as f64 / 25.0, text: printable(&text) }
    }

    pub fn after(self, seconds: f64) -> Option<Self> {
        let seconds_left = self.seconds_left - seconds;
        (seconds_left > 0.0).then_some(Self { seconds_left, ..self })
    }

    /// Draws it at the top of the page, where it covers nothing that is being worked on.
    pub fn draw(&self, canvas: &mut Canvas, body: Rect) {
        let style = TextStyle::new(15.0, theme::TEXT);
        let lines = style.wrap(&self.text, (body.width - 64.0).min(720.0));
        let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max) + 1.0;
        let height = lines.len() as f32 * style.line_height();
        let text = Rect::new(body.center().x - width / 2.0, 20.0, width, height);
        let color = if self.tone == Tone::Error { theme::CONFLICT } else { theme::GOOD };
        canvas.rounded_rect(text.inset(-12.0), 8.0, theme::BACKGROUND.mix(color, 0.22));
        canvas.outline(text.inset(-12.0), 8.0, 1.0, color);
        canvas.paragraph(&self.text, text, style);
    }
}
