//! The panels on the stage, each with its name and its verdict.

use kineograph::{Canvas, Color, Frame, Point, Rect, TextStyle, grouped, theme};

use super::camera::Camera;
use super::commands::Plot;
use super::field::{Field, SIDE, SIZE};
use super::finding::{Finding, Verdict};
use super::{bits, cube, pairs};

/// The height of the line above a panel.
const LABEL: f32 = 28.0;
const GAP: f32 = 10.0;
const NARROWEST_LABELLED: f32 = 64.0;

/// A colour for each panel's name and its line in the charts.
pub fn ink(index: usize) -> Color {
    theme::readable(INKS[index])
}

const INKS: [Color; 9] = [
    theme::ACCENT,
    theme::GOOD,
    Color::hex(0xE58FC0),
    theme::GUESS,
    Color::hex(0xFFB3A0),
    Color::hex(0xA99BFF),
    Color::hex(0xB5D66B),
    Color::hex(0xE8C9A0),
    Color::hex(0x7FE3E0),
];

pub fn draw(canvas: &mut Canvas, frame: &Frame, fields: &[Field], camera: &mut Camera) {
    let shown = camera.shown(fields.len());
    camera.places = shown.clone().zip(places(canvas, frame, shown.len())).collect();
    if !camera.search(fields, frame.live) {
        canvas.redraw_soon();
    }
    if !frame.bare {
        let charted: Vec<_> = camera.findings.iter().map(|it| it.chart.last().copied()).collect();
        camera.examine(fields);
        // The panel was drawn first, with the findings of the frame before.
        if !camera.findings.iter().map(|it| it.chart.last().copied()).eq(charted) {
            canvas.redraw_soon();
        }
    }
    for (position, (index, place)) in camera.places.clone().into_iter().enumerate() {
        let field = &fields[index];
        if camera.plot != Plot::Stars {
            canvas.rect(place, Color::BLACK);
        }
        match camera.plot {
            Plot::Stars => draw_stars(canvas, frame, place, field, camera),
            Plot::Pairs => pairs::draw(canvas, place, camera.strip.found(index, field)),
            Plot::Bits => bits::draw(canvas, frame, place, field),
            Plot::Cube => cube::draw(canvas, frame, place, field, &mut camera.turn),
        }
        if frame.bare || place.width < NARROWEST_LABELLED {
            continue;
        }
        draw_label(
            canvas,
            place,
            field.name(),
            &camera.findings[position],
            camera.plot,
            ink(index),
        );
        if matches!(camera.plot, Plot::Stars | Plot::Pairs) && camera.zoom() > 1.0 {
            let text = format!("{}×", grouped(camera.zoom().round() as u64));
            let corner = place.at(1.0, 1.0) - Point::new(0.0, 32.0);
            draw_tag(canvas, corner, &text, theme::LINE, theme::TEXT);
        }
    }
}

fn draw_stars(canvas: &mut Canvas, frame: &Frame, place: Rect, field: &Field, camera: &Camera) {
    let source = camera.viewport.source(SIZE);
    let shrunk = !frame.bare && place.width / canvas.pixel() < source.width - 1.0;
    canvas.picture_part(&field.picture(shrunk), source, place);
    if !frame.bare {
        camera.viewport.draw_grid(canvas, SIZE, place);
    }
}

fn places(canvas: &Canvas, frame: &Frame, count: usize) -> Vec<Rect> {
    if frame.bare {
        let (side, columns) = (SIDE as f32, (frame.stage.width / SIDE as f32) as usize);
        let at = |n: usize| {
            Rect::new((n % columns) as f32 * side, (n / columns) as f32 * side, side, side)
        };
        return (0..count).map(at).collect();
    }
    let tiles = frame.stage.tiles(count, 1.0, LABEL, GAP);
    tiles.into_iter().map(|tile| canvas.fit_pixels(SIZE, tile.split_top(LABEL).1)).collect()
}

/// The name and the count above a panel, and a verdict on it.
fn draw_label(
    canvas: &mut Canvas,
    place: Rect,
    name: &str,
    finding: &Finding,
    plot: Plot,
    ink: Color,
) {
    let line = Rect { y: place.y - 24.0, height: 22.0, ..place };
    let size = (place.width / 12.0).clamp(10.0, 15.0).floor();
    let name_style = TextStyle::new(size, ink).bold().within(line.width);
    canvas.text(name, line.at(0.0, 0.5), name_style);
    if let Some((hit, expected)) = finding.counts {
        let (hit, expected) = (grouped(hit.into()), grouped(expected.round() as u64));
        let unit = if plot == Plot::Stars { "lit" } else { "cells" };
        let style = TextStyle::new(size - 2.0, theme::MUTED).right();
        let room = line.width - name_style.width(name) - 4.0;
        let counts =
            [format!("{hit} {unit}, {expected} expected"), format!("{hit} / {expected}"), hit];
        if let Some(counts) = counts.iter().find(|counts| style.width(counts) <= room) {
            canvas.text(counts, line.at(1.0, 0.5), style);
        }
    }
    let (corner, words) = (place.at(1.0, 0.0), finding.verdict.words());
    match finding.verdict {
        Verdict::Suspect => {
            canvas.outline(place.inset(-2.0), 2.0, 2.0, theme::CONFLICT);
            draw_tag(canvas, corner, words, theme::CONFLICT, theme::BACKGROUND);
        }
        Verdict::NoFlawFound if place.width > 110.0 => {
            draw_tag(canvas, corner, words, theme::SURFACE, theme::MUTED);
        }
        _ => {}
    }
}

/// A word on a plate, just inside `top_right`.
fn draw_tag(canvas: &mut Canvas, top_right: Point, text: &str, plate: Color, ink: Color) {
    let style = TextStyle::new(12.0, ink).bold().centered();
    let width = style.width(text) + 12.0;
    let tag = Rect::new(top_right.x - width - 5.0, top_right.y + 5.0, width, 20.0);
    canvas.rounded_rect(tag, 5.0, plate);
    canvas.text(text, tag.center(), style);
}
