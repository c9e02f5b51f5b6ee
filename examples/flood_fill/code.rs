//! The code of each fill, with how often its lines have run, and the line that a step is about.

use kineograph::{Code, Source, grouped};

use super::run::Run;

/// Of a race, the first fill is followed.
pub fn of(run: &Run, main: Source) -> Code {
    let mut code = Code::default();
    for (index, lane) in run.lanes.iter().enumerate() {
        let (before, now, name) = (lane.tally_before, lane.filler.tally, lane.filler.method.name);
        let latest = lane.latest.filter(|_| index == 0);
        let has_passed_over = now.taken > before.taken + 1;
        let has_added = now.added() > before.added();

        // Of the lines that ran, the last one here is lit.
        code.add_with_callees(main, &[name]);
        code.line("waiting.pop_").has_run(now.taken.into());
        code.line("fill.paint(").has_run(run.painted).is_running(latest.is_some());
        let added = now.added().saturating_sub(1).into();
        code.line("waiting.push_").has_run(added).is_running(latest.is_some() && has_added);
        let test = code.line("has_old_color").has_run(now.examined.into());
        test.is_running(latest.is_some() && has_passed_over);

        if let Some(pixel) = latest {
            let waiting = grouped(now.waiting.into());
            code.values(format!("painted {}, {}; {waiting} waiting", pixel.x, pixel.y));
            code.call(name);
        }
    }
    code
}
