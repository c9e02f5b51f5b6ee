//! A lesson is someone else's text. A page of it that would run code asks first.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::Result;
use crate::canvas::{Button, Canvas, Panel, Rect, Size, TextStyle, theme};
use crate::error::printable_line;
use crate::lesson::{Bookmark, Setup};
use crate::platform::file_path;
use crate::scene::{Frame, Listing, Options, Report, Scene, Stage, file_name};

/// The application's command that says yes. No lesson can give it.
pub const TRUST: &str = "trust";

thread_local! {
    /// A yes holds until the program ends, so that an author is not asked again at each save.
    static TRUSTED: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

/// Lets the pages of the lesson in `file` run code.
pub fn trust(file: &str) {
    TRUSTED.with_borrow_mut(|trusted| trusted.extend(file_path(file).canonicalize()));
}

impl Bookmark {
    pub fn runs_code(&self, listings: &[Listing]) -> bool {
        let listing = self.page().setup.as_ref().and_then(|setup| setup.listing(listings).ok());
        listing.is_some_and(|listing| listing.runs_code)
    }

    pub fn is_trusted(&self) -> bool {
        let file = file_path(&self.lesson.name).canonicalize();
        let is_listed = |file| TRUSTED.with_borrow(|trusted| trusted.contains(&file));
        self.lesson.reach.is_a_folder() && file.is_ok_and(is_listed)
    }
}

/// Stands in for the scene of a page that has not been allowed to run.
#[derive(Clone, Default)]
pub struct Asking {
    /// What would be run.
    file: String,
}

impl Asking {
    pub fn about(setup: &Setup) -> Self {
        Self { file: printable_line(file_name(setup.options.text("file").unwrap_or("its code"))) }
    }
}

impl Scene for Asking {
    const NAME: &'static str = "untrusted";
    const TITLE: &'static str = "Not run yet";
    const SIZE: Size = Size::new(480, 360);

    fn new(_: &Options) -> Result<Self> {
        Ok(Self::default())
    }

    fn step(&mut self) {}

    fn pace(&self) -> f64 {
        0.0
    }

    fn stage(&self) -> Stage {
        Stage::Fitted
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        const GAP: f32 = 14.0;
        const HEADING: TextStyle = TextStyle::new(19.0, theme::TEXT).bold();
        const WORDS: TextStyle = TextStyle::new(15.0, theme::MUTED);
        let question = format!("Compile and run {}?", self.file);
        let warning = "Code can do anything on this computer that you can. Say yes only if you \
                       trust whoever wrote this lesson. A yes is for all of its pages.";
        let yes = Button::new("Yes, run this lesson's code", TRUST);

        let width = (frame.stage.width - 2.0 * GAP).min(420.0);
        let (above, below) = (HEADING.height(&question, width), WORDS.height(warning, width));
        let height = above + GAP + below + GAP + Button::HEIGHT;
        let (heading, rest) =
            Rect::around(frame.stage.center(), width, height).split_top(above + GAP);
        let (words, row) = rest.split_top(below + GAP);
        canvas.rounded_rect(frame.stage, 10.0, theme::SURFACE);
        canvas.paragraph(&question, heading, HEADING);
        canvas.paragraph(warning, words, WORDS);
        canvas.button(row.split_left(yes.width()).0, &yes.selected(true));
    }

    fn panel(&self, _: &mut Panel, _: &Frame) {}

    fn report(&self, report: &mut Report) {
        report.field("file", self.file.as_str());
    }
}
