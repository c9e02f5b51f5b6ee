//! Each output as a column of bits. A bit that is stuck or soon repeats makes a stripe.

use kineograph::{Canvas, Color, Frame, Rect, TextStyle};

use super::field::{Field, RECENT};

// The panel is black in any theme, so these are not the theme's colours.
const LOW_BITS: Color = Color::hex(0xF0E443);
const HIGH_BITS: Color = Color::hex(0x4999C6);
const LABELS: Color = Color::hex(0xA0A8B4);

pub fn draw(canvas: &mut Canvas, frame: &Frame, place: Rect, field: &Field) {
    let bits = field.first.generator.bits();
    let (margin, plot) = place.split_left(if frame.bare { 0.0 } else { 18.0 });
    let (width, height) = (plot.width / RECENT as f32, plot.height / bits as f32);
    let top = |bit: u32| plot.bottom() - (bit + 1) as f32 * height;
    let outputs: Vec<_> = field.recent().collect();
    for bit in 0..bits {
        // The lowest bits are where simple generators fail, so they stand out.
        let color = if bit < 4 { LOW_BITS } else { HIGH_BITS };
        let mut x = plot.x;
        for run in outputs.chunk_by(|a, b| a.bit(bit) == b.bit(bit)) {
            let length = run.len() as f32 * width;
            if run[0].bit(bit) {
                canvas.rect(Rect::new(x, top(bit), length, height * 0.86), color);
            }
            x += length;
        }
    }
    if !frame.bare {
        let style = TextStyle::new(10.0, LABELS).centered();
        let ends = margin.inset(7.0);
        canvas.text(&(bits - 1).to_string(), ends.at(0.5, 0.0), style);
        canvas.text("0", ends.at(0.5, 1.0), style);
    }
}
