//! The buttons at the top of the page.

use super::{App, AppCommand, Gallery, TextScale, ThemeName};
use crate::canvas::{Button, Rect};
use crate::platform::IS_WEB;
use crate::player::page::{self, Controls};
use crate::player::{PlayerCommand, Switch};
use crate::scene::Scene;

/// A narrower page keeps most of its buttons in a menu.
const ROOMY: f32 = 790.0;

type Groups = Vec<(String, Vec<Button>)>;

impl App {
    pub(super) fn controls(&self, page: Rect) -> Controls {
        if self.settings.embed {
            let mut buttons = self.plain_buttons(page);
            buttons.push(Button::new("Full screen", AppCommand::FullScreen));
            let tools = vec![Button::menu("More", vec![("More".into(), buttons)])];
            return Controls { is_compact: true, back: None, tools };
        }
        let is_roomy = page.width >= ROOMY;
        let back = self.beneath.last().map(|below| {
            let label = match below.scene().listing().name {
                _ if !is_roomy => "‹",
                Gallery::NAME if self.catalog.course.is_some() => "‹ Lessons",
                Gallery::NAME => "‹ Gallery",
                _ => "‹ Back",
            };
            Button::new(label, AppCommand::Close)
        });

        let mut tools = Vec::new();
        if self.player.can_undo() {
            tools.push(Button::new("Undo", PlayerCommand::Undo));
        }
        let (label, mut groups) = if self.is_in_gallery() {
            ("Lessons", self.lessons())
        } else {
            ("Sights", self.sights())
        };
        if is_roomy {
            tools.extend((!groups.is_empty()).then(|| Button::menu(label, groups)));
            tools.push(Button::menu("View", self.views()));
            tools.extend(self.plain_buttons(page));
        } else {
            groups.push(("Save, and more".into(), self.plain_buttons(page)));
            groups.extend(self.views());
            tools.push(Button::menu("More", groups));
        }
        Controls { is_compact: false, back, tools }
    }

    fn plain_buttons(&self, page: Rect) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.is_in_gallery() && self.catalog.is_ours() {
            buttons.push(Button::new("About", AppCommand::About));
        }
        if self.player.scene().code().is_some() {
            let switch = self.code_switch(page);
            let is_shown = switch == PlayerCommand::Code(Switch::Off);
            buttons.push(Button::new("Code", switch).selected(is_shown));
        }
        if IS_WEB {
            buttons.push(Button::new("Copy link", AppCommand::Link));
        }
        buttons.extend([
            Button::new("Export", AppCommand::Exports(None, None)),
            Button::new("Console", AppCommand::Console),
            Button::new("?", AppCommand::Keys),
        ]);
        buttons
    }

    /// The command that shows the code, or hides it again.
    pub(super) fn code_switch(&self, page: Rect) -> PlayerCommand {
        let scene = self.player.scene();
        let is_shown = page::wants_code(page, scene, &self.player.parts) && scene.code().is_some();
        PlayerCommand::Code(if is_shown { Switch::Off } else { Switch::On })
    }

    fn views(&self) -> Groups {
        let theme = |label, theme| {
            Button::new(label, AppCommand::Theme(theme))
                .selected(theme == self.settings.theme())
                .toggle()
        };
        let full_screen =
            Button::new("Full screen", AppCommand::FullScreen).selected(self.is_full_screen);
        let sizes = [0.75, 1.0, 1.25, 1.5, 2.0].map(TextScale).map(|scale| {
            Button::new(format!("{scale}×"), AppCommand::TextScale(scale))
                .selected(scale == self.settings.text_scale)
        });
        vec![
            (
                "View".into(),
                vec![theme("Dark", ThemeName::Dark), theme("Light", ThemeName::Light), full_screen],
            ),
            ("Text size".into(), sizes.into()),
        ]
    }

    fn lessons(&self) -> Groups {
        if !self.catalog.is_ours() {
            return Vec::new();
        }
        let lessons = self.catalog.lessons.iter();
        let built_in =
            lessons.map(|it| Button::new(&it.title, AppCommand::Lesson(it.name.clone())));
        let mut groups = vec![
            ("Lessons".into(), built_in.collect::<Vec<_>>()),
            ("A lesson of your own".into(), vec![Button::new("Open…", AppCommand::Choose)]),
        ];
        groups.retain(|(_, buttons)| !buttons.is_empty());
        groups
    }

    fn sights(&self) -> Groups {
        let sights = self.player.scene().listing().sights;
        if sights.is_empty() || self.player.parts.lesson.is_some() {
            return Vec::new();
        }
        let buttons =
            sights.iter().map(|it| Button::new(it.name, AppCommand::Sight(it.name.into())));
        vec![("Worth seeing".into(), buttons.collect())]
    }
}
