//! Which font draws a letter, and how wide that is.

mod bitmaps;
mod composing;
mod typeface;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

pub use bitmaps::{Glyph, GlyphKey, glyph};
pub use composing::composed;
use ttf_parser::GlyphId;
#[cfg(not(target_arch = "wasm32"))]
pub use typeface::EXTRA_FILES;
pub use typeface::{Typeface, edition, take_arrivals};

/// The height of a capital, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    Regular,
    Bold,
    Mono,
    Italic,
}

/// A character, as some font has it.
#[derive(Clone, Copy, Debug)]
pub struct Letter {
    pub typeface: Typeface,
    pub glyph: GlyphId,
    /// How far the pen moves after it, in ems.
    pub advance: f32,
}

/// The letters that have been looked up.
#[derive(Default)]
struct Known {
    /// By weight and code. Nearly all text is ASCII, and this spares it the hashing.
    ascii: [Vec<Option<Letter>>; 4],
    others: HashMap<(char, Weight), Letter>,
}

/// The letters that no font has.
#[derive(Default)]
struct Boxes {
    unnamed: Vec<char>,
    seen: BTreeSet<char>,
}

thread_local! {
    static KNOWN: RefCell<Known> = RefCell::default();
    static BOXES: RefCell<Boxes> = RefCell::default();
}

impl Weight {
    /// Our fonts, in the order in which they are asked. Those that every program holds come first.
    fn typefaces(self) -> &'static [Typeface] {
        use Typeface::*;
        match self {
            Self::Regular => &[Regular, Mono, MoreRegular, Signs, MoreMono],
            Self::Bold => &[Bold, Mono, MoreBold, Signs, MoreMono],
            Self::Mono => &[Mono, Regular, MoreMono, MoreRegular, Signs],
            Self::Italic => &[Italic, Regular, Mono, Signs, MoreMono],
        }
    }
}

/// The outcome of asking some fonts for a letter.
enum Search {
    Found(Letter),
    /// A font that may have it is on its way to the browser.
    Awaited,
    Lacking,
}

fn search(symbol: char, typefaces: impl IntoIterator<Item = Typeface>) -> Search {
    for typeface in typefaces {
        match typeface.face().map(|face| face.glyph_index(symbol)) {
            Some(Some(glyph)) if glyph.0 != 0 => {
                return Search::Found(Letter::new(typeface, glyph));
            }
            // Upright letters stand in for the italics meanwhile.
            None if typeface.is_awaited() && typeface != Typeface::Italic => {
                return Search::Awaited;
            }
            _ => {}
        }
    }
    Search::Lacking
}

impl Letter {
    fn new(typeface: Typeface, glyph: GlyphId) -> Self {
        let advance = typeface.face().map_or(0.0, |face| {
            f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(face.units_per_em())
        });
        Self { typeface, glyph, advance }
    }

    fn look_up(symbol: char, weight: Weight) -> Self {
        let typefaces = weight.typefaces().iter().copied().chain(Typeface::of_authors());
        match search(symbol, typefaces) {
            Search::Found(letter) => letter,
            Search::Awaited => Self::of(' ', weight),
            Search::Lacking => {
                BOXES.with_borrow_mut(|boxes| {
                    if !symbol.is_control() && boxes.seen.insert(symbol) {
                        boxes.unnamed.push(symbol);
                    }
                });
                Self::new(Typeface::Mono, GlyphId(0))
            }
        }
    }

    /// One that no font has is a box.
    pub fn of(symbol: char, weight: Weight) -> Self {
        let known = KNOWN.with_borrow(|known| match symbol {
            ..='\x7F' => known.ascii[weight as usize].get(symbol as usize).copied().flatten(),
            _ => known.others.get(&(symbol, weight)).copied(),
        });
        known.unwrap_or_else(|| {
            let letter = Self::look_up(symbol, weight);
            KNOWN.with_borrow_mut(|known| {
                if symbol.is_ascii() {
                    known.ascii[weight as usize].resize(128, None);
                    known.ascii[weight as usize][symbol as usize] = Some(letter);
                } else {
                    known.others.insert((symbol, weight), letter);
                }
            });
            letter
        })
    }
}

/// How far the pen moves after `symbol`.
pub fn advance(symbol: char, weight: Weight, size: f32) -> f32 {
    if composing::takes_no_room(symbol) { 0.0 } else { Letter::of(symbol, weight).advance * size }
}

fn forget_letters() {
    KNOWN.take();
}

/// Whether our fonts or the author's have `symbol`, or may have it once they have come.
pub fn can_draw(symbol: char, authors: Option<Typeface>) -> bool {
    let typefaces = Weight::Regular.typefaces().iter().copied().chain(authors);
    !matches!(search(symbol, typefaces), Search::Lacking)
}

/// Whether `symbol` is of a script that runs from right to left, or whose letters change each other.
pub fn needs_shaping(symbol: char) -> bool {
    matches!(symbol, '\u{590}'..='\u{DFF}' | '\u{F00}'..='\u{109F}' | '\u{1780}'..='\u{18AF}')
}

/// The letters that have come out as boxes, and that no message has named yet.
pub fn take_unnamed_boxes() -> Vec<char> {
    BOXES.with_borrow_mut(|boxes| std::mem::take(&mut boxes.unnamed))
}

/// Lists `letters` for a message, with their numbers, since the message may have no font for them
/// either. They then count as named.
pub fn name_letters(letters: &[char]) -> String {
    const MOST_NAMED: usize = 40;
    const MOST_NUMBERED: usize = 8;
    BOXES.with_borrow_mut(|boxes| {
        boxes.seen.extend(letters);
        boxes.unnamed.retain(|letter| !letters.contains(letter));
    });
    let name = |(index, letter): (usize, &char)| match index {
        ..MOST_NUMBERED => format!("{letter} (U+{:04X})", u32::from(*letter)),
        _ => letter.to_string(),
    };
    let names: Vec<_> = letters.iter().take(MOST_NAMED).enumerate().map(name).collect();
    match letters.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letters_of_europe_and_vietnam_and_the_usual_signs_are_drawn_in_every_weight() {
        let letters = "ąćęłńóśźżĄĆĘŁŃŚŹŻ čďěňřšťůžĽĺŕ őűŐŰ ğıİşŞ ăâîșțȘȚ āēīūģķļņėįų đħġċŋŧŵŷ œŒŸẞ \
            ơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹỆỮ ЁёЖжЩщЯяЄєЇїҐґЎўЂђЉљЊњЋћЏџЃѓЅѕәғқң \
            ΘΩαπλάΐ աԱა € ₴₺№„‚«»‰ ×÷±√∞∑∫∈⊂∪∀∃≡≤⌊⌉²⁴₂ⁿᵢ ✓✅❌ ├─└│";
        for weight in [Weight::Regular, Weight::Bold, Weight::Mono, Weight::Italic] {
            let lacks = |symbol: &char| Letter::of(*symbol, weight).glyph.0 == 0;
            assert_eq!(letters.chars().filter(lacks).collect::<String>(), "", "{weight:?}");
        }
        assert!(take_unnamed_boxes().is_empty());
    }

    #[test]
    fn a_box_is_named_once() {
        for weight in [Weight::Regular, Weight::Mono] {
            advance('排', weight, 12.0);
        }
        assert_eq!(name_letters(&take_unnamed_boxes()), "排 (U+6392)");
        advance('排', Weight::Bold, 12.0);
        assert!(take_unnamed_boxes().is_empty());
    }
}
