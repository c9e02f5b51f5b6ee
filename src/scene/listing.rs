//! A scene's names, and how to make one.

use super::{AnyScene, Flag, Help, Options, Scene, Source};
use crate::Result;

/// A scene's place in a gallery: its names, and how to make one. See
/// [`run_gallery`](crate::run_gallery).
#[derive(Clone, Copy)]
pub struct Listing {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) watch: &'static str,
    pub(crate) options: &'static [Flag],
    pub(crate) commands: &'static [Help],
    pub(crate) keys: &'static [Help],
    pub(crate) sights: &'static [Sight],
    pub(crate) shows_code: bool,
    pub(crate) runs_code: bool,
    pub(crate) source: Option<Source>,
    pub(crate) group: &'static str,
    pub(crate) thumbnail: &'static [(&'static str, &'static str)],
    /// Cards for the gallery, in place of the scene's own.
    pub(crate) samples: Option<&'static [Sample]>,
    /// The ending of the files that it opens, wherever they are dropped.
    pub(crate) opens: Option<&'static str>,
    /// The path of the scene's type, such as `my_sketch::Sketch`.
    pub(crate) type_path: fn() -> &'static str,
    pub(crate) build: fn(&Options) -> Result<Box<dyn AnyScene>>,
}

#[cfg_attr(not(feature = "tools"), allow(dead_code, reason = "some is for the gallery"))]
impl Listing {
    /// The listing of the scene `S`.
    pub const fn of<S: Scene>() -> Self {
        Self {
            name: S::NAME,
            title: S::TITLE,
            watch: S::WATCH,
            options: S::OPTIONS,
            commands: S::COMMANDS,
            keys: S::KEYS,
            sights: S::SIGHTS,
            shows_code: S::SHOWS_CODE,
            runs_code: S::RUNS_CODE,
            source: None,
            group: "",
            thumbnail: &[],
            samples: None,
            opens: None,
            type_path: std::any::type_name::<S>,
            build: super::open::<S>,
        }
    }

    /// The name of the scene's type, without its module or its parameters.
    pub(crate) fn type_name(&self) -> &'static str {
        let path = (self.type_path)().split('<').next().unwrap_or_default();
        path.rsplit("::").next().unwrap_or(path)
    }

    /// A scene that gives no name goes by its program's, and one with no title by its type's.
    #[doc(hidden)]
    pub fn named(mut self) -> Self {
        if self.name.is_empty() {
            self.name = (self.type_path)().split("::").next().unwrap_or_default();
        }
        if self.title.is_empty() {
            self.title = self.type_name();
        }
        self
    }

    /// The scenes of one gallery cannot all go by their program's name. So `BouncingBall` goes by
    /// `bouncing_ball`, unless it gives a name.
    pub(crate) fn named_after_its_type(mut self) -> Self {
        if self.name.is_empty() {
            let mut name = String::new();
            for letter in self.type_name().chars() {
                if letter.is_uppercase() && !name.is_empty() {
                    name.push('_');
                }
                name.extend(letter.to_lowercase());
            }
            self.name = name.leak();
        }
        self.named()
    }

    /// With a card in the gallery for each of `samples`, and none for the scene itself.
    #[doc(hidden)]
    pub const fn samples(self, samples: &'static [Sample]) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// A dropped file with this `ending` goes to the scene's option `file`, whatever is open.
    #[doc(hidden)]
    pub const fn opens(self, ending: &'static str) -> Self {
        Self { opens: Some(ending), ..self }
    }

    /// With these options, each a name and a value, for its thumbnail in the gallery. One may be
    /// `step`.
    pub const fn thumbnail(self, options: &'static [(&'static str, &'static str)]) -> Self {
        Self { thumbnail: options, ..self }
    }

    /// With the text of the file that it is written in, which [`Options::source`] then gives
    /// wherever the program is installed.
    pub const fn source(self, source: Source) -> Self {
        Self { source: Some(source), ..self }
    }

    /// Under this heading in the gallery, together with its neighbours that have the same one.
    pub const fn group(self, heading: &'static str) -> Self {
        Self { group: heading, ..self }
    }

    /// Whether the scene has an option of its own called `name`, which hides a shared one.
    pub(crate) fn has_option(&self, name: &str) -> bool {
        self.options.iter().any(|flag| flag.name == name)
    }

    /// Whether the scene has a command of its own called `name`, which hides a shared one.
    pub(crate) fn has_command(&self, name: &str) -> bool {
        self.commands.iter().any(|help| help.name() == name)
    }
}

/// A card in the gallery that opens a scene with options.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// The card's title.
    pub title: &'static str,
    /// A line about it.
    pub words: &'static str,
    /// As a lesson's page has them. `--step` is only for the thumbnail.
    pub options: &'static str,
}

/// Something that is worth seeing in a scene, by name.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub(crate) name: &'static str,
    pub(crate) options: &'static str,
}

impl Sight {
    /// `options` are those of a lesson's page, without the scene's name:
    /// `Sight::new("A long way in", "--seed 7 --step 900 --until 1000")`.
    pub const fn new(name: &'static str, options: &'static str) -> Self {
        Self { name, options }
    }
}
