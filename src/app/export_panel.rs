//! The Export panel: a format, a layout, a theme, a size and a range, with a preview.

use super::exporting::Wish;
use super::overlay::{self, Overlay};
use super::settings::ThemeName;
use super::{App, AppCommand};
use crate::canvas::{Action, Button, Canvas, Picture, Rect, Size, TextStyle, theme};
use crate::export::{Extent, Format, Framing, Timing, render};
use crate::platform::IS_WEB;
use crate::player::{Motion, PlayerCommand, Switch, Target};
use crate::{Error, Result};

const SIZES: [(&str, &str); 6] = [
    ("600 wide", "600"),
    ("960×600", "960x600"),
    ("Square", "1080x1080"),
    ("720p", "1280x720"),
    ("1080p", "1920x1080"),
    ("4K", "3840x2160"),
];
const SHORT_RANGE_SECONDS: f64 = 10.0;
const LABEL_WIDTH: f32 = 58.0;
const ROW_GAP: f32 = 10.0;
const CHOICES_WIDTH: f32 = 400.0;
const PREVIEW_GAP: f32 = 20.0;
/// On a narrower page the preview is above the choices, and this high.
const SIDE_BY_SIDE: f32 = 700.0;
const LOW_PREVIEW: f32 = 130.0;
const SMALL: TextStyle = TextStyle::new(13.0, theme::MUTED);

crate::choices! {
    pub enum Setting {
        Format = "format",
        Layout = "layout",
        Theme = "theme",
        Size = "size",
        Range = "range",
        Save = "save",
    }
}

crate::choices! {
    /// The part of a run that an animation holds.
    enum Range {
        All = "all",
        FromHere = "from-here",
        ToHere = "to-here",
        Short = "ten-seconds",
    }
}

pub struct Choices {
    format: Format,
    framing: Framing,
    theme: Option<ThemeName>,
    extent: Extent,
    range: Range,
    /// The preview, with the count of the user's actions and the room that it was made for.
    preview: Option<((u64, Size), Result<Picture>)>,
}

impl Default for Choices {
    fn default() -> Self {
        let extent = Format::Gif.usual_size().into();
        Self {
            format: Format::Png,
            framing: Framing::Figure,
            theme: None,
            extent,
            range: Range::All,
            preview: None,
        }
    }
}

fn choice(label: &str, setting: Setting, value: impl ToString, is_chosen: bool) -> Button {
    Button::new(label, AppCommand::Exports(Some(setting), Some(value.to_string())))
        .selected(is_chosen)
        .toggle()
}

impl App {
    /// Opens the panel, changes one of its choices, or saves with them.
    pub(super) fn obey_exports(
        &mut self,
        setting: Option<Setting>,
        value: Option<String>,
    ) -> Result {
        fn parsed<T: std::str::FromStr<Err: std::fmt::Display>>(
            setting: Setting,
            value: Option<String>,
        ) -> Result<T> {
            value
                .unwrap_or_default()
                .parse()
                .map_err(|cause| Error::usage(format!("exports {setting}: {cause}")))
        }
        let Some(setting) = setting else {
            // Pausing ends any seek, so that the preview shows what will be saved.
            let motion = self.player.motion();
            self.player.set_motion(Motion::Paused);
            self.player.resume(motion);
            // The figure has the code if the window has.
            let page = self.screen.as_ref().map(|screen| screen.layout.page).unwrap_or_default();
            if self.code_switch(page) == PlayerCommand::Code(Switch::Off) {
                self.player.parts.code = Some(true);
            }
            self.overlay = Some(Overlay::Export);
            return Ok(());
        };
        match setting {
            Setting::Format => self.choices.format = parsed(setting, value)?,
            Setting::Layout => self.choices.framing = parsed(setting, value)?,
            Setting::Theme => self.choices.theme = Some(parsed(setting, value)?),
            Setting::Size => self.choices.extent = parsed::<Extent>(setting, value)?.checked()?,
            Setting::Range => self.choices.range = parsed(setting, value)?,
            Setting::Save => self.export_as(&self.fresh_path(self.choices.format)?, self.wish())?,
        }
        Ok(())
    }

    fn offers(&self, framing: Framing) -> bool {
        framing.suits(self.player.scene(), self.player.timeline.step())
    }

    /// The choices outlive a scene, so the layout may be one that the present scene lacks.
    fn framing(&self) -> Framing {
        if self.offers(self.choices.framing) { self.choices.framing } else { Framing::Figure }
    }

    fn has_range(&self) -> bool {
        let format = self.choices.format;
        format.moves() && self.player.has_steps() && self.whole_lesson(format).is_none()
    }

    fn wish(&self) -> Wish {
        let (here, choices) = (self.player.timeline.step(), &self.choices);
        let scene = self.player.scene();
        let rate = scene.pace() * scene.linger() * self.player.speed.factor().min(1e9);
        let range = if self.has_range() { choices.range } else { Range::All };
        let (first, until) = match range {
            Range::All => (0, None),
            Range::FromHere => (here, None),
            Range::ToHere => (0, Some(here)),
            Range::Short => (here, Some(here + (rate * SHORT_RANGE_SECONDS).ceil() as u64)),
        };
        let seconds = (range == Range::Short).then_some(SHORT_RANGE_SECONDS);
        Wish {
            framing: Some(self.framing()),
            theme: choices.theme.unwrap_or(self.settings.theme()),
            extent: Some(choices.extent),
            timing: Timing { until: until.map(Target::Step), seconds, fps: None },
            first,
        }
    }

    fn rows(&self, page: Rect) -> Vec<(&'static str, Vec<Button>)> {
        let (chosen, wish) = (&self.choices, self.wish());
        let formats = Format::ALL.into_iter().filter(|format| !(IS_WEB && format.needs_ffmpeg()));
        let formats =
            formats.map(|it| choice(it.title(), Setting::Format, it, it == chosen.format));
        let layouts = [
            ("Figure", Framing::Figure),
            ("Stage", Framing::Stage),
            ("Tree", Framing::Tree),
            ("Chart", Framing::Chart),
            ("Window", Framing::App),
        ];
        let offered = layouts.into_iter().filter(|&(_, it)| self.offers(it));
        let layouts =
            offered.map(|(label, it)| choice(label, Setting::Layout, it, Some(it) == wish.framing));
        let themes = [("Dark", ThemeName::Dark), ("Light", ThemeName::Light)];
        let mut looks = Vec::from(
            themes.map(|(label, it)| choice(label, Setting::Theme, it, it == wish.theme)),
        );
        if self.player.scene().code().is_some() {
            let switch = self.code_switch(page);
            let is_shown = switch == PlayerCommand::Code(Switch::Off);
            looks.push(Button::new("With code", switch).selected(is_shown).toggle());
        }
        let sizes = SIZES.map(|(label, size)| {
            choice(label, Setting::Size, size, size == chosen.extent.to_string())
        });

        let ranges =
            ["Whole run", "From here", "Up to here", "Next 10 s"].into_iter().zip(Range::ALL);
        let ranges = ranges.map(|(label, it)| {
            choice(label, Setting::Range, it, it == chosen.range).enabled(self.has_range())
        });
        let save = AppCommand::Exports(Some(Setting::Save), None);
        let mut actions =
            vec![Button::new(format!("Save {}", chosen.format.title()), save).selected(true)];
        if IS_WEB {
            actions.push(Button::new("Copy embed code", AppCommand::Embed));
        }
        actions.push(Button::new("Cancel", ""));
        vec![
            ("Format", formats.collect()),
            ("Layout", layouts.collect()),
            ("Look", looks),
            ("Size", sizes.into()),
            ("Range", ranges.collect()),
            ("", actions),
        ]
    }

    /// The preview, at most `room` large. It is made again only when something may have changed.
    fn preview(&mut self, room: Size) -> Result<Picture> {
        let key = (self.actions, room);
        if let Some((made_for, preview)) = &self.choices.preview
            && *made_for == key
        {
            return preview.clone();
        }
        let look = self.look(self.choices.format, self.wish());
        let preview = self.still(&look, Some(room)).map(|canvas| render(&canvas));
        self.choices.preview = Some((key, preview.clone()));
        preview
    }

    fn summary(&self) -> String {
        let Size { width, height } =
            self.look(self.choices.format, self.wish()).size(&self.present());
        match self.whole_lesson(self.choices.format) {
            Some(open) => format!("All {} pages of the lesson", open.lesson.pages.len()),
            None => format!("{width} × {height}"),
        }
    }

    pub(super) fn draw_export_panel(&mut self, canvas: &mut Canvas) {
        let page = canvas.bounds();
        let most = overlay::widest_content(page);
        let is_wide = page.width >= SIDE_BY_SIDE;
        let (left, top) = if is_wide {
            ((most - CHOICES_WIDTH).min(480.0), 0.0)
        } else {
            (0.0, LOW_PREVIEW + PREVIEW_GAP + 8.0)
        };
        let width = (left + CHOICES_WIDTH).min(most);

        let (mut height, mut rows) = (top, Vec::new());
        for (label, buttons) in self.rows(page) {
            let places = Button::flow(
                &buttons,
                Rect::new(left + LABEL_WIDTH, height, width - left - LABEL_WIDTH, 0.0),
            );
            height = places.last().map_or(height, |place| place.bottom()) + ROW_GAP;
            rows.push((label, buttons, places));
        }
        let whole = Rect::new(0.0, 0.0, width, height - ROW_GAP);
        let beside = if is_wide {
            Rect { width: left - PREVIEW_GAP, ..whole }
        } else {
            Rect { height: top - 8.0, ..whole }
        };
        let (stand, below) = beside.split_top(beside.height - PREVIEW_GAP);
        let pixels = canvas.transform.rect(stand);
        let preview =
            self.preview(Size::new((pixels.width as u32).max(1), (pixels.height as u32).max(1)));
        let summary = self.summary();

        overlay::card(canvas, (whole.width, whole.height), None, |canvas| {
            // A tap between two buttons must not shut the panel.
            canvas.hotspot(whole, Action::Toggle(String::new()));
            match &preview {
                Ok(picture) => {
                    let place = canvas.fit_pixels(picture.size(), stand);
                    canvas.picture(picture, place);
                    canvas.outline(place.inset(-1.0), 0.0, 1.0, theme::LINE);
                }
                Err(error) => _ = canvas.paragraph(&error.to_string(), stand, SMALL),
            }
            canvas.text(&summary, below.at(0.5, 0.7), SMALL.centered());
            for (label, buttons, places) in &rows {
                canvas.text(label, Rect { x: left, ..places[0] }.at(0.0, 0.5), SMALL);
                buttons
                    .iter()
                    .zip(places)
                    .for_each(|(button, &place)| canvas.button(place, button));
            }
        });
    }
}
