//! Breaks a paragraph into lines.

use super::{Mark, Setting, Sketch};
use crate::canvas::font::CAP_HEIGHT;
use crate::canvas::{Rect, TextStyle, theme};
use crate::lesson::prose::{Level, Look, Span};

const PLAIN: &Look = &Look::PLAIN;

/// As much as has one look, and no place to break within it.
enum Piece<'a> {
    Text(&'a str, &'a Look),
    Sketch(Sketch),
}

/// Pieces that stay on one line, such as a word in bold and the comma after it.
#[derive(Default)]
struct Word<'a> {
    pieces: Vec<Piece<'a>>,
    ends_line: bool,
}

struct Lines<'a> {
    setting: Setting,
    done: Vec<Sketch>,
    line: Sketch,
    /// The text at the end of the line. It is drawn in one go, once its look changes.
    run: (String, &'a Look),
    pen: f32,
}

pub fn set(spans: &[Span], setting: Setting) -> Vec<Sketch> {
    fill(words_of(spans, setting), setting)
}

/// Lines of `sketches`, which may be broken between any two.
pub fn of_sketches(sketches: Vec<Sketch>, setting: Setting) -> Vec<Sketch> {
    let word = |sketch| Word { pieces: vec![Piece::Sketch(sketch)], ends_line: false };
    fill(sketches.into_iter().map(word).collect(), setting)
}

/// The width below which a word of `spans` would have to be cut.
pub fn longest_word(spans: &[Span], setting: Setting) -> f32 {
    words_of(spans, setting).iter().map(|word| word.width(setting)).fold(0.0, f32::max)
}

/// A line with nothing on it yet.
pub fn empty(setting: Setting) -> Sketch {
    let height = setting.style().line_height();
    let mut line = Sketch::default();
    line.above = ((height + setting.size * CAP_HEIGHT) / 2.0).round();
    line.below = height - line.above;
    line
}

fn words_of(spans: &[Span], setting: Setting) -> Vec<Word<'_>> {
    let (mut words, mut word) = (Vec::new(), Word::default());
    for span in spans {
        match span {
            Span::Text(text, look) => {
                let mut start = 0;
                for end in breaks_in(text) {
                    word.pieces.push(Piece::Text(&text[start..end], look));
                    words.push(std::mem::take(&mut word));
                    start = end;
                }
                word.pieces.extend((start < text.len()).then(|| Piece::Text(&text[start..], look)));
            }
            Span::Maths(formula) => {
                let parts = formula.set_inline(setting.style(), setting.width);
                for (index, part) in parts.into_iter().enumerate() {
                    words.extend((index > 0).then(|| std::mem::take(&mut word)));
                    word.pieces.push(Piece::Sketch(part));
                }
            }
            Span::Wrap | Span::Break => {
                word.pieces.push(Piece::Text(" ", PLAIN));
                word.ends_line = matches!(span, Span::Break);
                words.push(std::mem::take(&mut word));
            }
        }
    }
    words.push(word);
    words
}

/// The offsets at which a line may end: after a space, and within Chinese and Japanese, which have none.
fn breaks_in(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices().filter_map(|(at, symbol)| {
        let end = at + symbol.len_utf8();
        let is_ideograph = matches!(symbol, '\u{3001}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF60}')
            && !"（「『【《".contains(symbol)
            && !text[end..].starts_with(|next| "，。、！？：；）」』】》".contains(next));
        (symbol == ' ' || is_ideograph).then_some(end)
    })
}

fn fill(words: Vec<Word>, setting: Setting) -> Vec<Sketch> {
    let run = (String::new(), PLAIN);
    let mut lines = Lines { setting, done: Vec::new(), line: empty(setting), run, pen: 0.0 };
    for word in words {
        let width = word.width(setting);
        if width <= setting.width {
            lines.make_room(width);
        }
        for piece in word.pieces {
            match piece {
                Piece::Text(text, look) if width > setting.width => lines.write_cut(text, look),
                Piece::Text(text, look) => lines.write(text, look),
                Piece::Sketch(sketch) => lines.add(sketch),
            }
        }
        if word.ends_line {
            lines.end_line();
        }
    }
    if lines.pen > 0.0 {
        lines.end_line();
    }
    lines.done
}

impl Word<'_> {
    /// Without the space at its end.
    fn width(&self, setting: Setting) -> f32 {
        let width = |piece: &Piece| match piece {
            Piece::Text(text, look) => style_of(look, setting).width(text.trim_end_matches(' ')),
            Piece::Sketch(sketch) => sketch.width,
        };
        self.pieces.iter().map(width).sum()
    }
}

impl<'a> Lines<'a> {
    fn make_room(&mut self, width: f32) {
        if self.pen > 0.0 && width > 0.0 && self.pen + width > self.setting.width + 0.01 {
            self.end_line();
        }
    }

    fn write(&mut self, text: &str, look: &'a Look) {
        if self.pen == 0.0 && text == " " {
            return;
        }
        if self.run.1 != look {
            self.end_run();
            self.run.1 = look;
        }
        self.run.0 += text;
        self.pen += style_of(look, self.setting).width(text);
    }

    /// A word that is wider than the column is cut wherever the line is full.
    fn write_cut(&mut self, text: &str, look: &'a Look) {
        for letter in text.split_inclusive(|_| true) {
            self.make_room(style_of(look, self.setting).width(letter.trim()));
            self.write(letter, look);
        }
    }

    fn add(&mut self, sketch: Sketch) {
        self.make_room(sketch.width);
        self.end_run();
        self.pen += sketch.width;
        self.line.append(sketch);
    }

    fn end_run(&mut self) {
        let text = std::mem::take(&mut self.run.0);
        if !text.is_empty() {
            self.line.append(decorated(&text, self.run.1, self.setting));
        }
    }

    fn end_line(&mut self) {
        self.run.0.truncate(self.run.0.trim_end_matches(' ').len());
        self.end_run();
        let mut line = std::mem::replace(&mut self.line, empty(self.setting));
        (line.above, line.below) = (line.above.ceil(), line.below.ceil());
        self.done.push(line);
        self.pen = 0.0;
    }
}

fn style_of(look: &Look, setting: Setting) -> TextStyle {
    let setting = if look.level == Level::Baseline { setting } else { setting.scaled(0.7) };
    let style = match look {
        Look { is_code: true, .. } => setting.scaled(0.88).style().mono().colored(theme::ACCENT),
        Look { is_strong: true, .. } => setting.style().bold(),
        Look { is_emphasised: true, .. } => setting.style().italic(),
        _ => setting.style(),
    };
    match look {
        Look { is_struck: true, .. } => style.colored(theme::MUTED),
        Look { link: Some(_), .. } => style.colored(theme::ACCENT),
        _ => style,
    }
}

fn decorated(text: &str, look: &Look, setting: Setting) -> Sketch {
    let style = style_of(look, setting);
    let mut sketch = Sketch::text(text, style);
    let (em, width) = (setting.size, sketch.width);
    let rule = |y: f32| Mark::fill(Rect::new(0.0, y * em, width, em / 15.0), style.color());
    let around = Rect::new(-1.0, -em, width + 2.0, 1.33 * em);
    if look.is_struck {
        sketch.mark(rule(-0.32));
    }
    if look.is_underlined || look.link.is_some() {
        sketch.mark(rule(0.16));
    }
    if look.is_marked {
        sketch.mark_behind(Mark::Fill {
            rect: around,
            radius: 3.0,
            color: theme::GUESS.faded(0.28),
        });
    }
    if let Some(address) = &look.link {
        sketch.mark(Mark::Link(around, address.clone()));
    }
    match look.level {
        Level::Baseline => sketch,
        Level::Raised => sketch.moved(0.0, -0.36 * em),
        Level::Lowered => sketch.moved(0.0, 0.16 * em),
    }
}
