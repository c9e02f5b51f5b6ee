//! A picture under coats of paint. A coat is a bit a pixel, so even a huge painting clones cheaply.

use std::rc::Rc;

use kineograph::{Color, Error, Pair, Picture, Point, Result, Size};

use super::mask::{Mask, Pixel};
use super::presets::WALL;

/// With more coats than this, looking through them would slow the drawing.
const MOST_COATS: usize = 12;

#[derive(Clone)]
pub struct Painting {
    picture: Picture,
    pub has_transparency: bool,
    /// The latest last.
    coats: Vec<(Rc<Mask>, Color)>,
    /// They guide the fills and show on screen, but are no part of the picture.
    walls: Option<Rc<Mask>>,
}

impl Painting {
    pub fn new(picture: Picture) -> Self {
        Self { has_transparency: !picture.is_opaque(), picture, coats: Vec::new(), walls: None }
    }

    pub fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    pub fn size(&self) -> Size {
        self.picture.size()
    }

    /// The pixel at `x,y`, if the picture has one there.
    pub fn pixel(&self, Pair(x, y): Pair<i64>) -> Result<Pixel> {
        let Size { width, height } = self.size();
        if !((0..width.into()).contains(&x) && (0..height.into()).contains(&y)) {
            return Err(Error::new(format!(
                "{x},{y} is outside the picture, which is {width}x{height}"
            )));
        }
        Ok(Pixel::new(x as u32, y as u32))
    }

    /// The colour of `pixel` on screen.
    #[inline]
    pub fn color(&self, pixel: Pixel) -> Color {
        if self.is_wall(pixel) { WALL } else { self.color_under_walls(pixel) }
    }

    #[inline]
    fn is_wall(&self, pixel: Pixel) -> bool {
        matches!(&self.walls, Some(walls) if walls.contains(pixel))
    }

    #[inline]
    fn color_under_walls(&self, pixel: Pixel) -> Color {
        match self.coats.iter().rfind(|(mask, _)| mask.contains(pixel)) {
            Some(&(_, color)) => color,
            None => self.picture.get(pixel.x.into(), pixel.y.into()).unwrap_or(Color::BLACK),
        }
    }

    /// The pixels that differ from the one at `start` by at most `tolerance` in every channel.
    /// A fully transparent pixel shows no colour, so only its opacity counts.
    ///
    /// A wall stops a fill of any colour. A fill that starts on one paints that wall.
    pub fn alike(&self, start: Pixel, tolerance: u8) -> Mask {
        if let Some(walls) = self.walls.as_deref().filter(|walls| walls.contains(start)) {
            return walls.clone();
        }
        let old = self.color(start).channels();
        let alike = |color: Color| {
            let channels = color.channels();
            let is_near = |channel: usize| channels[channel].abs_diff(old[channel]) <= tolerance;
            let hides_color = (channels[3] == 0) | (old[3] == 0);
            is_near(3) & (hides_color | (is_near(0) & is_near(1) & is_near(2)))
        };
        let is_alike = |at: Pixel| self.picture.get(at.x.into(), at.y.into()).is_some_and(alike);
        let mut mask = Mask::from_fn(self.size(), is_alike);
        for (coat, color) in &self.coats {
            mask.overlay(coat, alike(*color));
        }
        if let Some(walls) = &self.walls {
            mask.overlay(walls, false);
        }
        mask
    }

    pub fn paint(&mut self, pixels: &Mask, color: Color) {
        self.has_transparency |= !color.is_opaque();
        match self.coats.last_mut() {
            Some((last, same)) if *same == color => Rc::make_mut(last).overlay(pixels, true),
            _ => self.coats.push((Rc::new(pixels.clone()), color)),
        }
        if let Some(walls) = &mut self.walls {
            Rc::make_mut(walls).overlay(pixels, false);
        }
        if self.coats.len() > MOST_COATS {
            *self = Self { walls: self.walls.take(), ..Self::new(self.flattened()) };
        }
    }

    /// The picture with every coat on it, and no wall. All other pixels are exactly as they were loaded.
    pub fn flattened(&self) -> Picture {
        let (mut picture, Size { width, height }) = (self.picture.clone(), self.size());
        for pixel in (0..height).flat_map(|y| (0..width).map(move |x| Pixel::new(x, y))) {
            if let Some(&(_, color)) = self.coats.iter().rfind(|(mask, _)| mask.contains(pixel)) {
                picture.set(pixel.x.into(), pixel.y.into(), color);
            }
        }
        picture
    }

    /// Draws a wall through `corners`, thick enough that no fill leaks through it, and gives it.
    pub fn add_wall(&mut self, corners: &[Pixel]) -> Mask {
        let reach = (self.size().width.max(self.size().height) / 400).max(1);
        let point = |pixel: &Pixel| Point::new(pixel.x as f32 + 0.5, pixel.y as f32 + 0.5);
        let mut line = Mask::new(self.size());
        for (from, to) in corners.iter().zip(corners.iter().skip(1).chain(corners.last())) {
            let (from, along) = (point(from), point(to) - point(from));
            let dabs = (along.length() / reach as f32).ceil().max(1.0);
            for at in (0..=dabs as u32).map(|dab| from + along * (dab as f32 / dabs)) {
                let around =
                    |middle: f32| (middle as u32).saturating_sub(reach)..=middle as u32 + reach;
                for y in around(at.y) {
                    for x in around(at.x) {
                        line.insert(Pixel::new(x, y));
                    }
                }
            }
        }
        let walls = self.walls.get_or_insert_with(|| Rc::new(Mask::new(line.size())));
        Rc::make_mut(walls).overlay(&line, true);
        line
    }
}
