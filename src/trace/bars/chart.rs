//! The state of the bars.

use std::ops::Range;

use super::{Decimal, picture};
use crate::trace::{Drawing, Moment};
use crate::{Canvas, Report};

#[derive(Clone)]
pub struct Chart {
    pub values: Vec<Decimal>,
    pub is_settled: Vec<bool>,
    settled: usize,
    pub focus: Range<usize>,
    pub marked: Option<usize>,
    pub compared: Option<[u32; 2]>,
    /// The bars that this step swapped, or twice the one that it wrote.
    pub changed: Option<[u32; 2]>,
}

impl Chart {
    pub fn new(values: Vec<Decimal>) -> Self {
        Self {
            is_settled: vec![false; values.len()],
            settled: 0,
            focus: 0..values.len(),
            values,
            marked: None,
            compared: None,
            changed: None,
        }
    }

    pub fn swap(&mut self, pair: [u32; 2]) {
        let [a, b] = pair.map(|index| index as usize);
        self.values.swap(a, b);
        self.is_settled.swap(a, b);
        self.marked = self.marked.map(|marked| after_swap(marked, [a, b]));
        self.changed = Some(pair);
    }

    pub fn set(&mut self, index: usize, value: Decimal) {
        self.values[index] = value;
        self.changed = Some([index as u32; 2]);
    }

    pub fn settle(&mut self, index: usize) {
        self.settled += usize::from(!self.is_settled[index]);
        self.is_settled[index] = true;
        if self.settled == self.values.len() {
            self.focus = 0..self.settled;
        }
        self.marked.take_if(|marked| *marked == index);
    }

    /// The bars that this step compared or changed.
    pub fn lit(&self) -> impl Iterator<Item = usize> {
        [self.compared, self.changed].into_iter().flatten().flatten().map(|index| index as usize)
    }
}

/// Where the bar at `index` is once `a` and `b` have changed places.
fn after_swap(index: usize, [a, b]: [usize; 2]) -> usize {
    match index {
        _ if index == a => b,
        _ if index == b => a,
        _ => index,
    }
}

impl Drawing for Chart {
    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Self>) {
        picture::draw(canvas, self, moment);
    }

    fn clear_highlights(&mut self) {
        self.compared = None;
        self.changed = None;
    }

    fn report(&self, report: &mut Report) {
        report.field("values", self.values.iter().map(|value| value.json()).collect::<Vec<_>>());
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.values[..]) + self.is_settled.len()
    }
}
