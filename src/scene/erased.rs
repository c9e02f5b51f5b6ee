//! Scenes without their types, so that one player serves them all.

use super::live::Live;
use super::{Command, Flag, Frame, Help, Input, Options, Outcome};
use super::{Progress, Report, Response, Scene, Stage};
use crate::Result;
use crate::canvas::{Canvas, Panel, Rect, Size};

/// A scene's place in a gallery: its names, and how to make one.
#[derive(Clone, Copy)]
pub struct Listing {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) watch: &'static str,
    pub(crate) options: &'static [Flag],
    pub(crate) commands: &'static [Help],
    pub(crate) keys: &'static [Help],
    pub(crate) thumbnail: &'static [(&'static str, &'static str)],
    pub(crate) build: fn(&Options) -> Result<Box<dyn AnyScene>>,
}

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
            thumbnail: &[],
            build: |options| Ok(Box::new(S::new(options)?)),
        }
    }

    /// With these options, each a name and a value, for its thumbnail in the gallery.
    pub const fn thumbnail(self, options: &'static [(&'static str, &'static str)]) -> Self {
        Self { thumbnail: options, ..self }
    }
}

/// Declares methods of `AnyScene` that only pass the call on to `Scene`.
macro_rules! any_scene {
    ($(fn $name:ident(&self $(, $argument:ident: $kind:ty)*) $(-> $result:ty)?;)*) => {
        pub(crate) trait AnyScene {
            fn listing(&self) -> Listing;
            fn duplicate(&self) -> Box<dyn AnyScene>;
            /// Takes up to `steps` steps, and returns how many there were to take.
            fn advance(&mut self, steps: u64) -> u64;
            fn run(&mut self, command: &Command) -> Result<Outcome>;
            fn as_live(&mut self) -> Option<&mut dyn Live>;
            $(fn $name(&self $(, $argument: $kind)*) $(-> $result)?;)*
        }

        impl<S: Scene> AnyScene for S {
            fn listing(&self) -> Listing {
                Listing::of::<S>()
            }

            fn duplicate(&self) -> Box<dyn AnyScene> {
                Box::new(self.clone())
            }

            fn advance(&mut self, steps: u64) -> u64 {
                let mut taken = 0;
                while taken < steps && Scene::progress(self) != Progress::Finished {
                    self.step();
                    taken += 1;
                }
                taken
            }

            fn run(&mut self, command: &Command) -> Result<Outcome> {
                self.command(command)
            }

            fn as_live(&mut self) -> Option<&mut dyn Live> {
                self.live()
            }

            $(fn $name(&self $(, $argument: $kind)*) $(-> $result)? {
                Scene::$name(self $(, $argument)*)
            })*
        }
    };
}

any_scene! {
    fn draw(&self, canvas: &mut Canvas, frame: &Frame);
    fn pace(&self) -> f64;
    fn progress(&self) -> Progress;
    fn size(&self) -> Size;
    fn stage(&self) -> Stage;
    fn panel(&self, panel: &mut Panel, frame: &Frame);
    fn report(&self, report: &mut Report);
    fn input(&self, input: &Input, stage: Rect) -> Response;
    fn link(&self, options: &mut Options);
    fn bytes(&self) -> usize;
}
