//! Fields of pixels.

use std::fmt;
use std::rc::Rc;

use super::{Canvas, Color, PictureTags, Point, Rect, Shape, Size};

/// A field of pixels. Clones share their pixels until one is changed.
#[derive(Clone)]
pub struct Picture {
    size: Size,
    pixels: Rc<Vec<[u8; 4]>>,
    /// The low bytes of a picture with 16 bits a channel, kept so that saving it loses nothing.
    low: Option<Rc<Vec<[u8; 4]>>>,
    /// What its file said, if it came from one.
    tags: Option<Rc<PictureTags>>,
}

/// Two pictures are equal if their pixels are.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels == other.pixels && self.low == other.low
    }
}

impl Eq for Picture {}

impl Picture {
    /// A picture all of one colour.
    pub fn new(size: Size, color: Color) -> Self {
        Self::from_pixels(size, vec![color.0; size.area()])
    }

    /// A picture whose pixel `(x, y)` is `color(x, y)`.
    pub fn from_fn(size: Size, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let mut pixels = Vec::with_capacity(size.area());
        for y in 0..size.height {
            pixels.extend((0..size.width).map(|x| color(x, y).0));
        }
        Self::from_pixels(size, pixels)
    }

    /// A picture from an index into `palette` for each pixel, row by row. Where an index is
    /// missing or past the palette, the pixel is transparent.
    pub fn from_palette(size: Size, palette: &[Color], indices: &[u8]) -> Self {
        let table: [_; 256] = std::array::from_fn(|i| palette.get(i).map_or([0; 4], |c| c.0));
        let mut pixels: Vec<_> = indices.iter().map(|&index| table[usize::from(index)]).collect();
        pixels.resize(size.area(), [0; 4]);
        Self::from_pixels(size, pixels)
    }

    pub(crate) fn from_pixels(size: Size, pixels: Vec<[u8; 4]>) -> Self {
        debug_assert_eq!(pixels.len(), size.area());
        Self { size, pixels: Rc::new(pixels), low: None, tags: None }
    }

    pub(crate) fn with_low_bytes(self, low: Vec<[u8; 4]>) -> Self {
        Self { low: Some(Rc::new(low)), ..self }
    }

    pub(crate) fn low_bytes(&self) -> Option<&[[u8; 4]]> {
        self.low.as_deref().map(Vec::as_slice)
    }

    pub(crate) fn with_tags(self, tags: PictureTags) -> Self {
        Self { tags: Some(Rc::new(tags)), ..self }
    }

    pub(crate) fn tags(&self) -> Option<&PictureTags> {
        self.tags.as_deref()
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The colour at `(x, y)`, or nothing outside the picture.
    #[inline]
    pub fn get(&self, x: u32, y: u32) -> Option<Color> {
        self.index(x, y).map(|index| Color(self.pixels[index]))
    }

    /// Whether no pixel lets anything show through.
    pub fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == u8::MAX)
    }

    /// Colours `(x, y)`, unless that is outside the picture.
    #[inline]
    pub fn set(&mut self, x: u32, y: u32, color: Color) {
        if let Some(index) = self.index(x, y) {
            Rc::make_mut(&mut self.pixels)[index] = color.0;
            if let Some(low) = &mut self.low {
                Rc::make_mut(low)[index] = color.0;
            }
        }
    }

    /// Colours each pixel whose middle is within `radius` of `center`, as a round pen would.
    pub fn dab(&mut self, center: Point, radius: f32, color: Color) {
        let span =
            |middle: f32, side: u32| (middle - radius) as u32..=side.min((middle + radius) as u32);
        for y in span(center.y, self.size.height) {
            for x in span(center.x, self.size.width) {
                if (Point::new(x as f32 + 0.5, y as f32 + 0.5) - center).length() <= radius {
                    self.set(x, y, color);
                }
            }
        }
    }

    #[inline]
    fn index(&self, x: u32, y: u32) -> Option<usize> {
        let inside = x < self.size.width && y < self.size.height;
        inside.then(|| y as usize * self.size.width as usize + x as usize)
    }

    /// Red, green, blue and opacity, row by row.
    pub(crate) fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// The pixels that show when `source` is stretched over `rect`, and the place that they cover,
    /// which juts out where `source` cuts through a pixel. An export embeds these and no others.
    pub(crate) fn part_shown(&self, source: Rect, rect: Rect) -> Option<(Self, Rect)> {
        let span = |start: f32, end: f32, side: u32| start as u32..(end.ceil() as u32).min(side);
        let columns = span(source.x, source.right(), self.size.width);
        let rows = span(source.y, source.bottom(), self.size.height);
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let size = Size::new(columns.len() as u32, rows.len() as u32);
        let color = |x, y| self.get(columns.start + x, rows.start + y).unwrap_or(Color::BLACK);
        let (across, down) = (rect.width / source.width, rect.height / source.height);
        let place = Rect::new(
            rect.x + (columns.start as f32 - source.x) * across,
            rect.y + (rows.start as f32 - source.y) * down,
            size.width as f32 * across,
            size.height as f32 * down,
        );
        Some((Self::from_fn(size, color), place))
    }

    /// Each block of `factor` by `factor` pixels averaged into one. A colour counts for as much
    /// as it is opaque.
    pub(crate) fn shrunk(&self, factor: u32) -> Self {
        let size = Size::new(self.size.width.div_ceil(factor), self.size.height.div_ceil(factor));
        let (width, factor) = (self.size.width as usize, factor as usize);
        let mut pixels = Vec::with_capacity(size.area());
        for band in self.pixels.chunks(width * factor) {
            let mut columns = vec![[0u32; 4]; width];
            for row in band.chunks(width) {
                for (sum, &[red, green, blue, alpha]) in columns.iter_mut().zip(row) {
                    sum[0] += red as u32 * alpha as u32;
                    sum[1] += green as u32 * alpha as u32;
                    sum[2] += blue as u32 * alpha as u32;
                    sum[3] += alpha as u32;
                }
            }
            for block in columns.chunks(factor) {
                let sum = |channel: usize| block.iter().map(|sum| sum[channel] as f32).sum::<f32>();
                let (opacity, count) = (sum(3), (band.len() / width * block.len()) as f32);
                let mean = |channel| (sum(channel) / opacity + 0.5) as u8;
                pixels.push([mean(0), mean(1), mean(2), (opacity / count + 0.5) as u8]);
            }
        }
        Self::from_pixels(size, pixels)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.size.width, self.size.height)
    }
}

impl Canvas {
    /// Stretches a picture over `rect`.
    pub fn picture(&mut self, picture: &Picture, rect: Rect) {
        self.picture_part(picture, picture.size.rect(), rect);
    }

    /// Stretches the part `source` of a picture, given in its own pixels, over `rect`.
    pub fn picture_part(&mut self, picture: &Picture, mut source: Rect, rect: Rect) {
        let rect = self.transform.rect(rect).rounded();
        let zoom = (rect.width / source.width).min(rect.height / source.height);
        if picture.pixels.is_empty() || !zoom.is_normal() || zoom < 0.0 {
            return;
        }
        let mut picture = picture.clone();
        // Interpolation alone would skip pixels here, and invent patterns in a star field.
        if zoom < 0.5 {
            let factor = (1.0 / zoom).floor().min(Size::MAX_SIDE as f32);
            picture = picture.shrunk(factor as u32);
            let Rect { x, y, width, height } = source;
            source = Rect::new(x / factor, y / factor, width / factor, height / factor);
        }
        let smooth = zoom < 3.0 && (zoom < 0.99 || (zoom - zoom.round()).abs() > 0.004);
        self.shapes.push(Shape::Picture { picture, source, rect, smooth });
    }

    /// The place in the middle of `area` for a picture of `size`: as large as fits, and a whole
    /// number of device pixels to each of its own where that costs little room.
    pub fn fit_pixels(&self, size: Size, area: Rect) -> Rect {
        let whole = size.rect();
        let zoom = (area.width / whole.width).min(area.height / whole.height) / self.pixel();
        let snapped = (zoom + 0.001).floor();
        let zoom = if snapped >= zoom * 0.8 { snapped } else { zoom } * self.pixel();
        let mut rect = Rect::around(area.center(), whole.width * zoom, whole.height * zoom);
        let on_pixel = |edge: f32| (edge / self.pixel()).round() * self.pixel();
        (rect.x, rect.y) = (on_pixel(rect.x), on_pixel(rect.y));
        rect
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_averages_whole_and_partial_blocks() {
        let stripes = Picture::from_fn(Size::new(5, 3), |x, _| Color::hex((x % 2) * 200));
        let small = stripes.shrunk(2);
        assert_eq!(small.size(), Size::new(3, 2));
        assert_eq!((small.get(0, 1), small.get(2, 0)), (Some(Color::hex(100)), Some(Color::BLACK)));
    }

    #[test]
    fn a_transparent_pixel_gives_a_shrunk_picture_no_colour() {
        let colors = [Color::WHITE, Color::hex(0xFF0000).faded(0.0)];
        let stripes = Picture::from_fn(Size::new(2, 2), |x, _| colors[x as usize]);
        assert_eq!(stripes.shrunk(2).get(0, 0), Some(Color::WHITE.faded(0.5)));
    }
}
