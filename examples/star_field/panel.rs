//! The column beside the panels: what the view shows, the controls, and the charts.

use std::ops::Range;

use kineograph::{Button, Chart, Color, Panel, grouped, theme};

use super::camera::Camera;
use super::commands::{Focus, Hold, Order, Plot};
use super::field::{Field, uniform};
use super::finding::{CUBE_CELLS, LONGEST_LAG, PAIR_CELLS, Verdict};
use super::generators;
use super::scene::{MILLISECONDS_A_STAR, MOST_PANELS, ONE_MINUTE, THIRTY_MINUTES};
use super::scene::{names, usual_names};
use super::stage::ink;

pub fn fill(panel: &mut Panel, fields: &[Field], camera: &Camera) {
    let view =
        |plot: Plot| Button::new(plot.name(), Order::View(plot)).selected(plot == camera.plot);
    panel.next_to_do(|panel| panel.buttons(Plot::ALL.map(view)));
    match camera.focus(fields.len()) {
        None => panel.caption(&caption(fields, camera), 0),
        Some(index) => {
            describe(panel, &fields[index], camera, ink(index));
            panel.note(&caption(&fields[index..=index], camera));
        }
    }
    panel.buttons(controls(fields, camera));
    panel.tip("Type A, C or M to add a generator of your own: x = (A x + C) mod M.");
    let stars = fields[0].stars;
    let seconds = stars * MILLISECONDS_A_STAR / 1000;
    let clock = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    panel.counters(&[("stars", grouped(stars)), ("time at 1×", clock)]);
    if camera.plot == Plot::Stars {
        add_chart_of_stars(panel, fields, camera);
    }
    add_chart_of_test(panel, camera, camera.shown(fields.len()));
}

fn add_chart_of_stars(panel: &mut Panel, fields: &[Field], camera: &Camera) {
    let stars = fields[0].stars;
    let shown = camera.shown(fields.len());
    let lines = || fields[shown.clone()].iter().zip(shown.clone().map(ink));
    let (span, top) = (stars.max(100), uniform(stars.max(100)));
    let history = |field: &Field| {
        let points = [(0, 0.0)].into_iter().chain(field.history.points());
        points.chain([(stars, field.lit as f32)]).collect::<Vec<_>>()
    };
    panel.area(104.0, 128.0, |canvas, area| {
        let values = 0.0..top.expected().round() as f32;
        let mut chart =
            Chart::new(canvas, area, "Pixels lit, beside a fair generator's", span, values);
        lines().for_each(|(field, ink)| chart.line(history(field), ink));
        let expected = (0..=40).map(|n| span * n / 40).map(|x| (x, uniform(x).expected() as f32));
        chart.line(expected, theme::TEXT);
    });
}

fn add_chart_of_test(panel: &mut Panel, camera: &Camera, shown: Range<usize>) {
    let (title, values) = match camera.plot {
        Plot::Stars => ("Gap from expected; grey is chance", -3.0..3.0),
        Plot::Pairs | Plot::Cube => ("Gap in cells hit; grey is chance", -3.0..3.0),
        Plot::Bits => ("Each bit's repeating; grey is chance", 0.0..2.0),
    };
    let ends = camera.findings.iter().filter_map(|finding| finding.chart.last());
    let span = ends.map(|&(end, _)| end).max().unwrap_or(0);
    panel.area(104.0, 128.0, |canvas, area| {
        let mut chart = Chart::new(canvas, area, title, span, values);
        chart.band(1.0, theme::MUTED.faded(0.2));
        for (finding, ink) in camera.findings.iter().zip(shown.map(ink)) {
            chart.line(finding.chart.iter().copied(), ink);
        }
    });
    let test = match camera.plot {
        Plot::Stars => "The test counts the pixels that are lit.".to_owned(),
        Plot::Pairs => format!(
            "The test cuts the square into {PAIR_CELLS} by {PAIR_CELLS} cells, and counts those with a point."
        ),
        Plot::Cube => format!(
            "The test cuts the cube into {CUBE_CELLS}³ cells, and counts those with a point."
        ),
        Plot::Bits => format!(
            "The test compares each row of bits with itself, 1 to {LONGEST_LAG} outputs later."
        ),
    };
    panel.note(&format!(
        "{test} A generator that leaves the grey band is suspect. Staying inside proves little."
    ));
}

fn caption(fields: &[Field], camera: &Camera) -> String {
    let is_shown = |name| fields.iter().any(|it| it.name() == name);
    let stuck = fields.iter().find_map(|field| Some((field.name(), field.parity()?)));
    match (camera.plot, stuck) {
        (Plot::Stars, Some(("lcg", parity))) if is_shown("lcg") && is_shown("lcg-exact") => format!(
            "lcg and lcg-exact are one formula. In lcg the product overflows, so every output is \
             {parity}, and most pixels can never light."
        ),
        (Plot::Stars, Some((name, parity))) => format!(
            "Two outputs make a star. Those of {name} are all {parity}, so most of its pixels stay dark."
        ),
        (Plot::Stars, None) => {
            "Two outputs make a star. A fair generator lights about as many pixels as expected.".into()
        }
        (Plot::Pairs, _) if camera.zoom() > 1.0 => format!(
            "Each output against the next, where the first is in the lowest 1/{} of the range. A \
             fair generator leaves no lines.",
            grouped(camera.zoom() as u64)
        ),
        (Plot::Pairs, _) => "Each output, across, against the next, up. Zoom far in: a generator that only multiplies leaves lines.".into(),
        (Plot::Bits, _) => "Each column is an output, with its four lowest bits in yellow. A stuck or repeating bit makes a stripe.".into(),
        (Plot::Cube, _) => {
            let planes = if is_shown("randu") { "; randu leaves just 15 planes" } else { "" };
            format!("Three outputs make a point. A fair generator fills the cube evenly{planes}.")
        }
    }
}

fn describe(panel: &mut Panel, field: &Field, camera: &Camera, ink: Color) {
    let Some(finding) = camera.findings.first() else { return };
    let (verdict, preface) = match finding.verdict {
        Verdict::TooEarly => ("needs more outputs", "It has a known flaw."),
        Verdict::NoFlawFound => ("passes this one test", "Yet it has a flaw that this one misses."),
        Verdict::Suspect => ("fails this test", "It has a known flaw."),
    };
    panel.heading(&format!("{} {verdict}", field.name()), ink);
    if let Some(flaw) = field.first.generator.flaw {
        panel.caption(&format!("{preface} {flaw}"), 0);
    }
}

fn controls(fields: &[Field], camera: &Camera) -> Vec<Button> {
    let enlarged = camera.focus(fields.len()).is_some();
    let mut buttons = vec![
        Button::new("One minute", format!("seek {ONE_MINUTE}")),
        Button::new("Thirty minutes", format!("seek {THIRTY_MINUTES}")),
    ];
    if enlarged {
        buttons.push(Button::new("All panels", Order::Focus(Focus(None))));
    } else {
        buttons.push(Button::menu("Generators", menu(fields)));
    }
    let zoom = |label, factor: f32| Button::new(label, Order::Zoom(camera.zoom() * factor));
    match camera.plot {
        Plot::Stars if !enlarged => buttons.push(Button::new("Mend lcg", Order::Story)),
        Plot::Stars => buttons.extend([zoom("Zoom in", 2.0), zoom("Out", 0.5)]),
        Plot::Pairs => buttons.extend([zoom("Zoom in", 8.0), zoom("Out", 0.125)]),
        Plot::Cube if camera.turn.held => {
            buttons.push(Button::new("Let it turn", Order::Turn(Hold::Free)));
        }
        Plot::Cube => buttons.push(Button::new("Edge-on", Order::Turn(Hold::Edge))),
        Plot::Bits => {}
    }
    buttons
}

fn menu(fields: &[Field]) -> Vec<(String, Vec<Button>)> {
    let chosen = names(fields);
    let mut offered: Vec<_> = generators().into_iter().map(|generator| generator.name).collect();
    offered.extend(chosen.iter().filter(|name| name.contains(':')).map(|&name| name.to_owned()));
    let toggle = |name: &String| {
        let is_shown = chosen.contains(&name.as_str());
        let mut names = chosen.clone();
        if is_shown {
            names.retain(|other| other != name);
        } else {
            names.push(name);
        }
        Button::new(name, Order::Generators(names.join(",")))
            .toggle()
            .selected(is_shown)
            .enabled((1..=MOST_PANELS).contains(&names.len()))
    };
    let set = |label: &str, names: &str| Button::new(label, Order::Generators(names.into()));
    let sets = vec![
        set("The usual ones", &usual_names()),
        set("Four simple ones", "java,xorshift,lcg,mwc"),
        set("lcg and lcg-exact", "lcg,lcg-exact"),
        set("Famous failures", "randu,lcg-65536,lcg-exact,std"),
    ];
    vec![
        ("Show or hide".into(), offered.iter().map(toggle).collect()),
        ("Ready comparisons".into(), sets),
    ]
}
