//! What holds for the pictures throughout a run.

use std::collections::BTreeMap;

use super::{Form, Snapshot, Thing, ViewKind};
use crate::{Canvas, Error, Frame, Rect, Result, TextStyle, theme};

/// The views that the user has asked for, by the name of a variable or a field.
pub type Choices = BTreeMap<String, ViewKind>;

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

pub struct Plan {
    lists: Vec<String>,
}

impl Plan {
    pub fn new(samples: &[Snapshot]) -> Self {
        let lists = samples.iter().flat_map(|sample| lists(sample));
        Self { lists: lists.map(|thing| thing.name.to_string()).collect() }
    }

    /// Each name on the stage, and its view.
    pub fn views(&self, now: &Snapshot, choices: &Choices) -> Vec<(String, ViewKind)> {
        let kind = |thing: &Thing| choices.get(&*thing.name).copied().unwrap_or(ViewKind::Cells);
        lists(now).map(|thing| (thing.name.to_string(), kind(thing))).collect()
    }

    /// Refuses a view that cannot show the value called `name`.
    pub fn check(&self, name: &str, _kind: ViewKind) -> Result {
        if self.lists.iter().any(|known| known == name) {
            return Ok(());
        }
        Err(Error::unknown("variable", name, self.lists.iter().map(String::as_str)))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, showing: &Showing) {
        let lists: Vec<_> = lists(showing.now).collect();
        for (thing, row) in lists.iter().zip(area.tiles(lists.len(), 6.0, 0.0, 12.0)) {
            let items = thing.value.items();
            for (item, cell) in items.iter().zip(row.tiles(items.len(), 1.0, 0.0, 2.0)) {
                let style = TextStyle::new(15.0, theme::TEXT).centered().within(cell.width);
                canvas.rect(cell, theme::SURFACE);
                canvas.text(&item.brief(12), cell.center(), style);
            }
        }
    }
}

fn lists(snapshot: &Snapshot) -> impl Iterator<Item = &Thing> {
    snapshot.things.iter().filter(|thing| matches!(thing.value.form(), Some(Form::List)))
}
