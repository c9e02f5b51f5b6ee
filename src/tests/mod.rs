//! What must hold for every scene of the catalog, and for the crate as a whole.

mod code;
mod commands;
mod controls;
mod embedded;
mod examples;
mod figures;
mod following;
mod imports;
mod layout;
mod lessons;
mod markdown;
mod questions;
mod screen;
mod strangers;
mod timeline;
mod touch;
mod trust;

use crate::canvas::{Canvas, Picture, Size};
use crate::export::render;
use crate::player::page;
use crate::program::catalog;
use crate::scene::{AnyScene, Frame, Listing, Options};

fn listing(name: &str) -> &'static Listing {
    catalog::SCENES.iter().find(|listing| listing.name == name).unwrap()
}

/// Opens a scene with the options of a URL's query, and without touching the user's saved games.
fn open(listing: &Listing, query: &str) -> Box<dyn AnyScene> {
    let given = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    (listing.build)(&Options { given, preview: true, source: listing.source, ..Options::default() })
        .unwrap()
}

fn bare_picture(scene: &dyn AnyScene, step: u64, size: Size) -> Picture {
    let mut canvas = Canvas::new(size, 1.0);
    let area = canvas.bounds();
    page::draw_bare(&mut canvas, area, scene, Frame::still(step));
    render(&canvas)
}
