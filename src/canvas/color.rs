//! Colours.

use std::fmt;
use std::str::FromStr;

use super::theme;

/// An sRGB colour with an opacity. It reads any CSS colour, such as `red`, `#f00` or
/// `rgb(255 0 0 / 50%)`, and prints as `#RRGGBB`, or as `#RRGGBBAA` unless it is opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub(crate) [u8; 4]);

impl Color {
    /// `#000000`
    pub const BLACK: Self = Self::hex(0x000000);
    /// `#FFFFFF`
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    /// The opaque colour `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The opaque colour with these shares of red, green and blue.
    #[inline]
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 255])
    }

    /// A colour from the colour wheel: 0 is red, 120 green, 240 blue, and 360 red again.
    /// All of them are soft enough to stand beside each other, and beside text.
    pub fn from_hue(degrees: f32) -> Self {
        const MIDDLE: f32 = 160.0;
        const SWING: f32 = 85.0;
        let channel = |peak: f32| (MIDDLE + SWING * (degrees - peak).to_radians().cos()) as u8;
        Self::rgb(channel(0.0), channel(120.0), channel(240.0))
    }

    /// Red, green, blue and opacity.
    #[inline]
    pub const fn channels(self) -> [u8; 4] {
        self.0
    }

    /// Whether it lets nothing show through.
    pub const fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }

    /// This colour with its opacity multiplied by `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity.clamp(0.0, 1.0) + 0.5) as u8])
    }

    /// The colour `share` of the way, from 0 to 1, to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (start, end, share) = (theme::shown(self), theme::shown(other), share.clamp(0.0, 1.0));
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(start.0[channel]), f32::from(end.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }
}

impl FromStr for Color {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A shell takes `#` for a comment, so it may be left out.
        let parsed = color::parse_color(text).or_else(|_| color::parse_color(&format!("#{text}")));
        let parsed = parsed.map_err(|_| "expected a CSS colour, such as red or '#FFCC00'")?;
        Ok(Self(parsed.to_alpha_color::<color::Srgb>().to_rgba8().to_u8_array()))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rgba = u32::from_be_bytes(self.0);
        match self.0 {
            [.., u8::MAX] => write!(f, "#{:06X}", rgba >> 8),
            _ => write!(f, "#{rgba:08X}"),
        }
    }
}
