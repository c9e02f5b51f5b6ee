//! The colours around the stage, named by role. The accents stay apart for colour-blind eyes.
//!
//! These are the dark theme's. In the light theme, whatever is drawn in one of them, faded or
//! mixed while drawing, gets that theme's colour for the same role. Any other colour stays as it
//! is, and so do the pixels of a [`Picture`](crate::Picture).

use std::cell::Cell;

use super::Color;

/// Behind everything.
pub const BACKGROUND: Color = Color::hex(0x14171C);
/// Cards, boards and charts.
pub const SURFACE: Color = Color::hex(0x1D222A);
/// Buttons and thin lines.
pub const LINE: Color = Color::hex(0x323A47);
/// Text, and what was given.
pub const TEXT: Color = Color::hex(0xECEFF4);
/// Labels and candidates.
pub const MUTED: Color = Color::hex(0x9AA4B2);
/// What was deduced, and what is selected.
pub const ACCENT: Color = Color::hex(0x56B4E9);
/// Guesses and frontiers.
pub const GUESS: Color = Color::hex(0xF0E442);
/// Conflicts and errors.
pub const CONFLICT: Color = Color::hex(0xF0762B);
/// What is right or finished.
pub const GOOD: Color = Color::hex(0x3DCB9B);
/// A second accent: keywords in code, and the other side of a proof.
pub const VIOLET: Color = Color::hex(0xB49CFF);

/// Each role in the light theme: as an ink, and as a tint. An ink that is dark enough for text
/// would make a muddy tint.
const LIGHT: [(Color, u32, u32); 10] = [
    (BACKGROUND, 0xFFFFFF, 0xFFFFFF),
    (SURFACE, 0xF3F5F8, 0xF3F5F8),
    (LINE, 0xCDD4DE, 0xCDD4DE),
    (TEXT, 0x151A21, 0x151A21),
    (MUTED, 0x495362, 0x5A6575),
    (ACCENT, 0x075A9E, 0x2494F0),
    (GUESS, 0x7D5200, 0xFFC400),
    (CONFLICT, 0xB02A0C, 0xFF5A2B),
    (GOOD, 0x066A49, 0x12C286),
    (VIOLET, 0x6335BD, 0x9466FF),
];
/// A colour that is less opaque than this is a tint.
const LEAST_INK_OPACITY: u8 = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
}

// Only while a canvas is being drawn, so that no step of a scene can depend on it.
thread_local!(static DRAWING_IN: Cell<Theme> = const { Cell::new(Theme::Dark) });

impl Theme {
    /// The one that is being drawn in.
    pub(crate) fn present() -> Self {
        DRAWING_IN.get()
    }

    pub(crate) fn during<T>(self, draw: impl FnOnce() -> T) -> T {
        let outer = DRAWING_IN.replace(self);
        let result = draw();
        DRAWING_IN.set(outer);
        result
    }
}

/// `color` as it appears in the theme that is being drawn.
#[inline]
pub(crate) fn shown(color: Color) -> Color {
    if DRAWING_IN.get() == Theme::Dark {
        return color;
    }
    let [red, green, blue, opacity] = color.channels();
    let Some(&(_, ink, tint)) = LIGHT.iter().find(|role| role.0 == Color::rgb(red, green, blue))
    else {
        return color;
    };
    let [red, green, blue, _] =
        Color::hex(if opacity < LEAST_INK_OPACITY { tint } else { ink }).channels();
    Color([red, green, blue, opacity])
}

/// `color`, made as much darker or lighter as it must be to be read as text on [`SURFACE`].
pub fn readable(color: Color) -> Color {
    /// A little more than the 4.5 that the Web Content Accessibility Guidelines ask for.
    const ENOUGH: f32 = 4.8;
    let mut towards_text = (0..=20).map(|part| color.mix(TEXT, part as f32 / 20.0));
    towards_text.find(|&it| contrast(it, shown(SURFACE)) >= ENOUGH).unwrap_or(TEXT)
}

/// From 1 to 21, as those guidelines define it.
pub(crate) fn contrast(a: Color, b: Color) -> f32 {
    let luminance = |color: Color| {
        let [red, green, blue, _] =
            color.channels().map(|channel| match f32::from(channel) / 255.0 {
                share @ ..=0.04045 => share / 12.92,
                share => ((share + 0.055) / 1.055).powf(2.4),
            });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_that_of_the_guidelines() {
        assert!((contrast(Color::BLACK, Color::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(Color::hex(0x767676), Color::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn only_a_role_changes_with_the_theme_and_only_while_drawing() {
        let red = Color::hex(0xFF0000);
        let [ground, kept, blend] =
            Theme::Light.during(|| [shown(BACKGROUND), shown(red), BACKGROUND.mix(red, 0.5)]);
        assert_eq!([ground, kept, blend], [Color::WHITE, red, Color::hex(0xFF8080)]);
        assert_eq!(shown(BACKGROUND), BACKGROUND);
    }
}
