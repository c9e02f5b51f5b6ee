//! What an export holds, at which size, and in which theme.

use std::fmt;
use std::str::FromStr;

use crate::canvas::{Canvas, Pass, Rect, Size, Theme};
use crate::player::figure::{self, Figure, Samples};
use crate::player::page::{self, Controls, Layout};
use crate::player::{Parts, Player};
use crate::scene::{AnyScene, Frame};
use crate::{Error, Result};

/// The shares of their usual size at which a lesson's words are tried.
const SHRINKING: [f32; 7] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];
const LEAST_ON_ONE_SLIDE: f32 = 0.8;

crate::choices! {
    /// The value of `--layout`.
    pub enum Framing {
        Figure = "figure",
        Stage = "stage",
        Tree = "tree",
        Chart = "chart",
        App = "app",
        Bare = "bare",
    }
}

impl Framing {
    /// Whether `scene`, which is at `step`, has anything to show in this layout.
    pub(crate) fn suits(self, scene: &dyn AnyScene, step: u64) -> bool {
        let pass = match self {
            Self::Tree => Pass::Tree,
            Self::Chart => Pass::Charts,
            _ => return true,
        };
        let mut scrap = Canvas::new(Size::new(400, 300), 1.0);
        figure::draw_plots(&mut scrap, scene, Frame::still(step), pass)
    }
}

/// A size that is asked for. A width alone takes the height that suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub width: u64,
    pub height: Option<u64>,
}

impl FromStr for Extent {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| text.parse().or(Err("expected a width, or a size such as 960x600"));
        Ok(match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => Self { width: side(width)?, height: Some(side(height)?) },
            None => Self { width: side(text)?, height: None },
        })
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.width.fmt(f)?;
        self.height.map_or(Ok(()), |height| write!(f, "x{height}"))
    }
}

impl From<Size> for Extent {
    fn from(size: Size) -> Self {
        Self { width: size.width.into(), height: Some(size.height.into()) }
    }
}

impl Extent {
    pub fn checked(self) -> Result<Self> {
        let sides = 1..=u64::from(Size::MAX_SIDE);
        if !sides.contains(&self.width) || self.height.is_some_and(|it| !sides.contains(&it)) {
            return Err(Error::new(format!(
                "--size {self}: each side must be from 1 to {}",
                sides.end()
            )));
        }
        Ok(self)
    }
}

/// All that is chosen about the look of an export.
#[derive(Clone)]
pub struct Look {
    pub framing: Framing,
    pub theme: Theme,
    pub text_scale: f32,
    pub extent: Extent,
    /// For `Framing::App`: the window's buttons, and its display's pixels to a unit.
    pub controls: Controls,
    pub dpi_scale: f32,
}

/// A look, worked out for one run.
#[derive(Clone)]
pub struct Camera {
    look: Look,
    pub size: Size,
    scale: f32,
    figure: Figure,
    /// Whether the tree or the charts that are asked for appear at all. Until then a frame is empty.
    has_plots: bool,
}

impl Look {
    pub fn has_scrub_bar(&self) -> bool {
        self.framing == Framing::App
    }

    fn scale(&self, size: Size) -> f32 {
        match self.framing {
            Framing::App | Framing::Bare => page::scale(size, self.dpi_scale, self.text_scale),
            _ => figure::scale(size) * self.text_scale,
        }
    }

    pub fn size(&self, samples: &Samples) -> Size {
        /// A narrower window is a phone's, and stands upright.
        const LEAST_WIDE_WINDOW: f32 = 600.0;
        let width = self.extent.width as f32;
        let suitable = || {
            // A narrow figure is upright, and a wide one on its side.
            let shape = if width < 760.0 { 2.0 } else { 5.0 / 8.0 };
            let scale = self.scale(Size::new(width as u32, (width * shape) as u32));
            let own = samples.moments[0].0.size().rect();
            match self.framing {
                Framing::Figure => samples.figure_height(width / scale) * scale,
                Framing::Stage => samples.stage_height(width / scale) * scale,
                Framing::Bare => width * own.height / own.width,
                Framing::App if width < LEAST_WIDE_WINDOW => width * 1.85,
                Framing::App | Framing::Tree | Framing::Chart => width * 5.0 / 8.0,
            }
        };
        let height = self.extent.height.map_or_else(|| suitable().round() as u32, |it| it as u32);
        Size::new(width as u32, height.clamp(1, Size::MAX_SIDE))
    }

    /// For a single picture. A lesson's words are made smaller, by steps, until they fit.
    pub fn camera(&self, samples: &Samples) -> Camera {
        let mut cameras = SHRINKING.into_iter().map(|share| self.camera_at(share, samples));
        let fitting = cameras.find(|camera| !camera.lacks_words(samples.parts));
        fitting.unwrap_or_else(|| self.camera_at(1.0, samples))
    }

    /// One for each slide. A lesson's words go on to further slides before they get hard to read.
    pub fn cameras(&self, samples: &Samples) -> Vec<Camera> {
        let whole = self.camera(samples);
        let least_scale = self.scale(whole.size) * LEAST_ON_ONE_SLIDE;
        if whole.scale >= least_scale && !whole.lacks_words(samples.parts) {
            return vec![whole];
        }
        for share in SHRINKING {
            let camera = self.camera_at(share, samples);
            let figures = Figure::slides(camera.page(), samples);
            if !figures.is_empty() {
                return figures
                    .into_iter()
                    .map(|figure| Camera { figure, ..camera.clone() })
                    .collect();
            }
        }
        vec![whole]
    }

    fn camera_at(&self, share: f32, samples: &Samples) -> Camera {
        let size = self.size(samples);
        let has_plots =
            samples.moments.iter().any(|&(scene, step)| self.framing.suits(scene, step));
        let scale = self.scale(size) * share;
        let page = Canvas::new(size, scale).bounds();
        let figure = match self.framing {
            Framing::Figure => Figure::compose(page, samples),
            _ => Figure::stage_alone(page, samples),
        };
        Camera { look: self.clone(), size, scale, figure, has_plots }
    }
}

impl Camera {
    fn lacks_words(&self, parts: &Parts) -> bool {
        parts.lesson.is_some() && self.look.framing == Framing::Figure && !self.figure.has_words()
    }

    /// The whole picture, in its own units.
    pub fn page(&self) -> Rect {
        Canvas::new(self.size, self.scale).bounds()
    }

    /// The same picture, made small enough to fit in `room`.
    pub fn shrunk_to(&self, room: Size) -> Self {
        let (whole, room) = (self.size.rect(), room.rect());
        let share = (room.width / whole.width).min(room.height / whole.height).min(1.0);
        let side = |side: f32| ((side * share).round() as u32).max(1);
        Self {
            size: Size::new(side(whole.width), side(whole.height)),
            scale: self.scale * share,
            ..self.clone()
        }
    }

    /// Draws the `player`'s present. `finish` may add what is the application's.
    pub fn shoot(
        &self,
        player: &Player,
        frame: Frame,
        finish: impl FnOnce(&mut Canvas, Layout),
    ) -> Result<Canvas> {
        if let Some(open) = &player.parts.lesson
            && self.lacks_words(&player.parts)
        {
            let Size { width, height } = self.size;
            return Err(Error::new(format!(
                "the words of page {} do not fit in {width}x{height}; export a PDF, where they go \
                 on to further slides, or leave them out with --layout stage",
                open.number
            )));
        }
        let (mut canvas, scene) = (Canvas::new(self.size, self.scale), player.scene());
        let page = canvas.bounds();
        canvas.themed(self.look.theme, |canvas| {
            let layout = match self.look.framing {
                Framing::Figure | Framing::Stage => {
                    self.figure.draw(canvas, scene, frame, &player.parts)
                }
                Framing::App => page::draw(canvas, player, frame, &self.look.controls),
                Framing::Bare => page::draw_bare(canvas, page, scene, frame),
                framing @ (Framing::Tree | Framing::Chart) => {
                    let pass = if framing == Framing::Tree { Pass::Tree } else { Pass::Charts };
                    if figure::draw_plots(canvas, scene, frame, pass) || self.has_plots {
                        return Ok(());
                    }
                    let (name, step) = (scene.listing().name, frame.step);
                    return Err(Error::new(format!(
                        "{name} has no {framing} to show at step {step}"
                    )));
                }
            };
            finish(canvas, layout);
            Ok(())
        })?;
        Ok(canvas)
    }
}
