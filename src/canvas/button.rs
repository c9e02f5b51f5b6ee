//! Buttons, and the record of where a click does what.

use std::rc::Rc;

use super::{Canvas, Color, Picture, Point, Rect, Size, TextStyle, theme};

/// A button that runs a command, just as typing it in the console would.
#[derive(Clone, Debug)]
pub struct Button {
    pub(crate) label: String,
    pub(crate) action: Action,
    pub(crate) selected: bool,
    pub(crate) enabled: bool,
    swatch: Option<Color>,
}

/// Groups of buttons under headings.
pub(crate) type Menu = Rc<Vec<(String, Vec<Button>)>>;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Run(String),
    /// As `Run`, and a menu stays open.
    Toggle(String),
    Open(Menu),
    /// The commands for a turn of the wheel up and down.
    Wheel(String, String),
    Scrub,
    /// The slider of the option with this name. Its track is in device pixels.
    Slide {
        name: &'static str,
        track: Rect,
    },
    /// Starts typing in that option's field.
    Type(&'static str),
    ChooseFile(&'static str),
    /// Scrolls the panel by this much.
    Reveal(f32),
    /// Opens this address in the user's browser. It is no command, so that only a click can do it.
    Visit(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Hotspot {
    /// In device pixels.
    pub rect: Rect,
    pub action: Action,
}

const LABEL: TextStyle = TextStyle::new(14.0, theme::TEXT);
const PADDING: f32 = 10.0;
const CHEVRON: f32 = 16.0;
const GAP: f32 = 6.0;

impl Button {
    pub(crate) const HEIGHT: f32 = 30.0;

    /// A button that says `label` and runs `command`.
    pub fn new(label: impl Into<String>, command: impl Into<String>) -> Self {
        let action = Action::Run(command.into());
        Self { label: label.into(), action, selected: false, enabled: true, swatch: None }
    }

    /// A button that offers more buttons, in groups under headings.
    pub fn menu(label: impl Into<String>, groups: Vec<(String, Vec<Self>)>) -> Self {
        Self { action: Action::Open(Rc::new(groups)), ..Self::new(label, "") }
    }

    /// A patch of colour that runs `command`.
    pub fn swatch(color: Color, command: impl Into<String>) -> Self {
        Self { swatch: Some(color), ..Self::new("", command) }
    }

    /// Marked as the current choice, if `selected`.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// One of several switches in a menu, which stays open when it is pressed.
    pub fn toggle(self) -> Self {
        match self.action {
            Action::Run(command) => Self { action: Action::Toggle(command), ..self },
            _ => self,
        }
    }

    /// Dimmed and deaf to clicks, unless `enabled`.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn width(&self) -> f32 {
        let chevron = if matches!(self.action, Action::Open(_)) { CHEVRON } else { 0.0 };
        (LABEL.width(&self.label) + 2.0 * PADDING + chevron).ceil().max(Self::HEIGHT)
    }

    /// Where each button goes when they wrap into rows from the top of `area`.
    pub(crate) fn flow(buttons: &[Self], area: Rect) -> Vec<Rect> {
        let mut pen = area.corner();
        let place = |button: &Self| {
            let width = button.width().min(area.width);
            if pen.x + width > area.right() + 0.5 {
                pen = Point::new(area.x, pen.y + Self::HEIGHT + GAP);
            }
            pen.x += width + GAP;
            Rect::new(pen.x - width - GAP, pen.y, width, Self::HEIGHT)
        };
        buttons.iter().map(place).collect()
    }
}

impl Canvas {
    /// What a click runs, for each place that has been drawn so far.
    #[doc(hidden)]
    pub fn commands_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.hotspots.iter_mut().filter_map(|hotspot| match &mut hotspot.action {
            Action::Run(command) => Some(command),
            _ => None,
        })
    }

    /// Makes a click in `rect` run `command`.
    pub fn on_click(&mut self, rect: Rect, command: impl Into<String>) {
        self.hotspot(rect, Action::Run(command.into()));
    }

    /// Makes a turn of the wheel over `rect` run the command `up`, or the command `down`.
    pub(crate) fn on_wheel(&mut self, rect: Rect, up: impl Into<String>, down: impl Into<String>) {
        self.hotspot(rect, Action::Wheel(up.into(), down.into()));
    }

    pub(crate) fn hotspot(&mut self, rect: Rect, action: Action) {
        self.hotspots.push(Hotspot { rect: self.transform.rect(rect), action });
    }

    /// A paint is drawn as a pixel, which no theme changes.
    pub(crate) fn swatch(&mut self, rect: Rect, color: Color) {
        self.picture(&Picture::new(Size::new(1, 1), color), rect);
    }

    pub(crate) fn button(&mut self, rect: Rect, button: &Button) {
        if self.hides_buttons {
            return;
        }
        let lift = if button.enabled && self.hovers(rect) { 0.16 } else { 0.0 };
        let (fill, ink) = match (button.enabled, button.selected) {
            (false, _) => (theme::SURFACE, theme::MUTED.faded(0.55)),
            (true, true) => (theme::ACCENT, theme::BACKGROUND),
            (true, false) => (theme::LINE.mix(theme::SURFACE, 0.3), theme::TEXT),
        };
        if let Some(color) = button.swatch {
            let ring = if button.selected { theme::TEXT } else { theme::LINE };
            self.outline(rect, 7.0, 2.0, ring.mix(theme::TEXT, lift));
            self.swatch(rect.inset(5.0), color);
        } else {
            self.rounded_rect(rect, 6.0, fill.mix(theme::TEXT, lift));
        }
        let mut label = rect;
        if matches!(button.action, Action::Open(_)) {
            label.width -= CHEVRON;
            let mark = Rect::around(Point::new(rect.right() - 14.0, rect.center().y), 8.0, 4.0);
            self.chevron(mark, ink);
        }
        let style = TextStyle::new(14.0, ink).centered().within(label.width - 6.0);
        let style = if button.selected { style.bold() } else { style };
        self.text(&button.label, label.center(), style);
        if button.enabled {
            self.hotspot(rect, button.action.clone());
        }
    }
}
