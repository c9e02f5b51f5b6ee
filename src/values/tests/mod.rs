//! The pictures, judged by the words that they write and by where they write them.

mod choosing;
mod diagrams;
mod properties;
mod rows;

use std::fmt::Debug;

use super::*;
use crate::canvas::Action;
use crate::{Canvas, Frame, Point, Size};

const DESKTOP: Size = Size::new(800, 600);

fn value(of: impl Debug) -> Value {
    parse(&format!("{of:?}"))
}

/// The variables of one call. A serial goes with a name, from step to step.
fn snapshot(variables: &[(&str, Value)]) -> Snapshot {
    let thing = |(name, value): &(&str, Value)| Thing {
        name: (*name).into(),
        serial: name.bytes().map(u64::from).sum(),
        value: value.clone(),
        ..Thing::default()
    };
    Snapshot { things: variables.iter().map(thing).collect() }
}

/// A run of one variable, through these printed values.
fn run(name: &str, steps: &[&str]) -> Vec<Snapshot> {
    steps.iter().map(|text| snapshot(&[(name, parse(text))])).collect()
}

fn marker(name: &str, axis: usize, index: i128) -> Marker {
    Marker { name: name.into(), path: Path::new(), axis, index: Value::Whole(index) }
}

/// As `a=bars b=cells`, at the last step.
fn views(samples: &[Snapshot]) -> String {
    let mut views = Plan::new(samples).views(samples.last().unwrap(), &Choices::new());
    views.sort_by(|a, b| a.0.cmp(&b.0));
    views.iter().map(|(name, kind)| format!("{name}={kind}")).collect::<Vec<_>>().join(" ")
}

struct Shot(Canvas);

impl Shot {
    /// Step `step` of `samples`, so many seconds after it appeared.
    fn new(
        samples: &[Snapshot],
        step: usize,
        age: f32,
        choices: &[(&str, ViewKind)],
        size: Size,
    ) -> Self {
        let mut canvas = Canvas::new(size, 1.0);
        let frame = &Frame { stage: canvas.bounds(), age, ..Frame::still(0) };
        let choices = &choices.iter().map(|&(name, kind)| (name.into(), kind)).collect();
        let (now, before) = (&samples[step], &samples[step.saturating_sub(1)]);
        let showing = Showing { now, before, frame, choices, is_interactive: true };
        Plan::new(samples).draw(&mut canvas, frame.stage, &showing);
        Self(canvas)
    }

    fn at_rest(samples: &[Snapshot], step: usize) -> Self {
        Self::new(samples, step, f32::INFINITY, &[], DESKTOP)
    }

    fn all(&self, words: &str) -> Vec<Point> {
        let found = self.0.written.iter().filter(|(text, _)| text == words);
        found.map(|(_, place)| place.center()).collect()
    }

    /// The middle of `words`, which are written once.
    #[track_caller]
    fn at(&self, words: &str) -> Point {
        let all = self.all(words);
        assert_eq!(all.len(), 1, "'{words}' in {:?}", self.words());
        all[0]
    }

    fn words(&self) -> String {
        self.0.written.iter().map(|(text, _)| &**text).collect::<Vec<_>>().join(" | ")
    }

    /// What a click on `words` runs, or the commands of the menu that it opens.
    fn click(&self, words: &str) -> String {
        let hit = self.0.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(self.at(words)));
        let command = |action: &Action| match action {
            Action::Run(command) => command.clone(),
            other => panic!("{other:?}"),
        };
        match &hit.expect("a hotspot").action {
            Action::Open(menu) => {
                let buttons = menu.iter().flat_map(|(_, buttons)| buttons);
                buttons.map(|button| command(&button.action)).collect::<Vec<_>>().join("; ")
            }
            action => command(action),
        }
    }
}
