//! Paint spreading from a point, in three ways: `cargo run --example flood_fill`
//!
//! Each fill starts with one pixel waiting, and is called again and again until none is left.
//! Change a line and run it again. With `pop_back` for `pop_front` in `queue`, the paint runs off
//! in one direction instead of spreading evenly.

use fill::{Fill, Method};
use kineograph::Color;
use mask::Pixel;

/// The pixel that has waited longest goes first.
fn queue(fill: &mut Fill) {
    let Some(pixel) = fill.waiting.pop_front() else { return };

    // The fill stops at another colour, at its own paint, and at the edge of the picture.
    if !fill.has_old_color(pixel) {
        return;
    }
    fill.paint(pixel);

    // Every neighbour joins the queue, and is tested when its turn comes.
    for &(across, down) in fill.directions() {
        fill.waiting.push_back(pixel.moved(across, down));
    }
}

/// The newest pixel goes first. A pixel is tested before it joins, so it joins only once.
fn stack(fill: &mut Fill) {
    let Some(pixel) = fill.waiting.pop_back() else { return };
    fill.paint(pixel);
    for &(across, down) in fill.directions() {
        let next = pixel.moved(across, down);
        if fill.has_old_color(next) {
            fill.claim(next);
            fill.waiting.push_back(next);
        }
    }
}

/// Paints a whole run of a row, and remembers one pixel of each run above and below it.
fn scanline(fill: &mut Fill) {
    let Some(mut pixel) = fill.waiting.pop_back() else { return };
    if !fill.has_old_color(pixel) {
        return;
    }
    while fill.has_old_color(pixel.moved(-1, 0)) {
        pixel = pixel.moved(-1, 0);
    }
    let mut in_run = [false, false];
    if fill.joins_corners() {
        look_up_and_down(fill, pixel.moved(-1, 0), &mut in_run);
    }
    loop {
        fill.paint(pixel);
        look_up_and_down(fill, pixel, &mut in_run);
        pixel = pixel.moved(1, 0);
        if !fill.has_old_color(pixel) {
            break;
        }
    }
    if fill.joins_corners() {
        look_up_and_down(fill, pixel, &mut in_run);
    }
}

/// The pixel above `pixel`, and the one below, each has to wait if a run starts there.
#[inline]
fn look_up_and_down(fill: &mut Fill, pixel: Pixel, in_run: &mut [bool; 2]) {
    for side in 0..2 {
        let beside = pixel.moved(0, [-1, 1][side]);
        let is_open = fill.has_old_color(beside);
        if is_open && !in_run[side] {
            fill.waiting.push_back(beside);
        }
        in_run[side] = is_open;
    }
}

const METHODS: [Method; 3] =
    [Method::new("queue", queue), Method::new("stack", stack), Method::new("scanline", scanline)];
/// Where the fill starts, on the ring and on a user's picture that is large enough.
const START: Pixel = Pixel { x: 50, y: 50 };
const PAINT: Color = Color::hex(0xFFFF00);

fn main() -> std::process::ExitCode {
    kineograph::run::<FloodFill>()
}

// What a fill works on.
mod fill;
mod mask;
mod painting;
mod presets;
// Fills under way, a pixel at a time.
mod filler;
mod run;
mod settings;
// The scene, and what the user can do to it.
mod camera;
mod changes;
mod commands;
mod scene;
// The views.
mod code;
mod history;
mod panel;
mod stage;
#[cfg(test)]
mod tests;

pub use scene::FloodFill;
