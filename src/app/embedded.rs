//! Inside another page, a gesture may be meant for that page. The player takes only those that it
//! has a use for, and finds that out by trying them.

use super::events::Grab;
use super::{App, Event};
use crate::canvas::{Action, Hotspot, Point, Shape};
use crate::scene::{Input, Key, Response};

/// Something that would scroll the page around the player, or move its focus. Positions are in
/// device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A notch of the wheel over a point: a positive amount is away from the user.
    Wheel(Point, f32),
    /// A finger went down at the first point, and has got as far as the second.
    Swipe(Point, Point),
    Key(Key),
}

impl Gesture {
    /// Reads what assets/web/input.js writes, such as `swipe 10 20 10 40`.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
        let numbers: Vec<f32> = rest.split(' ').filter_map(|word| word.parse().ok()).collect();
        Some(match (kind, &numbers[..]) {
            ("wheel", &[x, y, amount]) => Self::Wheel(Point::new(x, y), amount),
            ("swipe", &[x, y, to_x, to_y]) => Self::Swipe(Point::new(x, y), Point::new(to_x, to_y)),
            ("Tab", _) => Self::Key(Key::Tab),
            ("PageUp", _) => Self::Key(Key::PageUp),
            ("PageDown", _) => Self::Key(Key::PageDown),
            _ => return None,
        })
    }
}

impl App {
    /// Acts on `gesture` if there is a use for it, and returns whether there was. The rest of a
    /// swipe that is taken comes as ordinary events.
    pub fn take(&mut self, gesture: Gesture) -> bool {
        match gesture {
            Gesture::Key(key) => self.is_changed_by([Event::Input(Input::Key(key))]),
            Gesture::Wheel(at, amount) => {
                self.is_in_hand && self.is_changed_by([Event::Move(at), Event::Wheel(amount)])
            }
            Gesture::Swipe(from, to) => {
                let was_in_hand = self.is_in_hand;
                let is_taken = self.try_swipe(from, to);
                if !is_taken {
                    self.event(Event::Leave);
                    self.is_in_hand = was_in_hand;
                }
                is_taken
            }
        }
    }

    fn try_swipe(&mut self, from: Point, to: Point) -> bool {
        let is_sideways = (to.x - from.x).abs() > 2.0 * (to.y - from.y).abs();
        let is_on_bar =
            matches!(self.hotspot(from, false), Some(Hotspot { action: Action::Scrub, .. }));
        // Up and down belong to the page, until the user has taken the player in hand.
        if !is_sideways && (is_on_bar || !self.is_in_hand) {
            return false;
        }
        if self.is_changed_by([Event::Press(from), Event::Move(to)]) || is_on_bar {
            return true;
        }
        match self.grab {
            // A scene may do nothing until the finger is lifted, as in a throw.
            Some(Grab::Stage { .. }) => {
                let release = Input::Release(self.on_stage(from), self.on_stage(to));
                matches!(self.answer_to(&release), Response::Run(_))
            }
            // Or until the finger has left the cell that it began in.
            Some(Grab::Page { target: Some(_), .. }) => is_sideways && self.region(from).0,
            Some(Grab::Slider { .. }) => true,
            _ => false,
        }
    }

    fn is_changed_by(&mut self, events: impl IntoIterator<Item = Event>) -> bool {
        // A command would clear a message, which is not what it was given for.
        self.toast = None;
        let before = self.appearance();
        events.into_iter().for_each(|event| self.event(event));
        self.appearance() != before
    }

    /// What is on screen, but for what merely follows the pointer.
    fn appearance(&mut self) -> Vec<Shape> {
        let Some(screen) = &self.screen else { return Vec::new() };
        let (size, dpi_scale, pointer) = (screen.size, screen.dpi_scale, self.pointer.take());
        let canvas = self.draw(size, dpi_scale);
        self.pointer = pointer;
        canvas.shapes
    }
}
