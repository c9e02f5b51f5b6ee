//! What the canvas needs from its page: the clipboard, dropped files and the address bar.

use macroquad::miniquad::conf::Conf;

use crate::Error;
use crate::app::{Activity, App, ClipboardRequest, Event, Gallery, Gesture};
use crate::canvas::Canvas;
use crate::platform::{self, Arrival};
use crate::player::Motion;
use crate::scene::{Input, Scene};

pub use crate::platform::{set_full_screen, show_pointer};

pub const CAN_QUIT: bool = false;
/// A browser limits the size of a history entry.
const MOST_QUERIES: usize = 50;

pub fn prepare(_: &mut Conf) {}

/// miniquad asks the page only once, but the browser's zoom changes the answer.
pub fn dpi_scale() -> f32 {
    platform::pixel_ratio()
}

pub struct Host {
    /// What the address bar was last brought up to date with.
    followed: Whereabouts,
    /// What a screen reader was last given, and when.
    told: Vec<String>,
    told_at: f64,
}

/// Enough to tell cheaply, at each frame, whether the address may have to change.
#[derive(PartialEq)]
struct Whereabouts {
    identity: String,
    /// How many scenes Escape can go back through.
    depth: usize,
    actions: u64,
    paused_at: Option<u64>,
}

impl Whereabouts {
    fn of(app: &App) -> Self {
        let player = &app.player;
        let is_at_rest = player.motion() == Motion::Paused && !player.is_seeking();
        Self {
            identity: player.identity(),
            depth: app.beneath.len(),
            actions: app.actions,
            paused_at: is_at_rest.then_some(player.timeline.step()),
        }
    }
}

impl Host {
    pub fn start(app: &App) -> Self {
        set_title(app);
        // A scene without steps may store what a `do` did, which a reload must not do again.
        if !app.player.has_steps() {
            platform::replace_query(&address(app));
        }
        Self { followed: Whereabouts::of(app), told: Vec::new(), told_at: f64::NEG_INFINITY }
    }

    /// The browser sends its own paste event, with the text.
    pub fn paste_key(&mut self, _: &mut App) {}

    pub fn exchange(&mut self, app: &mut App) {
        match app.clipboard.take() {
            Some(ClipboardRequest::Paste) => platform::request_paste(),
            Some(ClipboardRequest::Copy(text)) => platform::copy(&text),
            None => {}
        }
        while let Some(arrival) = platform::take_arrival() {
            match arrival {
                Arrival::Text(text) => app.paste(text),
                Arrival::File(name) => app.event(Event::Input(Input::Drop(name))),
                Arrival::Refusal(cause) => app.refuse(&Error::new(cause)),
                Arrival::Gesture(text) => {
                    if Gesture::parse(&text).is_some_and(|gesture| app.take(gesture)) {
                        platform::take_gesture();
                    }
                }
                Arrival::PutDown => app.is_in_hand = false,
                Arrival::Windowed => app.is_full_screen = false,
                Arrival::Visit(scene) => self.visit(app, &scene),
            }
        }
        if app.has_just_switched() {
            platform::ignore_second_tap();
        }
        platform::set_typing(app.is_typing());
        self.follow(app);
    }

    /// The browser has gone back or forward to `scene`. Back keeps what Escape keeps.
    fn visit(&mut self, app: &mut App, scene: &str) {
        let scene = if scene.is_empty() { Gallery::NAME } else { scene };
        if app.return_to(scene) {
            set_title(app);
            self.followed = Whereabouts::of(app);
            platform::replace_query(&address(app));
        } else {
            platform::reload();
        }
    }

    /// Keeps the address bar at what reloading the page should show.
    fn follow(&mut self, app: &App) {
        let (before, now) = (&self.followed, Whereabouts::of(app));
        if now.depth > before.depth {
            platform::push_query(&address(app));
        } else if now.depth < before.depth {
            platform::pop_query(&address(app));
        } else if now != *before && now.actions > 0 {
            platform::replace_query(&address(app));
        }
        if now.identity != before.identity {
            set_title(app);
        }
        self.followed = now;
    }

    /// Keeps the caption in the page for a screen reader. While playing it changes only as often
    /// as can be listened to.
    pub fn tell(&mut self, canvas: &Canvas, app: &App) {
        const SECONDS_A_CAPTION: f64 = 5.0;
        let is_due = app.player.motion() == Motion::Paused
            || platform::now() - self.told_at > SECONDS_A_CAPTION;
        if is_due && !app.player.is_seeking() && canvas.story != self.told {
            platform::tell_caption(&canvas.story.join(" "));
            self.told = canvas.story.clone();
            self.told_at = platform::now();
        }
    }

    pub fn frame_took(&mut self, _seconds: f64) {}

    /// A page cannot sleep, so it is told how soon to ask for the next frame.
    pub fn rest(&self, _start: f64, activity: Activity) {
        platform::set_ticking(activity == Activity::Ticking);
    }
}

fn set_title(app: &App) {
    let (player, site) = (&app.player, app.catalog.name());
    let listing = player.scene().listing();
    let title = player.parts.lesson.as_ref().map_or(listing.title, |open| &open.lesson.title);
    match listing.name {
        Gallery::NAME => platform::set_title(site),
        _ => platform::set_title(&format!("{title} · {site}")),
    }
}

/// The query that brings back what the user has made. Each further line is the query of earlier
/// work, which Undo goes back to after a reload.
fn address(app: &App) -> String {
    let player = &app.player;
    let query = match player.scene().listing().name {
        Gallery::NAME => String::new(),
        _ => player.address(),
    };
    let present = [query].into_iter().chain(player.earlier_work()).map(|it| app.with_look(it));
    let all = present.chain(player.before_reload.iter().cloned());
    all.take(MOST_QUERIES).collect::<Vec<_>>().join("\n")
}
