//! Hands the bars at one step to the code that draws any list as bars.

use super::chart::Chart;
use crate::trace::Moment;
use crate::trace::watches::Watched;
use crate::values::Light;
use crate::values::bars::{self, Bar};
use crate::values::pointers::Pointer;
use crate::{Canvas, theme};

pub fn draw(canvas: &mut Canvas, chart: &Chart, moment: &Moment<Chart>) {
    canvas.rounded_rect(moment.area, 10.0, theme::SURFACE);
    let count = chart.values.len();
    if count == 0 {
        return;
    }
    let swap =
        |chart: &Chart| chart.changed.filter(|[a, b]| a != b).map(|it| it.map(|it| it as usize));
    // Going backwards, the swap that is being undone belongs to the step that was left.
    let moving = swap(if moment.frame.backwards { moment.before } else { chart });
    let moving = moving.filter(|_| moment.glide < 1.0);
    let light = if chart.changed.is_some() { Light::Written } else { Light::Read };
    let drawn = bars::Chart {
        count,
        places: count,
        extent: moment.view.extent,
        bar: &|index| bar(chart, index),
        label: &|index| chart.values[index].to_string(),
        bar_before: &|index| Some(bar(moment.before, index)),
        sources: moving.into_iter().flat_map(|[a, b]| [(a, b), (b, a)]).collect(),
        lights: chart.lit().map(|index| (index, light)).collect(),
        swapped: swap(chart),
        marked: chart.marked,
        focus: chart.focus.clone(),
        pointers: moment.pointers.iter().filter_map(|watched| pointer(watched, count)).collect(),
        has_pointers: !moment.view.pointers.is_empty(),
        bracket_lines: 0,
    };
    bars::draw(canvas, &drawn, moment.area, moment.frame);
}

fn bar(chart: &Chart, index: usize) -> Bar {
    Bar {
        value: chart.values[index].into(),
        is_in_focus: chart.focus.contains(&index),
        is_settled: chart.is_settled[index],
    }
}

/// There is one if `watched` holds the index of a bar, or one just past either end.
fn pointer(watched: &Watched, count: usize) -> Option<Pointer> {
    let inner = watched.value.strip_prefix("Some(").and_then(|rest| rest.strip_suffix(')'));
    let index = inner.unwrap_or(watched.value).parse().ok()?;
    let pointer = Pointer { name: watched.name.into(), index, is_fresh: watched.is_fresh };
    (-1..=count as i64).contains(&index).then_some(pointer)
}
