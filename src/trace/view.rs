//! One thing on the stage: its history, and what holds for it throughout the run.

use std::collections::{BTreeMap, HashMap};

use super::recording::StepNumber;
use super::track::AnyTrack;
use crate::Size;
use crate::platform::Orderable;
use crate::values::Extent;

/// An index into `Recording::views`.
pub type ViewNumber = usize;

pub struct View {
    pub track: Box<dyn AnyTrack>,
    /// The step before which it was made.
    pub first_step: StepNumber,
    /// The size of its picture, in its own units.
    pub size: Size,
    /// Whether it fills a place of any shape, and draws in the units of the text around it.
    pub stretches: bool,
    pub title: String,
    /// Of bars: the watched names that are indices.
    pub pointers: Vec<&'static str>,
    /// Of bars: every value that they held, and what their heights and colours are measured by.
    pub values: Vec<f64>,
    pub extent: Extent,
    /// Of a grid.
    pub column_headers: Vec<String>,
    pub row_headers: Vec<String>,
}

impl View {
    pub fn new(track: Box<dyn AnyTrack>, size: Size, first_step: StepNumber) -> Self {
        let side = |length: u32| length.clamp(1, Size::MAX_SIDE);
        Self {
            track,
            first_step,
            size: Size::new(side(size.width), side(size.height)),
            stretches: false,
            title: String::new(),
            pointers: Vec::new(),
            values: Vec::new(),
            extent: Extent::default(),
            column_headers: Vec::new(),
            row_headers: Vec::new(),
        }
    }

    /// The latest step, up to `step`, at which it was made or changed.
    pub fn last_active(&self, step: StepNumber) -> Option<StepNumber> {
        let made = (self.first_step <= step.max(1)).then_some(self.first_step);
        self.track.last_change(step).max(made)
    }
}

/// Views that are measured alike.
struct Family {
    extent: Extent,
    /// How many different values it was the first to hold.
    values: usize,
}

/// Gives each view its extent. Views share one if most values of either are the other's too, as
/// with two sorts of one list, or a list and a copy of a part of it.
pub fn share_extents(views: &mut [View]) {
    if let [only] = views {
        only.extent = Extent::default().with(std::mem::take(&mut only.values));
        return;
    }
    let mut families: Vec<Family> = Vec::new();
    let mut family_of_value = HashMap::new();
    let mut family_of_view = Vec::new();
    for view in views.iter_mut() {
        let values = std::mem::take(&mut view.values);
        // Zero says nothing, since a spare list starts full of it.
        let mut distinct: Vec<_> =
            values.iter().filter(|&&value| value != 0.0).map(|value| value.to_bits()).collect();
        distinct.order();
        distinct.dedup();

        let mut in_common = BTreeMap::<usize, usize>::new();
        for &family in distinct.iter().filter_map(|value| family_of_value.get(value)) {
            *in_common.entry(family).or_default() += 1;
        }
        let is_kin = |&(family, common): &(usize, usize)| {
            2 * common > distinct.len().min(families[family].values)
        };
        let kin = in_common.into_iter().filter(is_kin).max_by_key(|&(_, common)| common);
        let number = kin.map_or(families.len(), |(family, _)| family);
        if kin.is_none() {
            families.push(Family { extent: Extent::default(), values: 0 });
        }
        let known = family_of_value.len();
        for value in distinct {
            family_of_value.entry(value).or_insert(number);
        }
        let family = &mut families[number];
        family.values += family_of_value.len() - known;
        family.extent = family.extent.with(values);
        family_of_view.push(number);
    }
    for (view, family) in views.iter_mut().zip(family_of_view) {
        view.extent = families[family].extent;
    }
}
