//! Scenes without their types, so that one player serves them all.

use std::path::PathBuf;
use std::rc::Rc;

use super::notes::{self, Note, Passes};
use super::{Code, Command, Frame, Gesture, Input, Listing, Options, Outcome};
use super::{Progress, Report, Response, Scene, Stage};
use crate::canvas::{Canvas, Panel, Rect, Size};
use crate::{Error, Result};

/// What the player asks of a [`Scene`], in a form that can be boxed.
pub(crate) trait AnyScene {
    fn listing(&self) -> Listing;
    /// What it was opened with.
    fn options(&self) -> &Options;
    fn duplicate(&self) -> Box<dyn AnyScene>;
    /// Takes up to `steps` steps, and returns how many there were to take.
    fn advance(&mut self, steps: u64) -> u64;
    fn draw(&self, canvas: &mut Canvas, frame: &Frame);
    /// Steps a second at this step, with its lingering.
    fn pace(&self) -> f64;
    fn linger(&self) -> f64;
    fn moments(&self) -> Vec<(&'static str, u64)>;
    fn code(&self) -> Option<Code>;
    fn progress(&self) -> Progress;
    fn excerpt(&self) -> Option<u64>;
    fn size(&self) -> Size;
    fn stage(&self) -> Stage;
    fn panel(&self, panel: &mut Panel, frame: &Frame);
    fn report(&self, report: &mut Report);
    fn command(&mut self, command: &Command) -> Result<Outcome>;
    fn input(&self, input: &Input, stage: Rect) -> Response;
    fn link(&self, options: &mut Options);
    fn bytes(&self) -> usize;
    fn starts_paused(&self) -> bool;
    fn pass_time(&mut self, seconds: f64) -> bool;
    fn take_warnings(&mut self) -> Vec<String>;
    fn followed_files(&self) -> Vec<PathBuf>;
    #[cfg(not(target_arch = "wasm32"))]
    fn recording(&self) -> Option<Vec<u8>>;
}

/// A scene, with what the player keeps for it so that the scene need not.
#[derive(Clone)]
struct Opened<S> {
    scene: S,
    options: Rc<Options>,
    /// For a scene whose `step` is shown as its code.
    notes: Option<Notes>,
}

#[derive(Clone, Default)]
struct Notes {
    passes: Passes,
    /// Those of the latest step.
    latest: Vec<Note>,
    /// Whether its steps have lately passed so many that writing each out would be slow.
    are_many: bool,
}

/// A step that passes more notes than this is rehearsed. One with fewer writes them all out.
const MANY_NOTES: u64 = 100;

/// Makes the scene `S` from the options that were given.
pub(crate) fn open<S: Scene>(given: &Options) -> Result<Box<dyn AnyScene>> {
    let options = Options { flags: S::OPTIONS, ..given.clone() };
    let scene = S::new(&options)?;
    // The scene may not have read them all.
    for flag in S::OPTIONS {
        options.present(flag)?;
    }
    let notes = (options.source.is_some() && scene.code().is_none()).then(Default::default);
    Ok(Box::new(Opened { scene, options: Rc::new(Options { patience: None, ..options }), notes }))
}

/// Takes a scene that was made without options.
pub(crate) fn boxed<S: Scene>(scene: S) -> Box<dyn AnyScene> {
    let options = Options { flags: S::OPTIONS, ..Options::default() };
    Box::new(Opened { scene, options: Rc::new(options), notes: None })
}

fn advance(scene: &mut impl Scene, steps: u64) -> u64 {
    let mut taken = 0;
    while taken < steps && scene.progress() != Progress::Finished {
        scene.step();
        taken += 1;
    }
    taken
}

impl<S: Scene> AnyScene for Opened<S> {
    fn listing(&self) -> Listing {
        let listing = Listing::of::<S>().named();
        let (title, watch) = self.scene.headline().unwrap_or((listing.title, listing.watch));
        let name = self.options.name.unwrap_or(listing.name);
        Listing { name, title, watch, source: self.options.source, ..listing }
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn duplicate(&self) -> Box<dyn AnyScene> {
        Box::new(self.clone())
    }

    fn advance(&mut self, steps: u64) -> u64 {
        let scene = &mut self.scene;
        let Some(Notes { passes, latest, are_many }) = self.notes.as_mut().filter(|_| steps > 0)
        else {
            return advance(scene, steps);
        };
        let passed_before = passes.total();
        let taken = passes.count(|| {
            let mut taken = advance(scene, steps - 1);
            let understudy = are_many.then(|| scene.clone());
            let last_step = || taken += advance(scene, 1);
            *latest = match understudy {
                Some(mut copy) => notes::observe_last(|| _ = advance(&mut copy, 1), last_step),
                None => notes::observe(last_step),
            };
            // Which step will be the last is not known beforehand, so its notes are never shown.
            if scene.progress() == Progress::Finished {
                latest.clear();
            }
            taken
        });
        *are_many = passes.total() - passed_before > MANY_NOTES.saturating_mul(taken);
        taken
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        self.scene.draw(canvas, frame);
    }

    fn pace(&self) -> f64 {
        self.scene.pace() / self.linger()
    }

    fn linger(&self) -> f64 {
        Some(self.scene.linger()).filter(|linger| linger.is_normal()).map_or(1.0, f64::abs)
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        self.scene.moments()
    }

    fn code(&self) -> Option<Code> {
        match &self.notes {
            Some(notes) => Code::of_step(&self.listing(), &notes.passes, &notes.latest),
            None => self.scene.code(),
        }
    }

    fn progress(&self) -> Progress {
        self.scene.progress()
    }

    fn excerpt(&self) -> Option<u64> {
        self.scene.excerpt()
    }

    fn size(&self) -> Size {
        self.scene.size()
    }

    fn stage(&self) -> Stage {
        self.scene.stage()
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        self.scene.panel(panel, frame);
    }

    fn report(&self, report: &mut Report) {
        self.scene.report(report);
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        if self.listing().has_command(command.name()) {
            return self.scene.command(command);
        }
        if self.scene.react(Gesture::parse(command)?) {
            Ok(Outcome::edit())
        } else {
            Err(Error::new(format!("this scene has no use for that {}", command.name())))
        }
    }

    fn input(&self, input: &Input, stage: Rect) -> Response {
        match (self.scene.input(input, stage), Gesture::of(input)) {
            (Response::Ignored, Some(gesture)) if self.scene.clone().react(gesture) => {
                Response::run(gesture.command())
            }
            (response, _) => response,
        }
    }

    fn link(&self, options: &mut Options) {
        self.scene.link(options);
    }

    fn bytes(&self) -> usize {
        self.scene.bytes()
    }

    fn starts_paused(&self) -> bool {
        self.scene.starts_paused()
    }

    fn pass_time(&mut self, seconds: f64) -> bool {
        self.scene.pass_time(seconds)
    }

    fn take_warnings(&mut self) -> Vec<String> {
        self.scene.take_warnings()
    }

    fn followed_files(&self) -> Vec<PathBuf> {
        self.scene.followed_files()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn recording(&self) -> Option<Vec<u8>> {
        self.scene.recording()
    }
}
