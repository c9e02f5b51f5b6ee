//! Random generators side by side: `cargo run --example star_field`
//!
//! `field.rs` lights the stars. `pairs.rs`, `bits.rs` and `cube.rs` are other views of the same
//! streams, `look.rs` lays the panels out, and `notes.rs` fills the column beside them.

mod bits;
mod cube;
mod field;
mod look;
mod notes;
mod pairs;

use std::cell::RefCell;
use std::rc::Rc;

use field::{Field, SIDE, uniform};
use kineograph::random::Seed;
use kineograph::{Canvas, Command, Error, Flag, Frame, Help, Input, Options, Outcome, Panel};
use kineograph::{Progress, Rect, Report, Response, Result, Scene, Size, Stage};
use look::Look;

const USUAL: &str = "java,xorshift,lcg,mwc,std,xorshift128";
const MOST_PANELS: usize = 9;
/// The post looks after one minute and after thirty.
const ONE_MINUTE: u64 = 2000;
const THIRTY_MINUTES: u64 = 60_000;

#[derive(Clone)]
pub struct StarField {
    fields: Vec<Field>,
    seed: Seed,
    /// Shared by every clone, so rewinding does not change what is being looked at.
    look: Rc<RefCell<Look>>,
}

fn fields(names: &str, seed: Seed) -> Result<Vec<Field>> {
    if names.split(',').count() > MOST_PANELS {
        return Err(Error::new(format!("at most {MOST_PANELS} generators fit side by side")));
    }
    names.split(',').map(|name| Field::new(name.trim().parse()?, seed)).collect()
}

impl StarField {
    fn names(&self) -> Vec<String> {
        self.fields.iter().map(|field| field.kind().to_string()).collect()
    }

    fn stars(&self) -> u64 {
        self.fields[0].stars
    }

    fn start_over(&mut self, names: &str, step: u64) -> Result<Outcome> {
        self.fields = fields(names, self.seed)?;
        self.look.borrow_mut().enlarge(None);
        Ok(Outcome::restart().at(step))
    }
}

impl Scene for StarField {
    const NAME: &'static str = "star_field";
    const TITLE: &'static str = "Star field";
    const WATCH: &'static str =
        "Random generators light one star each, every 30 ms. Watch lcg fall behind.";
    const OPTIONS: &'static [Flag] = &[
        Flag::value(
            "generators",
            "A,B,…",
            "One to nine of java, xorshift, lcg, mwc, std, xorshift128 (those six are the default), lcg-exact, lcg-65536, mwc-unsigned, randu and lcg:A:C:M",
        ),
        Flag::value("seed", "N", "Where each generator starts [default: 1, the post's]"),
        Flag::value(
            "view",
            "stars|pairs|bits|cube",
            "What to draw of each stream [default: stars]",
        ),
        Flag::value("focus", "N", "Enlarge panel N"),
        Flag::value("zoom", "X", "Magnify the stars or the pairs X times"),
    ];
    const COMMANDS: &'static [Help] = &[
        Help::new("generators A,B,…", "choose the panels; lcg:A:C:M is your own"),
        Help::new("seed N", "start the generators elsewhere"),
        Help::new("story", "show the post's lcg beside lcg-exact, after thirty minutes"),
        Help::new("view stars|pairs|bits|cube", "choose what to draw"),
        Help::new("focus N|off", "enlarge a panel"),
        Help::new("zoom X", "magnify the stars or the pairs"),
        Help::new("turn edge|free", "hold the cube edge-on to RANDU's planes, or let it turn"),
    ];
    const KEYS: &'static [Help] = &[
        Help::new("Click  or  1 to 9", "enlarge a panel, or go back"),
        Help::new("Wheel, drag", "zoom and move, or turn the cube"),
        Help::new("V", "the next view"),
    ];

    fn new(options: &Options) -> Result<Self> {
        let seed = options.get("seed")?.unwrap_or_default();
        let fields = fields(options.text("generators").unwrap_or(USUAL), seed)?;
        let look = Look::new(options, fields.len())?;
        Ok(Self { fields, seed, look: Rc::new(RefCell::new(look)) })
    }

    fn step(&mut self) {
        self.fields.iter_mut().for_each(Field::add_star);
    }

    fn pace(&self) -> f64 {
        1000.0 / 30.0
    }

    fn progress(&self) -> Progress {
        Progress::Endless(THIRTY_MINUTES)
    }

    fn size(&self) -> Size {
        let count = self.look.borrow().shown(self.fields.len()).len() as u32;
        let columns = if count == 4 { 2 } else { count.min(3) };
        Size::new(SIDE * columns, SIDE * count.div_ceil(columns))
    }

    fn stage(&self) -> Stage {
        Stage::Wide
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        self.look.borrow_mut().draw(canvas, frame, &self.fields);
    }

    fn panel(&self, panel: &mut Panel, _: &Frame) {
        notes::fill(panel, self, &self.look.borrow());
    }

    fn report(&self, report: &mut Report) {
        report.list("panels", &self.fields, |field, panel| {
            panel.field("generator", field.kind().to_string());
            panel.field("lit", field.lit);
            panel.field("expected", (uniform(field.stars).expected() * 10.0).round() / 10.0);
            panel.field("suspect", field.is_suspect());
        });
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        match command.name() {
            "generators" => self.start_over(command.rest()?, self.stars()),
            "story" => Ok(self.start_over("lcg,lcg-exact", THIRTY_MINUTES)?.playing(false)),
            "seed" => {
                self.seed = command.argument(0)?;
                self.start_over(&self.names().join(","), self.stars())
            }
            _ => {
                self.look.borrow_mut().command(command, self.fields.len()).map(|()| Outcome::look())
            }
        }
    }

    fn input(&self, input: &Input, _: Rect) -> Response {
        self.look.borrow_mut().input(input, self.fields.len())
    }

    fn link(&self, options: &mut Options) {
        options.set("generators", self.names().join(","));
        options.set("seed", self.seed);
        self.look.borrow().link(options);
    }

    fn bytes(&self) -> usize {
        self.fields.len() * Field::BYTES
    }
}

fn main() -> std::process::ExitCode {
    kineograph::run::<StarField>()
}
