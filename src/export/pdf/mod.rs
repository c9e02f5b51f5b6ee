//! Frames as the pages of a PDF, with real text in embedded fonts.

mod fonts;
mod outlines;
mod page;

use std::io::{self, Write};
use std::path::Path;

use pdf_writer::{Filter, Pdf, Ref, TextStr};

use super::job::Sink;
use crate::canvas::Canvas;
use crate::platform::{Deadline, NewFile};
use fonts::Fonts;

pub struct Writer {
    file: Option<NewFile>,
    points_a_pixel: f32,
    objects: Objects,
    page_tree: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
}

/// The file's objects, and the number for the next.
struct Objects {
    pdf: Pdf,
    next: Ref,
    has_transparency: bool,
}

impl Objects {
    fn number(&mut self) -> Ref {
        self.next.bump()
    }

    fn add_stream(&mut self, bytes: &[u8]) -> Ref {
        let number = self.number();
        self.pdf.stream(number, &compressed(bytes)).filter(Filter::FlateDecode);
        number
    }
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

impl Writer {
    pub fn create(path: &Path, points_a_pixel: f32) -> io::Result<Self> {
        let mut objects = Objects { pdf: Pdf::new(), next: Ref::new(1), has_transparency: false };
        let (file, page_tree) = (Some(NewFile::create(path)?), objects.number());
        Ok(Self {
            file,
            points_a_pixel,
            objects,
            page_tree,
            pages: Vec::new(),
            fonts: Fonts::default(),
        })
    }
}

impl Sink for Writer {
    fn add(&mut self, canvas: &Canvas, _: u64) -> io::Result<()> {
        let page = page::Page::new(&mut self.objects, &mut self.fonts);
        self.pages.push(page.write(canvas, self.points_a_pixel, self.page_tree));
        Ok(())
    }

    fn finish(&mut self, _: Deadline) -> io::Result<bool> {
        let Some(mut file) = self.file.take() else { return Ok(true) };
        self.fonts.embed(&mut self.objects);
        let (catalog, about) = (self.objects.number(), self.objects.number());
        let mut pdf = std::mem::replace(&mut self.objects.pdf, Pdf::new());
        // LaTeX warns of a figure whose version is above its own. The fonts need 1.3.
        pdf.set_version(1, if self.objects.has_transparency { 4 } else { 3 });
        pdf.catalog(catalog).pages(self.page_tree);
        pdf.pages(self.page_tree).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        pdf.document_info(about).creator(TextStr("kineograph"));
        file.write_all(&pdf.finish())?;
        file.finish().map(|()| true)
    }
}
