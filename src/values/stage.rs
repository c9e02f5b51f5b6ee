//! Draws the stage: a card in each seat, and a line on what has none.

use super::card::{self, Company};
use super::easel::Easel;
use super::plan::{Cast, Choices, Plan, RoleNumber};
use super::profile::Outline;
use super::seating::{self, Seat};
use super::{Snapshot, ViewKind};
use crate::canvas::Action;
use crate::platform::Orderable;
use crate::{Canvas, Frame, Point, Rect, TextStyle, theme};

const FOOTER_HEIGHT: f32 = 24.0;
/// A lower stage has no room for a footer.
const LOWEST_WITH_FOOTER: f32 = 150.0;
const MOST_IN_A_MENU: usize = 6;

/// One picture of the stage.
pub struct Showing<'a> {
    pub now: &'a Snapshot,
    /// The step that it is reached from.
    pub before: &'a Snapshot,
    pub frame: &'a Frame,
    pub choices: &'a Choices,
    /// Whether views can be changed, and their parts asked about, by touch.
    pub is_interactive: bool,
}

impl Plan {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, showing: &Showing) {
        if !(area.width >= 1.0 && area.height >= 1.0) {
            return;
        }
        let kinds = self.kinds(showing.choices);
        let seats = seating::seats(self, &kinds, showing.choices);
        let (now, before) = (self.cast(showing.now), self.cast(showing.before));
        let mut easel = Easel::new(canvas, showing.frame, showing.is_interactive);
        let company = Company { plan: self, kinds: &kinds, now: &now, before: &before };

        let is_hidden = |&role: &RoleNumber| {
            let is_by_hand = self.roles[role].chosen(showing.choices).is_some();
            let has_picture = self.roles[role].profile.outline != Outline::Single;
            showing.is_interactive && kinds[role] == ViewKind::Hidden && (is_by_hand || has_picture)
        };
        let hidden: Vec<_> = (0..kinds.len()).filter(is_hidden).collect();
        let mut places = seating::places(self, &seats, area);
        let is_crowded = places.len() < seats.len() || seats.iter().any(|seat| seat.is_shared);
        let has_footer = (is_crowded || !hidden.is_empty()) && !showing.frame.bare;
        let (above, footer) = area.split_top(area.height - FOOTER_HEIGHT);
        if has_footer && area.height >= LOWEST_WITH_FOOTER {
            places = seating::places(self, &seats, above);
            draw_footer(
                &mut easel,
                footer,
                &company,
                &unseated(&seats, places.len(), &now),
                &hidden,
            );
        }

        for (seat, &place) in seats.iter().zip(&places) {
            easel.view += 1;
            match seat.occupant(&now) {
                Some(exhibit) => card::draw(&mut easel, place, exhibit, &company),
                None if showing.frame.bare => {}
                None => easel.canvas.outline(place, card::RADIUS, 1.0, theme::LINE.faded(0.6)),
            }
        }
        easel.draw_journeys();
    }
}

/// The roles that are there now, but have no place.
fn unseated(seats: &[Seat], placed: usize, now: &Cast) -> Vec<RoleNumber> {
    let mut roles = Vec::new();
    for (number, seat) in seats.iter().enumerate() {
        let shown = seat.occupant(now).filter(|_| number < placed).map(|it| &it.roles);
        let others = seat.exhibits.iter().map(|it| &it.roles).filter(|&it| Some(it) != shown);
        roles.extend(others.flatten().filter(|role| now.contains_key(role)));
    }
    roles
}

fn draw_footer(
    easel: &mut Easel,
    area: Rect,
    company: &Company,
    unseated: &[RoleNumber],
    hidden: &[RoleNumber],
) {
    let hidden: Vec<_> =
        hidden.iter().copied().filter(|role| company.now.contains_key(role)).collect();
    let list = |(heading, roles): (&str, &[RoleNumber])| {
        let mut names: Vec<_> =
            roles.iter().map(|&role| &*company.plan.roles[role].profile.name).collect();
        names.order();
        names.dedup();
        (!names.is_empty()).then(|| format!("{heading}: {}", names.join(", ")))
    };
    let lists = [("No room for", unseated), ("Hidden", &hidden[..])];
    let words = lists.into_iter().filter_map(list).collect::<Vec<_>>().join(" · ");
    let style = TextStyle::new(12.0, theme::MUTED).within(area.width - 30.0);
    let is_too_long = style.width(&words) * 0.85 > area.width - 30.0 && !words.is_empty();
    let words = if is_too_long { format!("{} more", unseated.len() + hidden.len()) } else { words };
    let start = Point::new(area.x + 4.0, area.center().y + 2.0);
    easel.canvas.text(&words, start, style);
    if easel.is_interactive && !words.is_empty() {
        let end = start.x + style.width(&words).min(area.width - 30.0);
        easel.canvas.chevron(Rect::new(end + 6.0, start.y - 2.0, 8.0, 4.0), theme::MUTED);
        let roles: Vec<_> = unseated.iter().chain(&hidden).copied().take(MOST_IN_A_MENU).collect();
        let place = Rect { width: end + 20.0 - area.x, ..area };
        easel.canvas.hotspot(place, Action::Open(company.menu(&roles)));
    }
}
