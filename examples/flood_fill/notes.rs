//! The column beside the picture: how the method works, the counters, the controls and a chart.

use kineograph::fill::{Connect, Method};
use kineograph::{Button, Chart, Color, Panel, grouped, theme};

use super::look::{FRONTIER, INKS, Look, WAITING};
use super::order::RAMP;
use super::run::Methods;
use super::{FloodFill, YELLOW, presets};

const PALETTE: [Color; 7] = [
    YELLOW,
    Color::hex(0xE69F00),
    Color::hex(0xE0457B),
    Color::hex(0x9B6BFF),
    Color::hex(0x56B4E9),
    Color::hex(0x009E73),
    Color::WHITE,
];

pub fn fill(panel: &mut Panel, scene: &FloodFill, look: &Look) {
    let (run, settings) = (&scene.run, scene.settings);
    panel.buttons(Methods::CHOICES.map(|methods| {
        Button::new(methods.to_string(), format!("method {methods}"))
            .selected(methods == settings.methods)
    }));
    match run.is_finished() {
        true => panel.heading("The fill is complete", theme::GOOD),
        false => {
            panel.heading(&format!("Filling from {}, {}", run.start.x, run.start.y), theme::TEXT)
        }
    }
    let first = &run.lanes[0].flood;
    let how = match first.method() {
        _ if run.lanes.len() > 1 => {
            "Each paints one pixel a step. They differ in order, in pixels examined, and in how many wait."
        }
        Method::Queue => {
            "A painted pixel queues its neighbours. The oldest goes first, so the paint spreads evenly."
        }
        Method::Stack => {
            "The newest neighbour goes first, so the paint runs off one way and leaves many waiting."
        }
        _ => {
            "It paints a whole run of a row, and notes just one pixel of each run above and below."
        }
    };
    panel.caption(how, 0);
    let mut counters = vec![("painted", grouped(run.painted))];
    if run.lanes.len() == 1 {
        counters.push(("examined", grouped(first.examined())));
        counters.push(("frontier", grouped(first.frontier_len() as u64)));
    }
    panel.counters(&counters);
    panel.buttons(controls(scene, look));
    panel.buttons(PALETTE.map(|color| {
        Button::swatch(color, format!("color {color}")).selected(color == settings.color)
    }));

    panel.area(104.0, 200.0, |canvas, area| {
        let peak = run.lanes.iter().map(|lane| lane.flood.peak_frontier()).max().unwrap_or(1);
        let title = "Size of the frontier, as pixels are painted";
        let mut chart = Chart::new(canvas, area, title, run.painted, 0.0..peak as f32);
        for (lane, ink) in run.lanes.iter().zip(INKS) {
            let now = (run.painted, lane.flood.frontier_len() as f32);
            chart.line(lane.frontier_sizes.points().chain([now]), ink);
        }
    });
    match look.by_order {
        true => panel.legend(&[
            (RAMP[0], "first"),
            (RAMP[2], "later"),
            (RAMP[4], "latest"),
            (WAITING, "frontier"),
        ]),
        false => panel.legend(&[(run.color, "painted"), (FRONTIER, "frontier: waiting its turn")]),
    }
    panel.tip(match look.draws_walls {
        true => "Drag to draw a wall. The fill then runs again.",
        false => "Click to fill from there. Drop a PNG or a JPEG on the window to use your own.",
    });
}

fn controls(scene: &FloodFill, look: &Look) -> Vec<Button> {
    let settings = scene.settings;
    let pictures = presets::NAMES
        .map(|name| Button::new(name, format!("preset {name}")).selected(scene.source.1 == name));
    let neighbours = [Connect::Four, Connect::Eight].map(|connect| {
        Button::new(connect.to_string(), format!("connect {connect}"))
            .selected(connect == settings.connect)
    });
    let tolerances = [0, 4, 8, 16, 32, 64, 128].map(|most| {
        Button::new(most.to_string(), format!("tolerance {most}"))
            .selected(most == settings.tolerance.0)
    });
    let rules =
        vec![("Neighbours".into(), neighbours.into()), ("Tolerance".into(), tolerances.into())];
    let zoom =
        |label, factor: f32| Button::new(label, format!("zoom {}", look.viewport.zoom() * factor));
    vec![
        Button::menu(
            "Picture",
            vec![
                ("Built-in pictures".into(), pictures.into()),
                (
                    "Your own: drop it here, or type image FILE".into(),
                    vec![Button::new("Open the console", "console")],
                ),
            ],
        ),
        Button::menu(format!("{} neighbours, ±{}", settings.connect, settings.tolerance.0), rules),
        Button::new("Order", if look.by_order { "view paint" } else { "view order" })
            .selected(look.by_order),
        Button::new("Walls", if look.draws_walls { "tool fill" } else { "tool wall" })
            .selected(look.draws_walls),
        Button::new("Undo", "undo"),
        zoom("Zoom in", 2.0),
        zoom("Out", 0.5),
    ]
}
