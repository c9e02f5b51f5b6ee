//! One picture on its card, under a title that says what it is and offers the other views.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::easel::Easel;
use super::plan::{Cast, Plan, RoleNumber, foremost};
use super::profile::{Outline, Profile};
use super::seating::Exhibit;
use super::subject::Subject;
use super::{Light, Value, ViewKind, bars, cells, graph, heap, moves, table, tree};
use crate::canvas::{Action, Menu};
use crate::{Button, Point, Rect, TextStyle, theme};

pub const RADIUS: f32 = 10.0;
pub const TITLE_HEIGHT: f32 = 26.0;
pub const PADDING: f32 = 10.0;
const NAME: TextStyle = TextStyle::new(14.0, theme::TEXT).mono();
const REMARK: TextStyle = TextStyle::new(12.0, theme::MUTED);
const MOST_IN_A_MENU: usize = 5;

/// All that is on the stage at this step, and at the one before.
pub struct Company<'a> {
    pub plan: &'a Plan,
    pub kinds: &'a [ViewKind],
    pub now: &'a Cast<'a>,
    pub before: &'a Cast<'a>,
}

/// The variable whose picture is being drawn.
pub struct Sitter<'a> {
    pub profile: &'a Profile,
    pub now: &'a Subject<'a>,
    pub before: Option<&'a Subject<'a>>,
}

impl<'a> Company<'a> {
    pub fn sitter(&self, role: RoleNumber) -> Option<Sitter<'a>> {
        let now = foremost(self.now.get(&role)?)?;
        let mut earlier = self.before.get(&role).into_iter().flatten();
        let before = earlier.find(|it| it.thing.serial == now.thing.serial);
        Some(Sitter { profile: &self.plan.roles[role].profile, now, before })
    }

    /// For each of `roles`, the views that suit it.
    pub fn menu(&self, roles: &[RoleNumber]) -> Menu {
        let mut groups: Vec<(String, Vec<Button>)> = Vec::new();
        for &number in roles {
            let role = &self.plan.roles[number];
            let (name, present) = (&role.profile.name, self.kinds[number]);
            let button = |kind: ViewKind| {
                Button::new(kind.name(), format!("show {name}={kind}")).selected(kind == present)
            };
            let heading = format!("Show {name} as");
            if groups.iter().all(|(other, _)| *other != heading) {
                let suited = ViewKind::ALL.into_iter().filter(|&kind| role.suits(kind));
                groups.push((heading, suited.map(button).collect()));
            }
        }
        Rc::new(groups)
    }
}

impl Sitter<'_> {
    /// The items that this step read or wrote, by position.
    pub fn lights(&self, easel: &Easel) -> BTreeMap<usize, Light> {
        let mut lights = self.now.lights();
        let Some(before) = self.before.filter(|_| !easel.frame.backwards) else { return lights };
        let (old, new) = (before.value.items(), self.now.value.items());
        // Items that only close up, or that a hash table shuffles, are not news.
        let is_unordered = matches!(self.profile.outline, Outline::Set | Outline::Map);
        if new.len() < old.len() || (is_unordered && lights.len() > 1 && old.len() < 1000) {
            let is_old = |item: &Value| old.iter().any(|it| it.is_same(item));
            let is_news = |at: usize| is_unordered && new.get(at).is_some_and(|it| !is_old(it));
            lights.retain(|&at, light| *light == Light::Read || is_news(at));
        }
        lights
    }

    /// Where each item that is under way came from.
    pub fn sources(
        &self,
        easel: &Easel,
        before: &[Value],
        now: &[Value],
    ) -> BTreeMap<usize, usize> {
        let is_moving = easel.glide < 1.0 && self.before.is_some();
        if is_moving { moves::sources(before, now, &self.now.lights()) } else { BTreeMap::new() }
    }
}

pub fn draw(easel: &mut Easel, place: Rect, exhibit: &Exhibit, company: &Company) {
    let present = exhibit.roles.iter().copied().filter(|role| company.now.contains_key(role));
    let present: Vec<_> = present.collect();
    let Some(sitter) = present.first().and_then(|&role| company.sitter(role)) else { return };
    easel.canvas.rounded_rect(place, RADIUS, theme::SURFACE);
    let (title, body) = place.split_top(if easel.frame.bare { 0.0 } else { TITLE_HEIGHT });

    // Clipping needs the canvas to itself, so the view gets an easel of its own.
    let (frame, is_interactive, view) = (easel.frame, easel.is_interactive, easel.view);
    let (remark, touches) = easel.canvas.clipped(place, |canvas| {
        let mut easel = Easel { view, ..Easel::new(canvas, frame, is_interactive) };
        (draw_view(&mut easel, body, exhibit, company, &sitter), easel.touches)
    });
    easel.touches.extend(touches);

    let mut names = vec![sitter.now.name.as_str()];
    let mut remarks = Vec::new();
    if exhibit.kind == ViewKind::Tree {
        // The variables are named at their nodes, and come and go too fast for a title.
        names = vec![company.plan.grove.title(exhibit.roles[0])];
    } else {
        names.extend(sitter.now.aliases(false).take(2));
        if sitter.now.thing.is_last_seen {
            easel.canvas.rounded_rect(body, RADIUS, theme::SURFACE.faded(0.55));
            remarks.push("last seen".to_owned());
        }
    }
    remarks.extend(remark);
    if !easel.frame.bare {
        let guests = exhibit.guests.iter().filter(|role| company.now.contains_key(role));
        let roles: Vec<_> = present.iter().chain(guests).copied().take(MOST_IN_A_MENU).collect();
        let title = draw_switch(easel, title, exhibit.kind, || company.menu(&roles));
        draw_title(easel, title, &names.join(" = "), &remarks.join(" · "));
    }
}

/// Returns what the title should add, such as what is left out.
fn draw_view(
    easel: &mut Easel,
    area: Rect,
    exhibit: &Exhibit,
    company: &Company,
    sitter: &Sitter,
) -> Option<String> {
    let value = sitter.now.value;
    let inner =
        Rect { y: area.y, height: (area.height - PADDING / 2.0).max(0.0), ..area.inset(PADDING) };
    match exhibit.kind {
        ViewKind::Tree => return tree::draw(easel, inner, &exhibit.roles, company),
        ViewKind::Text => draw_text(easel, inner, sitter.now),
        _ if !value.is_collection() && !matches!(value, Value::Text(_)) => {
            easel.say(inner, &value.brief(40));
        }
        _ if sitter.now.length() == 0 => easel.say(inner, "empty"),
        ViewKind::Bars => return bars::list::draw(easel, area, sitter),
        ViewKind::Table => return table::draw(easel, inner, sitter, company),
        ViewKind::Heap => return heap::draw(easel, inner, sitter),
        ViewKind::Graph => return graph::draw(easel, inner, exhibit, company),
        ViewKind::Cells | ViewKind::Hidden => return cells::draw(easel, inner, sitter),
    }
    None
}

fn draw_text(easel: &mut Easel, area: Rect, subject: &Subject) {
    let lines = (area.height / NAME.line_height()).floor().max(1.0);
    let letters = (area.width / NAME.width("0")).floor().max(1.0);
    let text = subject.wrapped.brief((lines * letters) as usize);
    let text: Vec<_> = crate::error::printable_line(&text).chars().collect();
    for (number, line) in text.chunks(letters as usize).take(lines as usize).enumerate() {
        let start = Point::new(area.x, area.y + (number as f32 + 0.5) * NAME.line_height());
        easel.canvas.text(&String::from_iter(line), start, NAME);
    }
    easel.offer_origin(area, subject, &[]);
}

/// The name of the view, which opens a menu of the others. Returns the rest of the `title`.
fn draw_switch(easel: &mut Easel, title: Rect, kind: ViewKind, menu: impl Fn() -> Menu) -> Rect {
    if !easel.is_interactive {
        return title;
    }
    let (rest, switch) = title.split_left(title.width - REMARK.width(kind.name()) - 34.0);
    if !easel.canvas.hides_buttons {
        let ink = if easel.canvas.hovers(switch) { theme::TEXT } else { theme::MUTED };
        let y = title.center().y + 2.0;
        easel.canvas.text(kind.name(), Point::new(switch.x + 8.0, y), REMARK.colored(ink));
        easel.canvas.chevron(Rect::new(switch.right() - 20.0, y - 2.0, 8.0, 4.0), ink);
        easel.canvas.hotspot(Rect { height: Button::HEIGHT, ..switch }, Action::Open(menu()));
    }
    Rect { width: rest.width + PADDING, ..rest }
}

fn draw_title(easel: &mut Easel, area: Rect, name: &str, remark: &str) {
    let (start, room) =
        (Point::new(area.x + PADDING, area.center().y + 2.0), area.width - 2.0 * PADDING);
    // Remarks are left out whole, from the last.
    let ends = remark.match_indices(" · ").map(|(end, _)| end).chain([remark.len()]);
    let spare = room - PADDING - NAME.width(name).min(room * 0.5);
    let fitting =
        ends.map(|end| &remark[..end]).filter(|it| REMARK.width(it) * 0.8 <= spare).last();
    let kept =
        fitting.filter(|it| !it.is_empty()).map_or(0.0, |it| REMARK.width(it) * 0.8 + PADDING);
    let width = NAME.width(name).min(room - kept);
    easel.canvas.text(name, start, NAME.within(width + 0.5));
    if let Some(remark) = fitting {
        let after = start + Point::new(width + PADDING, 0.0);
        easel.canvas.text(remark, after, REMARK.within(room - width - PADDING + 0.5));
    }
}
