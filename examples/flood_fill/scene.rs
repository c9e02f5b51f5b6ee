//! The scene: a picture, its walls, and the fill that is under way on it.

use std::rc::Rc;

use kineograph::prelude::*;
use kineograph::{Code, Stage, View};

use super::camera::Camera;
use super::commands::{Coloring, Order};
use super::mask::Pixel;
use super::painting::Painting;
use super::presets::Preset;
use super::run::Run;
use super::settings::{Connect, Methods, Settings};
use super::{PAINT, START, code, panel, stage};

/// The post paints a pixel a millisecond, on a picture of this many.
const POST_PIXELS: f64 = 200.0 * 200.0;

#[derive(Clone)]
pub struct FloodFill {
    /// The picture as it was before the present fill.
    pub(super) painting: Painting,
    /// For the next fill.
    pub(super) settings: Settings,
    pub(super) run: Run,
    pub(super) earlier: Totals,
    /// Whether this is still the first fill, on the picture as it was loaded.
    pub(super) untouched: bool,
    /// Whether a fill has been started since the first.
    pub(super) has_later_fill: bool,
    /// Whether the user has chosen the first fill. If not, a click takes its place.
    pub(super) is_asked_for: bool,
    starts_paused: bool,
    pub(super) first: Rc<FirstFill>,
    pub(super) camera: View<Camera>,
}

/// Step 0, which a restart goes back to.
#[derive(Clone)]
pub struct FirstFill {
    pub origin: Origin,
    pub painting: Painting,
    pub start: Pixel,
    pub is_asked_for: bool,
    pub settings: Settings,
}

/// Where the picture came from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    Preset(Preset),
    File(String),
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub painted: u64,
    pub peak_frontier: u32,
}

impl Origin {
    pub fn is_file(&self) -> bool {
        matches!(self, Self::File(_))
    }
}

impl FirstFill {
    pub fn load(origin: Origin, settings: Settings) -> Result<Self> {
        let (picture, start) = match &origin {
            Origin::Preset(preset) => (preset.picture()?, preset.start()),
            Origin::File(path) => (Picture::open(path)?, START),
        };
        let inside = |wanted: u32, side: u32| if wanted < side { wanted } else { side / 2 };
        let Size { width, height } = picture.size();
        let start = Pixel::new(inside(start.x.into(), width), inside(start.y.into(), height));
        Ok(Self { origin, painting: Painting::new(picture), start, is_asked_for: false, settings })
    }
}

impl FloodFill {
    pub(super) fn at_start(first: FirstFill, camera: View<Camera>) -> Self {
        Self {
            painting: first.painting.clone(),
            settings: first.settings,
            run: Run::new(&first.painting, first.start, first.settings),
            earlier: Totals::default(),
            untouched: true,
            has_later_fill: false,
            is_asked_for: first.is_asked_for,
            starts_paused: false,
            first: Rc::new(first),
            camera,
        }
    }

    pub(super) fn totals(&self) -> Totals {
        Totals {
            painted: self.earlier.painted + self.run.painted,
            peak_frontier: self.earlier.peak_frontier.max(self.run.peak_frontier()),
        }
    }
}

/// An option that the panel has buttons for, which run the command of its name.
const fn on_panel(flag: Flag) -> Flag {
    flag.by_command().without_control()
}

impl Scene for FloodFill {
    const NAME: &str = "flood_fill";
    const TITLE: &str = "Flood fill";
    const WATCH: &str = "Paint spreads from a point, a pixel at a time. Watch its blue frontier.";
    const OPTIONS: &[Flag] = &[
        on_panel(Flag::file("image", "A PNG, JPEG, GIF, BMP or WebP, up to 8192 pixels a side")),
        on_panel(Flag::choice("preset", Preset::NAMES, "A built-in picture")),
        Flag::value("at", "X,Y", "Where the fill starts [default: 50,50]").without_control(),
        Flag::color("color", PAINT, "Any CSS colour; `transparent` erases").without_control(),
        on_panel(Flag::choice("method", Methods::NAMES, "The order of painting")),
        on_panel(Flag::choice("connect", Connect::NAMES, "How many neighbours a pixel has")),
        on_panel(Flag::whole("tolerance", 0..=255, 0, "How unlike the start a colour may be")),
        Flag::choice("view", Coloring::NAMES, "Show the paint, or when each pixel was painted")
            .without_control(),
    ];
    const COMMANDS: &[Help] = Order::HELP;
    const SIGHTS: &[Sight] = &[
        Sight::new("A maze, coloured by time", "--preset maze --view order --until end --speed 3"),
        Sight::new("Three fills in a race", "--method all --view order --until end --speed 2"),
        Sight::new(
            "A leak through the corners",
            "--preset diagonal --connect 8 --until end --speed 3",
        ),
        Sight::new("Pixel by pixel", "--code --do 'zoom 8' --at 100,100 --until 200 --speed 0.004"),
    ];
    const KEYS: &[Help] = &[
        Help::new("Click", "fill from there"),
        Help::new("Wheel, drag", "zoom and move"),
        Help::new("W", "draw walls, or fill again"),
        Help::new("O", "open a picture of your own"),
        Help::new("V", "colour by order of painting"),
    ];

    fn new(options: &Options) -> Result<Self> {
        // A wrong word for these two is bad input, with status 1, and not wrong usage.
        let preset = options.get("preset").map_err(Error::new)?;
        let coloring = options.value("view").map_err(Error::new)?;
        let origin = match (options.text("image"), preset) {
            (Some(_), Some(_)) => return Err(Error::new("give --image or --preset, not both")),
            (Some(path), None) => Origin::File(path.to_owned()),
            (None, preset) => Origin::Preset(preset.unwrap_or(Preset::Ring)),
        };
        let settings = Settings {
            methods: options.value("method")?,
            connect: options.value("connect")?,
            tolerance: options.get("tolerance")?.unwrap_or_default(),
            color: options.value("color")?,
        };
        let mut first = FirstFill::load(origin, settings)?;
        if let Some(at) = options.get("at")? {
            // A link to a built-in picture always says where its fill starts, chosen or not.
            let start = first.painting.pixel(at)?;
            first.is_asked_for = first.origin.is_file() || start != first.start;
            first.start = start;
        }
        let camera = View::new(Camera { coloring, main: options.source(), ..Camera::default() });
        let scene = Self::at_start(first, camera);
        Ok(Self { starts_paused: scene.is_waiting() && !options.has_start_step(), ..scene })
    }

    fn step(&mut self) {
        self.run.step();
    }

    /// A pixel a millisecond, and faster in proportion on a larger picture.
    fn pace(&self) -> f64 {
        1000.0 * (self.size().area() as f64 / POST_PIXELS).max(1.0)
    }

    fn code(&self) -> Option<Code> {
        Some(code::of(&self.run, self.camera.get().main?))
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
        let is_users = self.first.origin.is_file();
        stage::draw(canvas, frame, &self.painting, &self.run, &mut self.camera.get_mut(), is_users);
        if !frame.bare && !self.is_waiting() {
            stage::mark_start(canvas, &self.run, &self.camera.get());
        }
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        let (origin, waits) = (&self.first.origin, self.is_waiting() && frame.controls);
        panel::fill(panel, &self.run, self.settings, origin, &self.camera.get(), waits);
    }

    fn report(&self, report: &mut Report) {
        report.field("painted", self.totals().painted);
        report.field("peak_frontier", self.totals().peak_frontier);
        report.list("methods", &self.run.lanes, |lane, method| {
            method.field("method", lane.filler.method.name);
            method.field("examined", lane.filler.tally.examined);
            method.field("peak_frontier", lane.filler.peak_waiting);
        });
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        Ok(match Order::parse(command)? {
            Order::Fill(start, color) => {
                self.fill_from(self.painting.pixel(start)?, color.unwrap_or(self.settings.color))
            }
            Order::Wall(corners) => {
                let corners = corners.into_iter().map(|corner| self.painting.pixel(corner));
                self.draw_wall(&corners.collect::<Result<Vec<_>>>()?)
            }
            Order::Color(color) => {
                self.settings.color = color;
                self.untouched = false;
                Outcome::edit().keeping_future(0)
            }
            Order::Picture => self.save_picture(),
            Order::Restart => self.restart(),
            Order::Method(methods) => {
                self.settings.methods = methods;
                self.fill_again()
            }
            Order::Connect(connect) => {
                self.settings.connect = connect;
                self.fill_again()
            }
            Order::Tolerance(tolerance) => {
                self.settings.tolerance = tolerance;
                self.fill_again()
            }
            Order::Preset(preset) => self.change_picture(Origin::Preset(preset))?,
            Order::Image(path) => self.change_picture(Origin::File(path))?,
            Order::View(coloring) => self.camera.change(|camera| camera.coloring = coloring),
            Order::Tool(tool) => self.camera.change(|camera| camera.tool = tool),
            Order::Zoom(zoom) => self.camera.change(|camera| camera.set_zoom(zoom, self.size())),
        })
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        let is_done = |at| self.painting.pixel(at).is_ok_and(|pixel| self.is_being_painted(pixel));
        self.camera.get_mut().input(input, self.size(), is_done)
    }

    fn link(&self, options: &mut Options) {
        *options = Options::default();
        match &self.first.origin {
            Origin::Preset(preset) => options.set("preset", preset),
            Origin::File(path) => options.set("image", path),
        }
        if self.is_asked_for || !self.first.origin.is_file() {
            options.set("at", Pair(self.run.start.x, self.run.start.y));
        }
        options.set("color", self.run.color);
        options.set("method", self.settings.methods);
        options.set("connect", self.settings.connect);
        options.set("tolerance", self.settings.tolerance);
        options.set("view", self.camera.get().coloring);
    }

    fn starts_paused(&self) -> bool {
        self.starts_paused
    }

    fn bytes(&self) -> usize {
        self.run.lanes.iter().map(|lane| lane.filler.bytes() + 1024).sum()
    }
}
