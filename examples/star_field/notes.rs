//! The column beside the panels: what the view shows, the controls, and the charts.

use kineograph::random::Kind;
use kineograph::{Button, Chart, Panel, grouped, theme};

use super::field::{Field, uniform};
use super::look::{INKS, Look, View};
use super::{MOST_PANELS, ONE_MINUTE, StarField, THIRTY_MINUTES, USUAL};

pub fn fill(panel: &mut Panel, scene: &StarField, look: &Look) {
    let (fields, stars) = (&scene.fields, scene.stars());
    panel.buttons(View::ALL.map(|view| {
        Button::new(view.name(), format!("view {}", view.name())).selected(view == look.view)
    }));
    let focus = look.focus(fields.len());
    if let Some(index) = focus {
        describe(panel, &fields[index], INKS[index]);
    }
    match (focus, look.view) {
        (None, _) => panel.caption(&caption(scene, look), 0),
        (Some(_), View::Stars) => {}
        (Some(_), _) => panel.note(&caption(scene, look)),
    }
    panel.buttons(controls(scene, look, focus.is_some()));
    let seconds = stars * 30 / 1000;
    let clock = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    panel.counters(&[("stars", grouped(stars)), ("the post's clock", clock)]);

    let shown = look.shown(fields.len());
    let lines = || fields[shown.clone()].iter().zip(&INKS[shown.clone()]);
    let (span, top) = (stars.max(100), uniform(stars.max(100)));
    let history = |field: &Field| {
        let points = [(0, 0.0)].into_iter().chain(field.history.points());
        points.chain([(stars, field.lit as f32)]).collect::<Vec<_>>()
    };
    panel.area(104.0, 128.0, |canvas, area| {
        let values = 0.0..top.expected().round() as f32;
        let mut chart =
            Chart::new(canvas, area, "Pixels lit; white is a uniform source", span, values);
        lines().for_each(|(field, &ink)| chart.line(history(field), ink));
        let expected = (0..=40).map(|n| span * n / 40).map(|x| (x, uniform(x).expected() as f32));
        chart.line(expected, theme::TEXT);
    });
    if focus.is_some() {
        return;
    }
    panel.area(104.0, 128.0, |canvas, area| {
        let mut chart =
            Chart::new(canvas, area, "Gap from expected; grey is chance", span, -3.0..3.0);
        chart.band(1.0, theme::MUTED.faded(0.2));
        let bands = |(step, lit): (u64, f32)| {
            (step, ((f64::from(lit) - uniform(step).expected()) / uniform(step).noise()) as f32)
        };
        lines().for_each(|(field, &ink)| chart.line(history(field).into_iter().map(bands), ink));
    });
    panel.note("A generator that leaves the grey band strays further than chance would, and is suspect. One inside has passed one test, which proves little.");
}

fn caption(scene: &StarField, look: &Look) -> String {
    match look.view {
        View::Stars if scene.names() == ["lcg", "lcg-exact"] => {
            "The post blames LCGs, but both of these are its formula. In lcg the product \
             overflows, so every output is odd and three pixels in four stay dark."
        }
        View::Stars => {
            "Two outputs make a star. A fair generator lights about as many pixels as expected."
        }
        View::Pairs if look.zoom() > 1.0 => {
            return format!(
                "Only pairs whose first output is in the lowest 1/{} of the range, read from as \
                 far down the stream as it takes.",
                grouped(look.zoom() as u64)
            );
        }
        View::Pairs => {
            "Each output, across, against the next, up. Zoom far in: an LCG's pairs fall on a \
             lattice."
        }
        View::Bits => {
            "Each column is an output, with its four lowest bits in yellow. A stuck or repeating \
             bit makes a stripe."
        }
        View::Cube => {
            "Three outputs make a point. A fair generator fills the cube evenly; randu leaves \
             just 15 planes."
        }
    }
    .into()
}

fn describe(panel: &mut Panel, field: &Field, ink: kineograph::Color) {
    let verdict = if field.is_suspect() { "suspect" } else { "passes so far" };
    panel.heading(&format!("{}: {verdict}", field.kind()), ink);
    let chance = uniform(field.stars);
    let (gap, noise) = ((f64::from(field.lit) - chance.expected()).abs(), chance.noise());
    let (gap, noise) = (grouped(gap.round() as u64), grouped(noise as u64));
    panel.note(&format!(
        "Its count is {gap} pixels from the expected; chance strays up to {noise}."
    ));
    panel.note(&field.kind().formula());
    panel.caption(field.kind().flaw(), 0);
}

fn controls(scene: &StarField, look: &Look, enlarged: bool) -> Vec<Button> {
    let mut buttons = vec![
        Button::new("One minute", format!("seek {ONE_MINUTE}")),
        Button::new("Thirty minutes", format!("seek {THIRTY_MINUTES}")),
    ];
    if enlarged {
        buttons.push(Button::new("All panels", "focus off"));
    } else {
        buttons.push(Button::menu("Generators", menu(scene)));
    }
    let zoom = |label, factor: f32| Button::new(label, format!("zoom {}", look.zoom() * factor));
    match look.view {
        View::Stars if !enlarged => buttons.push(Button::new("The real story", "story")),
        View::Stars => buttons.extend([zoom("Zoom in", 2.0), zoom("Out", 0.5)]),
        View::Pairs => buttons.extend([zoom("Zoom in", 8.0), zoom("Out", 0.125)]),
        View::Cube if look.turn.held => buttons.push(Button::new("Let it turn", "turn free")),
        View::Cube => buttons.push(Button::new("Edge-on", "turn edge")),
        View::Bits => {}
    }
    buttons
}

fn menu(scene: &StarField) -> Vec<(String, Vec<Button>)> {
    let chosen = scene.names();
    let mut offered: Vec<_> = Kind::named().map(|kind| kind.to_string()).collect();
    offered.extend(chosen.iter().filter(|name| name.contains(':')).cloned());
    let toggle = |name: String| {
        let mut names: Vec<_> = chosen.iter().filter(|&other| *other != name).cloned().collect();
        let shown = names.len() < chosen.len();
        names.extend((!shown).then(|| name.clone()));
        let button = Button::new(name, format!("generators {}", names.join(",")));
        button.selected(shown).enabled((1..=MOST_PANELS).contains(&names.len()))
    };
    let sets = [
        ("The usual six", USUAL),
        ("The post's four", "java,xorshift,lcg,mwc"),
        ("lcg and lcg-exact", "lcg,lcg-exact"),
        ("Famous failures", "randu,lcg-65536,lcg-exact,std"),
    ];
    let sets = sets.map(|(label, names)| Button::new(label, format!("generators {names}")));
    vec![
        ("Show or hide".into(), offered.into_iter().map(toggle).collect()),
        ("Ready comparisons".into(), sets.into()),
        (
            "Your own: type generators lcg:A:C:M".into(),
            vec![Button::new("Open the console", "console")],
        ),
    ]
}
