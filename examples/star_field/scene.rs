//! The scene: generators side by side, in four views, each with a test.

use kineograph::prelude::*;
use kineograph::{Code, Seed, Source, Stage, View};

use super::camera::{Camera, checked_zoom};
use super::commands::{Hold, Order, Plot};
use super::field::{Field, SIDE, uniform};
use super::generator::Generator;
use super::{code, cube, generators, own_lcg, panel, stage};

pub const MOST_PANELS: usize = 9;
pub const MILLISECONDS_A_STAR: u64 = 30;
pub const ONE_MINUTE: u64 = 60_000 / MILLISECONDS_A_STAR;
pub const THIRTY_MINUTES: u64 = 30 * ONE_MINUTE;

#[derive(Clone)]
pub struct StarField {
    fields: Vec<Field>,
    seed: Seed,
    camera: View<Camera>,
    /// The file that holds the generators' code.
    main: Option<Source>,
}

impl StarField {
    fn examine(&self, live: bool) {
        let mut camera = self.camera.get_mut();
        camera.search(&self.fields, live);
        camera.examine(&self.fields);
    }

    fn start_over(&mut self, names: &str, step: u64) -> Result<Outcome> {
        self.fields = fields(names, self.seed)?;
        self.camera.get_mut().enlarge(None);
        Ok(Outcome::restart().at(step))
    }
}

fn fields(names: &str, seed: Seed) -> Result<Vec<Field>> {
    if names.split(',').count() > MOST_PANELS {
        return Err(Error::new(format!("at most {MOST_PANELS} generators fit side by side")));
    }
    let field = |name: &str| Ok(Field::new(Generator::called(name.trim())?.start(seed)?));
    names.split(',').map(field).collect()
}

pub fn names(fields: &[Field]) -> Vec<&str> {
    fields.iter().map(Field::name).collect()
}

/// The panels that are shown unless others are asked for.
pub fn usual_names() -> String {
    let usual = generators().into_iter().filter(|generator| !generator.is_spare);
    usual.take(MOST_PANELS).map(|generator| generator.name).collect::<Vec<_>>().join(",")
}

impl Scene for StarField {
    const NAME: &str = "star_field";
    const TITLE: &str = "Star field";
    const WATCH: &str =
        "Random generators light one star each, every 30 ms. A fair one leaves no pattern.";
    const OPTIONS: &[Flag] = &[
        Flag::value(
            "generators",
            "A,B,…",
            "One to nine of java, xorshift, lcg, mwc, std, xorshift128 (those six are the \
             default), lcg-exact, lcg-65536, mwc-unsigned, randu and lcg:A:C:M",
        )
        .instead_of(&["focus", "multiplier", "increment", "modulus"])
        .without_control(),
        Flag::seed("seed", 1, "Where each generator starts"),
        Flag::value("multiplier", "A", "Adds a generator of your own: x = (A x + C) mod M"),
        Flag::value("increment", "C", "Its C [default: 0]"),
        Flag::value("modulus", "M", "Its M, up to 2^64 [default: 2^31-1]"),
        Flag::choice("view", Plot::NAMES, "What to draw of each stream").without_control(),
        Flag::value("focus", "N", "Enlarge panel N").without_control(),
        Flag::value("zoom", "X", "Magnify the stars or the pairs X times").without_control(),
    ];
    const COMMANDS: &[Help] = Order::HELP;
    const SIGHTS: &[Sight] = &[
        Sight::new("An overflow", "--generators lcg --step 2 --code"),
        Sight::new(
            "Three pixels in four stay dark",
            "--generators lcg,lcg-exact --step 60000 --zoom 6",
        ),
        Sight::new(
            "Hidden lines",
            "--generators lcg-exact,std --view pairs --zoom 2048 --step 4000",
        ),
        Sight::new("Stuck bits", "--generators lcg,randu,lcg-65536,std --view bits --step 100"),
        Sight::new(
            "Fifteen planes",
            "--generators randu,std --view cube --step 7900 --until 60000",
        ),
    ];
    const KEYS: &[Help] = &[
        Help::new("Click  or  1 to 9", "enlarge a panel, or go back"),
        Help::new("Wheel, drag", "zoom and move, or turn the cube"),
        Help::new("V", "the next view"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let seed = options.value("seed")?;
        let names = options.text("generators").map_or_else(usual_names, String::from);
        let fields = fields(&own_lcg::among(&names, options)?, seed)?;
        let camera = View::new(Camera::new(options, fields.len())?);
        Ok(Self { fields, seed, camera, main: options.source() })
    }

    fn step(&mut self) {
        for field in &mut self.fields {
            field.add_star();
        }
    }

    fn pace(&self) -> f64 {
        1000.0 / MILLISECONDS_A_STAR as f64
    }

    fn moments(&self) -> Vec<(&'static str, u64)> {
        vec![("suspect", self.fields.iter().filter(|field| field.has_been_suspect).count() as u64)]
    }

    fn code(&self) -> Option<Code> {
        Some(code::of(&self.fields[self.camera.get().shown(self.fields.len())], self.main?))
    }

    fn progress(&self) -> Progress {
        Progress::Endless(THIRTY_MINUTES)
    }

    /// Later the stars are so many that they are only noise.
    fn excerpt(&self) -> Option<u64> {
        Some(3 * ONE_MINUTE)
    }

    fn size(&self) -> Size {
        let count = self.camera.get().shown(self.fields.len()).len() as u32;
        let columns = if count == 4 { 2 } else { count.min(3) };
        Size::new(SIDE * columns, SIDE * count.div_ceil(columns))
    }

    fn stage(&self) -> Stage {
        Stage::Wide
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        stage::draw(canvas, frame, &self.fields, &mut self.camera.get_mut());
    }

    fn panel(&self, panel: &mut Panel, frame: &Frame) {
        // A window makes do with the findings of the frame before, and an export has none.
        if !frame.live || self.camera.get().findings.is_empty() {
            self.examine(frame.live);
        }
        panel::fill(panel, &self.fields, &self.camera.get());
    }

    fn report(&self, report: &mut Report) {
        self.examine(false);
        let camera = self.camera.get();
        let first_shown = camera.shown(self.fields.len()).start;
        report.list("panels", self.fields.iter().enumerate(), |(index, field), panel| {
            let finding = index.checked_sub(first_shown).and_then(|at| camera.findings.get(at));
            panel.field("generator", field.name());
            panel.field("lit", field.lit);
            panel.field("expected", (uniform(field.stars).expected() * 10.0).round() / 10.0);
            panel.field("suspect", field.is_suspect());
            panel.field("verdict", finding.map(|finding| finding.verdict.words()));
        });
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        let stars = self.fields[0].stars;
        Ok(match Order::parse(command)? {
            Order::Generators(names) => self.start_over(&names, stars)?,
            Order::Story => self.start_over("lcg,lcg-exact", THIRTY_MINUTES)?.playing(false),
            Order::Seed(seed) => {
                self.seed = seed;
                self.start_over(&names(&self.fields).join(","), stars)?
            }
            Order::View(plot) => self.camera.change(|camera| camera.plot = plot),
            Order::Focus(focus) => {
                let index = focus.index(self.fields.len())?;
                self.camera.change(|camera| camera.enlarge(index))
            }
            Order::Zoom(zoom) => {
                let zoom = checked_zoom(zoom)?;
                self.camera.change(|camera| camera.set_zoom(zoom))
            }
            Order::Turn(Hold::Edge) => self.camera.change(|it| it.turn = cube::Turn::EDGE_ON),
            Order::Turn(Hold::Free) => self.camera.change(|it| it.turn = cube::Turn::default()),
        })
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        self.camera.get_mut().input(input, self.fields.len())
    }

    fn link(&self, options: &mut Options) {
        options.set("generators", names(&self.fields).join(","));
        options.set("seed", self.seed);
        own_lcg::link(&names(&self.fields), options);
        self.camera.get().link(options);
    }

    fn bytes(&self) -> usize {
        self.fields.len() * Field::BYTES
    }
}
