//! The column beside the picture: how the method works, the counters, the controls and a chart.

use kineograph::{Button, Chart, Color, Panel, grouped, theme};

use super::camera::Camera;
use super::commands::{Coloring, Order, Tool};
use super::history::RAMP;
use super::presets::Preset;
use super::run::Run;
use super::scene::Origin;
use super::settings::{Connect, Methods, Settings, Tolerance};
use super::stage::{FRONTIER, INKS, WAITING};

const PALETTE: [Color; 7] = [
    Color::hex(0xFFFF00),
    Color::hex(0xE69F00),
    Color::hex(0xE0457B),
    Color::hex(0x9B6BFF),
    Color::hex(0x56B4E9),
    Color::hex(0x009E73),
    Color::WHITE,
];
const TOLERANCES: [u8; 7] = [0, 4, 8, 16, 32, 64, 128];

pub fn fill(
    panel: &mut Panel,
    run: &Run,
    settings: Settings,
    origin: &Origin,
    camera: &Camera,
    waits: bool,
) {
    panel.buttons(Methods::ALL.map(|methods| {
        Button::new(methods.name(), Order::Method(methods)).selected(methods == settings.methods)
    }));
    let first = &run.lanes[0].filler;
    if waits {
        panel.heading("Click where it should be filled", theme::ACCENT);
    } else if first.is_endless() {
        panel.heading("Stopped: this fill never ends", theme::CONFLICT);
    } else if run.is_finished() {
        panel.heading("The fill is complete", theme::GOOD);
    } else {
        panel.heading(&format!("Filling from {}, {}", run.start.x, run.start.y), theme::TEXT);
    }
    panel.caption(explanation(settings.methods), 0);
    let mut counters = vec![("painted", grouped(run.painted))];
    if run.lanes.len() == 1 {
        counters.push(("examined", grouped(first.tally.examined.into())));
        counters.push(("frontier", grouped(first.tally.waiting.into())));
    }
    panel.counters(&counters);
    panel.buttons(controls(settings, origin, camera));
    panel.buttons(
        PALETTE.map(|color| {
            Button::swatch(color, Order::Color(color)).selected(color == settings.color)
        }),
    );
    add_chart(panel, run);
    match camera.coloring {
        Coloring::Paint => {
            panel.legend(&[(run.color, "painted"), (FRONTIER, "frontier: waiting its turn")]);
        }
        Coloring::Order => panel.legend(&[
            (RAMP[0], "first"),
            (RAMP[2], "later"),
            (RAMP[4], "latest"),
            (WAITING, "frontier"),
        ]),
    }
    if settings.tolerance.0 > 0 {
        let tolerance = settings.tolerance;
        panel.note(&format!(
            "Tolerance ±{tolerance}: a pixel is filled if its red, green and blue are each within \
             {tolerance} of the start's, out of 255."
        ));
    }
    panel.tip(match camera.tool {
        Tool::Wall => "Drag to draw a wall. It stops the fill, and is not saved.",
        Tool::Fill => "Click to fill from there. Open… takes a picture of your own.",
    });
}

fn explanation(methods: Methods) -> &'static str {
    match methods {
        Methods::Queue => {
            "A painted pixel queues its neighbours. The oldest goes first, so the paint spreads \
             evenly."
        }
        Methods::Stack => {
            "The newest neighbour goes first, so the paint runs off one way and leaves many waiting."
        }
        Methods::Scanline => {
            "It paints a whole run of a row, and notes just one pixel of each run above and below."
        }
        Methods::All => {
            "Each paints one pixel a step. They differ in order, in pixels examined, and in how \
             many wait."
        }
    }
}

fn add_chart(panel: &mut Panel, run: &Run) {
    panel.area(104.0, 200.0, |canvas, area| {
        let title = "Size of the frontier, as pixels are painted";
        let sizes = 0.0..run.peak_frontier() as f32;
        let mut chart = Chart::new(canvas, area, title, run.painted, sizes);
        for (lane, ink) in run.lanes.iter().zip(INKS) {
            let now = (run.painted, lane.filler.tally.waiting as f32);
            chart.line(lane.frontier_sizes.points().chain([now]), ink);
        }
    });
}

fn controls(settings: Settings, origin: &Origin, camera: &Camera) -> Vec<Button> {
    let zoom =
        |label, factor: f32| Button::new(label, Order::Zoom(camera.viewport.zoom() * factor));
    vec![
        Button::new("Open…", "choose"),
        Button::new("Save picture", Order::Picture),
        picture_menu(origin),
        rules_menu(settings),
        Button::new("Order", camera.other_coloring()).selected(camera.coloring == Coloring::Order),
        Button::new("Walls", camera.other_tool()).selected(camera.tool == Tool::Wall),
        zoom("Zoom in", 2.0),
        zoom("Out", 0.5),
    ]
}

fn picture_menu(origin: &Origin) -> Button {
    let presets = Preset::ALL.map(|preset| {
        Button::new(preset.name(), Order::Preset(preset))
            .selected(*origin == Origin::Preset(preset))
    });
    Button::menu("Pictures", vec![("Built-in pictures".into(), presets.into())])
}

fn rules_menu(settings: Settings) -> Button {
    let neighbours = Connect::ALL.map(|connect| {
        Button::new(connect.to_string(), Order::Connect(connect))
            .selected(connect == settings.connect)
            .toggle()
    });
    let tolerances = TOLERANCES.map(Tolerance).map(|tolerance| {
        Button::new(tolerance.to_string(), Order::Tolerance(tolerance))
            .selected(tolerance == settings.tolerance)
            .toggle()
    });
    let groups = vec![
        ("Neighbours: sides, or corners too".into(), neighbours.into()),
        ("Tolerance: how unlike the start a colour may be".into(), tolerances.into()),
    ];
    Button::menu(format!("{} neighbours, ±{}", settings.connect, settings.tolerance), groups)
}
