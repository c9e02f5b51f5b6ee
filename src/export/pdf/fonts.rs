//! The fonts of a PDF. Each of ours is small enough to be embedded whole.

use std::collections::BTreeMap;
use std::rc::Rc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Rect, Ref, Str};
use ttf_parser::{Face, GlyphId, Tag};

use super::outlines::Outlines;
use super::{Objects, compressed};
use crate::canvas::font::{Letter, Typeface, Weight};

/// A glyph's code in a string is its number in the font.
pub const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct Fonts {
    ours: BTreeMap<Typeface, Font>,
    authors: Outlines,
}

struct Font {
    object: Ref,
    face: Rc<Face<'static>>,
    /// The character that each glyph in use stands for.
    used: BTreeMap<u16, char>,
}

impl Fonts {
    /// The name of the font that draws `symbol`, and its code there.
    pub fn code(
        &mut self,
        weight: Weight,
        symbol: char,
        objects: &mut Objects,
    ) -> (String, Vec<u8>) {
        let letter @ Letter { typeface, glyph, .. } = Letter::of(symbol, weight);
        let Some(face) = typeface.face().filter(|_| !matches!(typeface, Typeface::Authors(_)))
        else {
            let (name, code) = self.authors.code(symbol, letter, objects);
            return (name, vec![code]);
        };
        let new = || Font { object: objects.number(), face, used: BTreeMap::new() };
        let meant = if glyph.0 == 0 { char::REPLACEMENT_CHARACTER } else { symbol };
        self.ours.entry(typeface).or_insert_with(new).used.entry(glyph.0).or_insert(meant);
        (typeface.name().to_owned(), glyph.0.to_be_bytes().into())
    }

    pub fn objects(&self) -> impl Iterator<Item = (String, Ref)> {
        let ours =
            self.ours.iter().map(|(typeface, font)| (typeface.name().to_owned(), font.object));
        ours.chain(self.authors.objects())
    }

    pub fn embed(&self, objects: &mut Objects) {
        for (typeface, font) in &self.ours {
            font.embed(Name(typeface.name().as_bytes()), objects);
        }
        self.authors.embed(objects);
    }
}

impl Font {
    /// A length in the font's own units, as thousandths of an em.
    fn thousandths(&self, length: impl Into<f32>) -> f32 {
        length.into() * 1000.0 / f32::from(self.face.units_per_em())
    }

    fn embed(&self, name: Name, objects: &mut Objects) {
        let [glyphs, descriptor, file] = [(); 3].map(|()| objects.number());
        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.used.iter().for_each(|(&glyph, &symbol)| characters.pair(glyph, symbol));
        let characters = objects.add_stream(&characters.finish());
        let pdf = &mut objects.pdf;
        pdf.type0_font(self.object)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);

        // Inter has PostScript outlines, and the others TrueType ones.
        let postscript = self.face.raw_face().table(Tag::from_bytes(b"CFF "));
        let mut font = pdf.cid_font(glyphs);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        match postscript {
            Some(_) => font.subtype(CidFontType::Type0),
            None => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let mut widths = font.widths();
        for &glyph in self.used.keys() {
            let advance = self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0);
            widths.consecutive(glyph, [self.thousandths(advance)]);
        }
        drop(widths);
        drop(font);

        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|it| self.thousandths(it));
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        about
            .ascent(self.thousandths(self.face.ascender()))
            .descent(self.thousandths(self.face.descender()));
        about
            .cap_height(self.thousandths(self.face.capital_height().unwrap_or(0)))
            .italic_angle(0.0)
            .stem_v(80.0);
        match postscript {
            Some(_) => about.font_file3(file),
            None => about.font_file2(file),
        };
        drop(about);

        let whole = self.face.raw_face().data;
        let bytes = compressed(postscript.unwrap_or(whole));
        let mut stream = pdf.stream(file, &bytes);
        stream.filter(Filter::FlateDecode);
        match postscript {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), whole.len() as i32),
        };
    }
}
