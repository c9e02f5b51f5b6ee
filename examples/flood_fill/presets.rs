//! The built-in pictures.

use kineograph::fill::Pixel;
use kineograph::random::{Generator, Seed};
use kineograph::{Color, Error, Picture, Point, Result, Size};

pub const NAMES: [&str; 5] = ["ring", "maze", "spiral", "diagonal", "blank"];
const SIZE: Size = Size::new(200, 200);
const GROUND: Color = Color::hex(0x3B4656);
pub const WALL: Color = Color::hex(0x0B0D10);

/// The picture called `name`, and a good place to start filling it.
pub fn preset(name: &str) -> Result<(Picture, Pixel)> {
    let walls = |wall: &dyn Fn(u32, u32) -> bool| {
        Picture::from_fn(SIZE, |x, y| if wall(x, y) { WALL } else { GROUND })
    };
    let (picture, x, y) = match name {
        // The post's own pixels: Java's circle is not quite round, and the order depends on it.
        "ring" => (Picture::decode(include_bytes!("../../assets/pictures/ring.png"))?, 50, 50),
        "maze" => (maze()?, 5, 5),
        "spiral" => (walls(&on_spiral), 100, 97),
        // One pixel thin, so its pixels touch only at their corners.
        "diagonal" => (walls(&|x, y| x + y == 199), 50, 50),
        "blank" => (walls(&|_, _| false), 100, 100),
        _ => {
            return Err(Error::new(format!(
                "there is no preset '{name}'; try {}",
                NAMES.join(", ")
            )));
        }
    };
    Ok((picture, Pixel { x, y }))
}

fn on_spiral(x: u32, y: u32) -> bool {
    const PITCH: f32 = 14.0;
    let offset = Point::new(x as f32 - 99.5, y as f32 - 99.5);
    let turn = offset.y.atan2(offset.x) / std::f32::consts::TAU;
    offset.length() > 98.0 || (offset.length() - turn * PITCH).rem_euclid(PITCH) < 3.0
}

/// Digs from room to room at random, going back whenever no new room is next door.
fn maze() -> Result<Picture> {
    const ROOMS: u32 = 18;
    const PITCH: u32 = 11;
    let mut random = Generator::new("java".parse()?, Seed::default())?;
    let mut picture = Picture::new(SIZE, WALL);
    let mut path = vec![(0u32, 0u32)];
    while let Some(&(x, y)) = path.last() {
        let mut beside =
            vec![(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        beside.retain(|&(x, y)| {
            x < ROOMS && y < ROOMS && picture.get(x * PITCH + 2, y * PITCH + 2) == Some(WALL)
        });
        if beside.is_empty() {
            path.pop();
            continue;
        }
        let next = beside[random.kind().coordinate(random.output(), beside.len() as u32) as usize];
        let span = |a: u32, b: u32| a.min(b) * PITCH + 2..(a.max(b) + 1) * PITCH;
        span(y, next.1).for_each(|y| span(x, next.0).for_each(|x| picture.set(x, y, GROUND)));
        path.push(next);
    }
    Ok(picture)
}
