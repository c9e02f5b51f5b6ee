//! The application, with or without a window: players, the console and exports.

mod catalog;
#[cfg(not(target_arch = "wasm32"))]
mod chooser;
mod commands;
mod controlling;
mod dropping;
#[cfg(any(target_arch = "wasm32", test))]
mod embedded;
mod events;
mod export_panel;
mod exporting;
mod following;
mod gallery;
mod header;
mod opening;
mod output;
mod overlay;
mod prompt;
mod screen;
mod settings;
mod sharing;
mod toast;

pub use catalog::Catalog;
use commands::AppCommand;
#[cfg(any(target_arch = "wasm32", test))]
pub use embedded::Gesture;
pub use events::Event;
use events::Grab;
pub use gallery::Gallery;
pub use output::Output;
use output::Tone;
#[cfg(not(target_arch = "wasm32"))]
pub use output::last_words;
use overlay::Overlay;
use prompt::Prompt;
pub use settings::{Settings, TextScale, ThemeName};
use toast::Toast;

use crate::canvas::{Hotspot, Point, Size, font};
use crate::export::Job;
use crate::platform::{Deadline, files_awaited};
use crate::player::Player;
use crate::player::page::Layout;
use crate::scene::Stage;

/// A second press this soon, in seconds, is the other half of a double click.
const DOUBLE_CLICK: f64 = 0.4;
/// In a full screen the controls go once the pointer has rested for this many seconds.
const POINTER_PATIENCE: f64 = 2.0;

/// How soon the screen will look different without any input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Idle,
    /// Only a clock or a message is running.
    Ticking,
    Animating,
}

/// What the window is asked to do with the clipboard.
pub enum ClipboardRequest {
    Copy(String),
    Paste,
}

/// What the last frame in the window put where.
struct Screen {
    size: Size,
    dpi_scale: f32,
    scale: f32,
    layout: Layout,
    hotspots: Vec<Hotspot>,
    /// The headings and captions in the panel.
    story: Vec<String>,
}

pub struct App {
    pub player: Player,
    pub output: Output,
    pub quit: bool,
    pub clipboard: Option<ClipboardRequest>,
    /// How many things the user has done, any of which may have changed the link.
    pub actions: u64,
    /// The scenes that Escape goes back to, the nearest last.
    pub beneath: Vec<Player>,
    /// Scenes that were left for the gallery, which open again as they were.
    parked: Vec<Player>,
    pub catalog: Catalog,
    pub settings: Settings,
    pub is_full_screen: bool,
    /// Seconds since the pointer last did anything.
    pointer_rest: f64,
    /// The Export panel's, and the export that is under way.
    choices: export_panel::Choices,
    job: Option<Job>,
    prompt: Prompt,
    overlay: Option<Overlay>,
    toast: Option<Toast>,
    /// Nothing until a window has drawn a frame.
    screen: Option<Screen>,
    /// Whether the scene has been given a command since that frame.
    has_obeyed: bool,
    /// In device pixels.
    pointer: Option<Point>,
    grab: Option<Grab>,
    /// Whether the last press was on the stage or beside it, and not on the bar. Only then does a
    /// player inside another page take what would scroll that page.
    pub is_in_hand: bool,
    /// Where a click last changed what is under the pointer, and how many seconds ago.
    last_switch: Option<(Point, f64)>,
    /// When the followed files are next looked at.
    next_look: Deadline,
    /// A command that is run again once the files of the site that it missed have come.
    awaited: Option<String>,
}

impl App {
    pub fn new(player: Player, catalog: Catalog, settings: Settings, output: Output) -> Self {
        let mut app = Self {
            player,
            output,
            quit: false,
            clipboard: None,
            actions: 0,
            beneath: Vec::new(),
            parked: Vec::new(),
            catalog,
            settings,
            is_full_screen: false,
            pointer_rest: 0.0,
            choices: export_panel::Choices::default(),
            job: None,
            prompt: Prompt::default(),
            overlay: None,
            toast: None,
            screen: None,
            has_obeyed: false,
            pointer: None,
            grab: None,
            is_in_hand: false,
            last_switch: None,
            awaited: None,
            next_look: Deadline::after(0.0),
        };
        app.pass_on_warnings();
        app
    }

    /// The size of a window, before the user resizes it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn first_size(&self) -> Size {
        use crate::export::{Format, Framing};
        let framing = Some(if self.settings.bare { Framing::Bare } else { Framing::App });
        let wish = exporting::Wish { framing, ..self.usual_wish(0) };
        self.look(Format::Png, wish).size(&self.present())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn has_usual_size(&self) -> bool {
        self.settings.extent.is_none() && !self.settings.bare
    }

    pub fn hides_controls(&self) -> bool {
        self.is_full_screen
            && self.pointer_rest >= POINTER_PATIENCE
            && self.overlay.is_none()
            && self.grab.is_none()
    }

    /// Lets `seconds` of real time pass.
    pub fn tick(&mut self, seconds: f64) -> Activity {
        self.last_switch = self.last_switch.map(|(place, age)| (place, age + seconds));
        self.last_switch.take_if(|(_, age)| *age > DOUBLE_CLICK);
        self.pointer_rest += seconds;
        let is_hiding_soon = self.is_full_screen && self.pointer_rest < POINTER_PATIENCE;
        self.follow_files();
        let resumed = self.awaited.take_if(|_| !files_awaited());
        if let Some(line) = &resumed
            && let Err(error) = self.command(line)
        {
            self.refuse(&error);
        }
        let had_wish = self.player.has_wish();
        // The scene stands still for the Export panel, but it is not paused: it goes on afterwards.
        let playing = !matches!(self.overlay, Some(Overlay::Export)) && self.player.tick(seconds);
        self.actions += u64::from(had_wish && !self.player.has_wish());
        let timing =
            !self.player.has_steps() && self.player.timeline.scene_mut().pass_time(seconds);
        self.pass_on_warnings();
        self.tell_problem();
        self.toast = self.toast.take().and_then(|toast| toast.after(seconds));
        if let Err(error) = self.player.take_miss().and(self.work_on_export(Deadline::after(0.03)))
        {
            self.refuse(&error);
        }
        // A browser's address follows a command only in the frame after it.
        if playing || self.job.is_some() || resumed.is_some() {
            Activity::Animating
        } else if timing || is_hiding_soon || self.toast.is_some() || self.last_switch.is_some() {
            Activity::Ticking
        } else {
            Activity::Idle
        }
    }

    /// Finishes the long work that a command started, and tells `progress` how far it has got.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn settle(&mut self, mut progress: impl FnMut(String)) -> crate::Result {
        self.player.skip_answer();
        self.player.arrive(|step| progress(format!("step {}", crate::grouped(step))));
        self.player.take_miss()?;
        while let Some(job) = &self.job {
            progress(job.progress());
            self.work_on_export(Deadline::after(0.1))?;
        }
        Ok(())
    }

    fn pass_on_warnings(&mut self) {
        for warning in self.player.timeline.scene_mut().take_warnings() {
            self.warn(&warning);
        }
        let lesson = self.player.parts.lesson.as_ref();
        let mut warnings = lesson.map(|open| open.lesson.take_warnings()).unwrap_or_default();
        let boxes = font::take_unnamed_boxes();
        if !boxes.is_empty() {
            warnings.push(format!("cannot draw {}", font::name_letters(&boxes)));
        }
        warnings.iter().for_each(|warning| self.warn(warning));
        if warnings.len() > 1 {
            self.toast = Some(Toast::new(Tone::Error, &warnings.join("\n")));
        }
    }

    pub fn warn(&mut self, warning: &str) {
        self.output.complain("warning", warning);
        self.toast = Some(Toast::new(Tone::Error, warning));
    }

    /// Tells the user of an error that the program survives.
    pub fn refuse(&mut self, error: &crate::Error) {
        self.output.refuse(error);
        self.toast = Some(Toast::new(Tone::Error, &error.to_string()));
    }

    /// Says on screen that something was done.
    fn announce(&mut self, text: &str) {
        self.output.show(Tone::Plain, text);
        self.toast = Some(Toast::new(Tone::Plain, text));
    }

    #[cfg(test)]
    pub fn stage_on_screen(&self) -> crate::Rect {
        let layout = self.screen.as_ref().expect("a frame has been drawn").layout;
        layout.stage_units.rect(layout.stage)
    }

    #[cfg(test)]
    pub fn hotspots(&self) -> Vec<Hotspot> {
        self.screen.iter().flat_map(|screen| screen.hotspots.clone()).collect()
    }

    fn has_console_stage(&self) -> bool {
        self.player.scene().stage() == Stage::Console
    }

    /// Whether keys go into a line of text.
    #[cfg(target_arch = "wasm32")]
    pub fn is_typing(&self) -> bool {
        self.console_is_open() || self.player.parts.controls.draft.is_some()
    }

    pub fn console_is_open(&self) -> bool {
        match self.overlay {
            Some(Overlay::Console) => true,
            Some(_) => false,
            None => self.has_console_stage(),
        }
    }
}
