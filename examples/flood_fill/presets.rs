//! The built-in pictures.

use kineograph::{Color, Picture, Point, Result, Size};

use super::START;
use super::mask::Pixel;

const SIZE: Size = Size::new(200, 200);
const GROUND: Color = Color::hex(0x3B4656);
pub const WALL: Color = Color::hex(0x0B0D10);

kineograph::choices! {
    pub enum Preset {
        Ring = "ring",
        Maze = "maze",
        Spiral = "spiral",
        Diagonal = "diagonal",
        Blank = "blank",
    }
}

impl Preset {
    pub fn picture(self) -> Result<Picture> {
        let walls = |is_wall: fn(u32, u32) -> bool| {
            Ok(Picture::from_fn(SIZE, |x, y| if is_wall(x, y) { WALL } else { GROUND }))
        };
        match self {
            // The post's own pixels: Java's circle is not quite round, and the order depends on it.
            Self::Ring => Picture::decode_png(include_bytes!("ring.png")),
            Self::Maze => Picture::decode_png(include_bytes!("maze.png")),
            Self::Spiral => walls(on_spiral),
            // One pixel thin, so its pixels touch only at their corners.
            Self::Diagonal => walls(|x, y| x + y == SIZE.width - 1),
            Self::Blank => walls(|_, _| false),
        }
    }

    /// A good place to start filling it.
    pub fn start(self) -> Pixel {
        match self {
            Self::Ring => START,
            Self::Maze => Pixel { x: 5, y: 5 },
            Self::Spiral => Pixel { x: 100, y: 97 },
            Self::Diagonal => Pixel { x: 50, y: 50 },
            Self::Blank => Pixel { x: 100, y: 100 },
        }
    }
}

fn on_spiral(x: u32, y: u32) -> bool {
    const PITCH: f32 = 14.0;
    let offset = Point::new(x as f32 - 99.5, y as f32 - 99.5);
    let turn = offset.y.atan2(offset.x) / std::f32::consts::TAU;
    offset.length() > 98.0 || (offset.length() - turn * PITCH).rem_euclid(PITCH) < 3.0
}
