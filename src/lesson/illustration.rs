//! A picture among a page's words.

use std::cell::{OnceCell, RefCell};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::canvas::{Color, Picture, theme};
use crate::error::excerpt;
use crate::{Error, Result, platform};

/// A larger picture is shrunk as it is read. No screen would show the difference.
const LONGEST_SIDE: u32 = 2000;
/// Marp's words for where a picture goes.
const PLACEMENTS: [&str; 8] = ["bg", "left", "right", "fit", "contain", "cover", "auto", "center"];

#[derive(Debug, Default)]
pub struct Illustration {
    /// Its file's name, relative to the lesson.
    pub name: String,
    /// What it shows.
    pub words: String,
    pub width: Option<Length>,
    pub height: Option<Length>,
    pub line: usize,
    /// Set once its file has been tried.
    picture: OnceCell<Option<Picture>>,
    /// As it was last drawn, with the factor by which that is smaller.
    shrunk: RefCell<Option<(u32, Picture)>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Pixels(f32),
    /// Of the room that there is.
    Share(f32),
}

impl Length {
    fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.parse().ok().filter(|it| (1.0..=10_000.0).contains(it));
        match text.strip_suffix('%') {
            Some(percent) => number(percent).map(|it: f32| Self::Share(it / 100.0)),
            None => number(text.trim_end_matches("px")).map(Self::Pixels),
        }
    }

    pub fn within(self, room: f32) -> f32 {
        match self {
            Self::Pixels(pixels) => pixels,
            Self::Share(share) => share * room,
        }
    }
}

impl Illustration {
    /// `label` may give a size, as Marp's `w:300 a tree` and Obsidian's `a tree|300` do.
    pub fn new(address: &str, label: &str, line: usize) -> Self {
        let mut picture = Self { name: file_name(address), line, ..Self::default() };
        let (before, after) = label.rsplit_once('|').unwrap_or((label, ""));
        picture.width = after.split('x').next().and_then(Length::parse);
        let label = if picture.width.is_some() { before } else { label.trim_start_matches('|') };

        let is_background = label.split(' ').any(|word| word == "bg");
        let mut words = Vec::new();
        for word in label.split_whitespace() {
            let (key, value) = word.split_once(':').unwrap_or((word, ""));
            match (key, Length::parse(value)) {
                ("w" | "width", Some(width)) => picture.width = Some(width),
                ("h" | "height", Some(height)) => picture.height = Some(height),
                _ if is_background && (PLACEMENTS.contains(&key) || key.ends_with('%')) => {}
                _ => words.push(word),
            }
        }
        Self { words: words.join(" "), ..picture }
    }

    pub fn is_remote(&self) -> bool {
        self.name.contains("://") || self.name.starts_with("//")
    }

    /// Whether its bytes stand in the Markdown itself, as some editors paste them.
    pub fn is_embedded(&self) -> bool {
        self.name.starts_with("data:")
    }

    /// What stands in its place, if it cannot be shown.
    pub fn label(&self) -> &str {
        match self.words.as_str() {
            "" if self.is_embedded() => "a picture",
            "" => &self.name,
            words => words,
        }
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.picture.get()?.as_ref()
    }

    /// For a place that is `pixels` wide. Shrinking a photo anew for each frame would be slow.
    pub fn picture_for(&self, pixels: f32) -> Option<Picture> {
        let (whole, mut shrunk) = (self.picture()?, self.shrunk.borrow_mut());
        let factor = (whole.size().width as f32 / pixels.max(1.0)) as u32;
        if factor < 2 {
            return Some(whole.clone());
        }
        shrunk.take_if(|(earlier, _)| *earlier != factor);
        Some(shrunk.get_or_insert_with(|| (factor, whole.shrunk(factor))).1.clone())
    }

    /// Reads its file. It fails at most once, and not while a browser is fetching that.
    pub fn load(&self) -> Result {
        if self.picture.get().is_some() {
            return Ok(());
        }
        let picture = self.read().map(|picture| on_a_ground(reduced(picture)));
        if picture.is_err() && platform::files_awaited() {
            return Ok(());
        }
        self.picture.get_or_init(|| picture.clone().ok());
        picture.map(drop)
    }

    fn read(&self) -> Result<Picture> {
        platform::check_time_budget()?;
        if self.is_embedded() {
            let digits = self.name.split_once(";base64,").map_or("", |(_, digits)| digits);
            let bytes = BASE64_STANDARD.decode(digits).unwrap_or_default();
            Picture::decode_png(&bytes)
        } else if self.is_remote() {
            Err(Error::new(format!(
                "the picture {} is shown as a link, since a lesson fetches nothing from the web; \
                 save it beside the lesson",
                excerpt(&self.name)
            )))
        } else {
            Picture::open(&self.name)
        }
    }
}

/// An address spells a space as `%20`, and may end in `?raw=true` or `#center`.
fn file_name(address: &str) -> String {
    if address.contains("://") || address.starts_with("data:") {
        return address.to_owned();
    }
    let path = address.split(['?', '#']).next().unwrap_or_default().trim_start_matches("./");
    let query = path.replace('+', "%2B").replace('&', "%26").replace('=', "%3D");
    form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name).collect()
}

fn reduced(picture: Picture) -> Picture {
    match picture.size().width.max(picture.size().height).div_ceil(LONGEST_SIDE) {
        0 | 1 => picture,
        factor => picture.shrunk(factor),
    }
}

/// A diagram in black on nothing would vanish in the dark theme, and one in white in the light one.
fn on_a_ground(picture: Picture) -> Picture {
    /// Of 255. A picture that is lighter than this on the whole was made for a dark page.
    const VERY_LIGHT: u64 = 235;
    if picture.is_opaque() {
        return picture;
    }
    let (mut light, mut ink) = (0, 0);
    for &[red, green, blue, opacity] in picture.pixels() {
        light += u64::from(red.min(green).min(blue)) * u64::from(opacity);
        ink += u64::from(opacity);
    }
    let ground = if light > VERY_LIGHT * ink { theme::SURFACE } else { Color::WHITE };
    Picture::from_fn(picture.size(), |x, y| {
        let [red, green, blue, opacity] = picture.get(x, y).unwrap_or(ground).channels();
        ground.mix(Color::rgb(red, green, blue), f32::from(opacity) / 255.0)
    })
}
