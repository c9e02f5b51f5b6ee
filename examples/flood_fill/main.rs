//! Paint spreading from a point: `cargo run --example flood_fill`
//!
//! The fills themselves are in `kineograph::fill`. Here `run.rs` races them on a `painting.rs`,
//! `look.rs` draws them, `order.rs` colours them by time, and `notes.rs` fills the column beside.

mod look;
mod notes;
mod order;
mod painting;
mod presets;
mod run;

use std::cell::RefCell;
use std::rc::Rc;

use kineograph::fill::{Connect, Pixel};
use kineograph::{Canvas, Color, Command, Error, Flag, Frame, Help, Input, Options, Outcome};
use kineograph::{Panel, Picture, Progress, Rect, Report, Response, Result, Scene, Size, Stage};
use look::Look;
use painting::Painting;
use run::{Methods, Run, Settings};

const YELLOW: Color = Color::hex(0xFFFF00);

#[derive(Clone)]
pub struct FloodFill {
    /// The option that names the picture, and its value.
    source: (&'static str, String),
    /// The picture as it was before the present fill.
    painting: Painting,
    /// For the next fill.
    settings: Settings,
    run: Run,
    /// Pixels painted by earlier fills, and their largest frontier.
    earlier: (u64, usize),
    /// Whether this is still the first fill, on the picture as it was loaded.
    untouched: bool,
    /// Shared by every clone, so rewinding does not change what is being looked at.
    look: Rc<RefCell<Look>>,
}

/// The picture that `--image` or `--preset` names, and where its fill starts.
fn load((option, name): &(&str, String)) -> Result<(Painting, Pixel)> {
    let (picture, start) = if *option == "image" {
        let picture = Picture::open(name)?;
        let near = |side: u32| if side > 50 { 50 } else { side / 2 };
        let start = Pixel { x: near(picture.size().width), y: near(picture.size().height) };
        (picture, start)
    } else {
        presets::preset(name)?
    };
    Ok((Painting::new(picture), start))
}

impl FloodFill {
    fn start_fill(&mut self, start: Pixel, color: Color) -> Outcome {
        self.run = Run::new(&self.painting, start, Settings { color, ..self.settings });
        if self.untouched { Outcome::restart() } else { Outcome::edit() }.playing(true)
    }

    /// Pixels painted by all the fills, and their largest frontier.
    fn totals(&self) -> (u64, usize) {
        let peak = self.run.lanes.iter().map(|lane| lane.flood.peak_frontier()).max();
        (self.earlier.0 + self.run.painted, self.earlier.1.max(peak.unwrap_or(0)))
    }
}

impl Scene for FloodFill {
    const NAME: &'static str = "flood_fill";
    const TITLE: &'static str = "Flood fill";
    const WATCH: &'static str =
        "Paint spreads from a point, a pixel at a time. Watch its blue frontier.";
    const OPTIONS: &'static [Flag] = &[
        Flag::value("image", "FILE", "Your own PNG or JPEG, up to 8192 pixels a side"),
        Flag::value("preset", "NAME", "ring, maze, spiral, diagonal or blank [default: ring]"),
        Flag::value("at", "X,Y", "Where the fill starts [default: 50,50]"),
        Flag::value("color", "#RRGGBB", "The paint [default: #FFFF00]"),
        Flag::value("method", "queue|stack|scanline|all", "The order of painting [default: queue]"),
        Flag::value("connect", "4|8", "How many neighbours a pixel has [default: 4]"),
        Flag::value(
            "tolerance",
            "N",
            "The largest difference from the start pixel in any channel, 0 to 255 [default: 0]",
        ),
        Flag::value(
            "view",
            "paint|order",
            "Show the paint, or colour pixels by when they were painted",
        ),
    ];
    const COMMANDS: &'static [Help] = &[
        Help::new("fill X,Y", "leave the present fill where it is, and fill from there"),
        Help::new("color #RRGGBB", "choose the paint of the next fill"),
        Help::new("wall X,Y …", "draw a wall through these points, and run the fill again"),
        Help::new("method queue|stack|scanline|all", "run the fill again, in that order"),
        Help::new("connect 4|8", "run the fill again, with that many neighbours"),
        Help::new("tolerance N", "run the fill again, through colours that differ by up to N"),
        Help::new("preset NAME", "load ring, maze, spiral, diagonal or blank"),
        Help::new("image FILE", "load a PNG or a JPEG"),
        Help::new("view paint|order", "show the paint, or when each pixel was painted"),
        Help::new("tool fill|wall", "choose what the mouse does"),
        Help::new("zoom X", "magnify the picture"),
    ];
    const KEYS: &'static [Help] = &[
        Help::new("Click", "fill from there"),
        Help::new("Wheel, drag", "zoom and move"),
        Help::new("W", "draw walls, or fill again"),
        Help::new("V", "colour by order of painting"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let source = match (options.text("image"), options.text("preset")) {
            (Some(_), Some(_)) => return Err(Error::new("give --image or --preset, not both")),
            (Some(path), None) => ("image", path.to_owned()),
            (None, name) => ("preset", name.unwrap_or("ring").to_owned()),
        };
        let settings = Settings {
            methods: options.get("method")?.unwrap_or(Methods::QUEUE),
            connect: options.get("connect")?.unwrap_or(Connect::Four),
            tolerance: options.get("tolerance")?.unwrap_or_default(),
            color: options.get("color")?.unwrap_or(YELLOW),
        };
        let look = Rc::new(RefCell::new(Look::new(options)?));
        let (painting, usual) = load(&source)?;
        let start = options.get("at")?.map_or(Ok(usual), |at| painting.pixel(at))?;
        let run = Run::new(&painting, start, settings);
        Ok(Self { source, painting, settings, run, earlier: (0, 0), untouched: true, look })
    }

    fn step(&mut self) {
        self.run.step();
    }

    /// The post's pixel a millisecond, and in proportion for a picture larger than its own.
    fn pace(&self) -> f64 {
        let Size { width, height } = self.painting.size();
        1000.0 * (f64::from(width) * f64::from(height) / 40_000.0).max(1.0)
    }

    fn progress(&self) -> Progress {
        if self.run.is_finished() { Progress::Finished } else { Progress::Running }
    }

    fn size(&self) -> Size {
        self.painting.size()
    }

    fn stage(&self) -> Stage {
        if self.run.lanes.len() > 1 { Stage::Wide } else { Stage::Fitted }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        self.look.borrow_mut().draw(canvas, frame, &self.painting, &self.run);
    }

    fn panel(&self, panel: &mut Panel, _: &Frame) {
        notes::fill(panel, self, &self.look.borrow());
    }

    fn report(&self, report: &mut Report) {
        let (painted, peak_frontier) = self.totals();
        report.field("painted", painted);
        report.field("peak_frontier", peak_frontier);
        report.list("methods", &self.run.lanes, |lane, method| {
            method.field("method", lane.flood.method().to_string());
            method.field("examined", lane.flood.examined());
            method.field("peak_frontier", lane.flood.peak_frontier());
        });
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        match command.name() {
            "fill" => {
                let start = self.painting.pixel(command.rest()?.parse().map_err(Error::new)?)?;
                self.painting.paint(self.run.lanes[0].flood.painted(), self.run.color);
                (self.earlier, self.untouched) = (self.totals(), false);
                return Ok(self.start_fill(start, self.settings.color));
            }
            "color" => {
                (self.settings.color, self.untouched) = (command.argument(0)?, false);
                return Ok(Outcome::edit());
            }
            option @ ("preset" | "image") => {
                self.source = (
                    if option == "image" { "image" } else { "preset" },
                    command.rest()?.to_owned(),
                );
                let (painting, start) = load(&self.source)?;
                (self.painting, self.earlier, self.untouched) = (painting, (0, 0), true);
                self.look.borrow_mut().viewport = Default::default();
                return Ok(self.start_fill(start, self.settings.color));
            }
            "wall" => {
                let corner = |word: &str| self.painting.pixel(word.parse().map_err(Error::new)?);
                let corners: Result<Vec<_>> =
                    command.rest()?.split_whitespace().map(corner).collect();
                self.painting.draw_line(&corners?, presets::WALL);
                self.untouched = false;
            }
            "method" => self.settings.methods = command.argument(0)?,
            "connect" => self.settings.connect = command.argument(0)?,
            "tolerance" => self.settings.tolerance = command.argument(0)?,
            _ => {
                return self
                    .look
                    .borrow_mut()
                    .command(command, self.size())
                    .map(|()| Outcome::look());
            }
        }
        Ok(self.start_fill(self.run.start, self.run.color))
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        self.look.borrow_mut().input(input, self.size())
    }

    fn link(&self, options: &mut Options) {
        *options = Options::default();
        options.set(self.source.0, &self.source.1);
        options.set("at", format!("{},{}", self.run.start.x, self.run.start.y));
        options.set("color", self.run.color);
        options.set("method", self.settings.methods);
        options.set("connect", self.settings.connect);
        options.set("tolerance", self.settings.tolerance.0);
        options.set("view", if self.look.borrow().by_order { "order" } else { "paint" });
    }

    fn bytes(&self) -> usize {
        self.run.lanes.iter().map(|lane| lane.flood.bytes() + 1024).sum()
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<FloodFill>()
}
