//! The code of each fill, with how often its lines have run, and the line that a step is about.

use kineograph::{Code, Source, grouped};

use super::run::Run;

/// Of a race, the first fill is followed.
pub fn of(run: &Run, main: Source) -> Code {
    let mut code = Code::default();
    for (index, lane) in run.lanes.iter().enumerate() {
        let (before, now, name) = (lane.tally_before, lane.filler.tally, lane.filler.method.name);
        let latest = lane.latest.filter(|_| index == 0);
        let is_followed = latest.is_some();
        let (has_grown, has_shrunk) = (now.waiting > before.waiting, now.waiting < before.waiting);
        let has_passed_over = now.taken > before.taken + 1;

        // A step is about its paint, unless one of the later lines here has more to tell.
        code.add_with_callees(main, &[name]);
        code.line("fill.paint(").has_run(run.painted).is_running(is_followed);
        let added = now.added().saturating_sub(1).into();
        code.line("waiting.push_").has_run(added).is_running(is_followed && has_grown);
        code.line("waiting.pop_").has_run(now.taken.into()).is_running(is_followed && has_shrunk);
        let test = code.line("has_old_color").has_run(now.examined.into());
        test.is_running(is_followed && has_passed_over);

        if let Some(pixel) = latest {
            let waiting = grouped(now.waiting.into());
            code.values(format!("painted {}, {}; {waiting} waiting", pixel.x, pixel.y));
            code.call(name);
        }
    }
    code
}
