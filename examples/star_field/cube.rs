//! Three outputs make a point in a cube. RANDU's points lie on 15 planes.

use std::f32::consts::PI;

use kineograph::{Canvas, Color, Frame, Point, Rect};

use super::field::Field;
use super::pairs::plot;

const MOST_POINTS: u64 = 5000;
/// The steps from one edge-on view to the next.
const HALF_TURN: u64 = 500;
/// The panel is black in any theme, so this is not the theme's grey.
const EDGES: Color = Color::hex(0x9AA4B3);
const TILT: f32 = 0.3;

/// How the cube is turned, in radians.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Turn {
    /// From the edge-on view.
    yaw: f32,
    /// From the usual tilt.
    pitch: f32,
    /// Whether the user has taken over from the slow turn.
    pub held: bool,
}

impl Turn {
    pub const EDGE_ON: Self = Self { yaw: 0.0, pitch: 0.0, held: true };

    pub fn drag(&mut self, offset: Point) {
        let pitch = (self.pitch + offset.y * 0.006).clamp(-1.5 - TILT, 1.5 - TILT);
        *self = Self { yaw: self.yaw + offset.x * 0.006, pitch, held: true };
    }
}

/// The points that the outputs of the field's stars make.
pub fn triples(field: &Field) -> impl ExactSizeIterator<Item = [f32; 3]> {
    let mut stream = field.first.clone();
    let count = (field.stars * 2 / 3).min(MOST_POINTS) as usize;
    (0..count).map(move |_| [(); 3].map(|()| stream.fraction() as f32))
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, place: Rect, field: &Field, turn: &mut Turn) {
    if !turn.held {
        // The turn lingers where the planes show.
        let time = ((field.stars % (2 * HALF_TURN)) as f32 + frame.between) * PI / HALF_TURN as f32;
        // At high speed it would only be a blur.
        turn.yaw = if frame.rate > 400.0 { 0.0 } else { time - 0.5 * (2.0 * time).sin() };
    }
    // RANDU's planes are 9x - 6y + z = k. At this yaw the eye looks along them.
    let edge_on = 6f32.atan2(9.0) + (TILT.tan() / 9f32.hypot(6.0)).asin();
    let (sin_yaw, cos_yaw) = (edge_on + turn.yaw).sin_cos();
    let (sin_pitch, cos_pitch) = (TILT + turn.pitch).sin_cos();
    let project = |corner: [f32; 3]| {
        let [x, y, z] = corner.map(|coordinate| coordinate - 0.5);
        let (right, away) = (x * cos_yaw - y * sin_yaw, x * sin_yaw + y * cos_yaw);
        let up = z * cos_pitch + away * sin_pitch;
        (Point::new(0.5 + right * 0.575, 0.5 - up * 0.575), away * cos_pitch - z * sin_pitch)
    };

    let points = triples(field).map(|triple| {
        let (point, depth) = project(triple);
        (point, Color::WHITE.mix(Color::hex(0x2F7FB5), 0.5 + depth))
    });
    plot(canvas, place, points);

    let corner = |bits: u8| {
        let Point { x, y } = project([1, 2, 4].map(|axis| f32::from(bits & axis != 0))).0;
        place.at(x, y)
    };
    for (from, axis) in (0..8).flat_map(|from| [1, 2, 4].map(|axis| (from, axis))) {
        if from & axis == 0 {
            canvas.line(corner(from), corner(from | axis), 1.0, EDGES.faded(0.55));
        }
    }
}
