use kineograph::Button;
use kineograph::prelude::*;

const SIDE: u32 = 100;

/// Langton's ant: turn right on a dark cell and left on a light one, flip it, and walk on.
#[derive(Clone)]
struct Ant {
    field: Picture,
    ink: Color,
    place: (u32, u32),
    heading: (i32, i32),
}

kineograph::commands! {
    enum Order {
        /// put the ant on that cell
        "put" => Put(cell: Pair<u32> = word("X,Y")),
        /// make every cell dark again
        "wipe" => Wipe,
    }
}

impl Scene for Ant {
    const NAME: &str = "ant";
    const TITLE: &str = "Langton's ant";
    const WATCH: &str = "After 10,000 steps of chaos, it builds a road.";
    const SIZE: Size = Size::new(SIDE, SIDE);
    const OPTIONS: &[Flag] = &[Flag::color("ink", Color::hex(0x56B4E9), "The light cells")];
    const COMMANDS: &[Help] = Order::HELP;
    const KEYS: &[Help] = &[Help::new("Click", "put the ant there"), Help::new("W", "wipe")];

    fn new(options: &Options) -> Result<Self> {
        let (field, ink) = (Picture::new(Self::SIZE, Color::BLACK), options.value("ink")?);
        Ok(Self { field, ink, place: (SIDE / 2, SIDE / 2), heading: (0, -1) })
    }

    fn step(&mut self) {
        let ((x, y), (across, down)) = (self.place, self.heading);
        let is_dark = self.field.get(x, y) == Some(Color::BLACK);
        self.field.set(x, y, if is_dark { self.ink } else { Color::BLACK });
        self.heading = if is_dark { (-down, across) } else { (down, -across) };
        note!(is_dark, self.heading);
        let walk = |from: u32, by: i32| (from + SIDE).wrapping_add_signed(by) % SIDE;
        self.place = (walk(x, self.heading.0), walk(y, self.heading.1));
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        canvas.picture(&self.field, frame.stage);
    }

    fn input(&self, input: &Input, _stage: Rect) -> Response {
        match *input {
            Input::Press(at) => Response::run(Order::Put(Pair(at.x as u32, at.y as u32))),
            Input::Char('w') => Response::run(Order::Wipe),
            _ => Response::Ignored,
        }
    }

    fn command(&mut self, command: &Command) -> Result<Outcome> {
        match Order::parse(command)? {
            Order::Put(Pair(x, y)) if x < SIDE && y < SIDE => self.place = (x, y),
            Order::Put(cell) => return Err(format!("{cell} is not on the field").into()),
            Order::Wipe => self.field = Picture::new(Self::SIZE, Color::BLACK),
        }
        Ok(Outcome::edit())
    }

    fn panel(&self, panel: &mut Panel, _: &Frame) {
        panel.caption("It turns right on a dark cell, and left on a light one.", 0);
        panel.counters(&[("place", format!("{:?}", self.place))]);
        panel.buttons([Button::new("Wipe", Order::Wipe)]);
    }

    fn pace(&self) -> f64 {
        500.0
    }

    fn bytes(&self) -> usize {
        4 * self.field.size().area()
    }
}

fn main() -> ExitCode {
    kineograph::run::<Ant>()
}
