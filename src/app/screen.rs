//! Puts the window's frame together.

use super::commands::PromptKey;
use super::{App, AppCommand, Grab, Output, Overlay, Prompt, Screen, Toast, Tone, overlay};
use crate::canvas::{Action, Button, Canvas, Rect, Size, theme};
use crate::export::Framing;
use crate::player::Motion;
use crate::player::page::{self, Layout};
use crate::scene::Frame;

impl App {
    /// Draws the window's next frame, and remembers what went where.
    pub fn draw(&mut self, size: Size, dpi_scale: f32) -> Canvas {
        let scale = page::scale(size, dpi_scale, self.settings.text_scale.0);
        let mut canvas = Canvas::new(size, scale);
        canvas.hides_buttons = self.hides_controls();
        canvas.pointer = self.pointer.filter(|_| self.overlay.is_none() && !canvas.hides_buttons);
        let drag = match (&self.grab, self.pointer) {
            (Some(Grab::Stage { from, is_drag: true }), Some(to)) => {
                Some((self.on_stage(*from), self.on_stage(to)))
            }
            _ => None,
        };
        let layout = canvas.themed(self.settings.theme().theme(), |canvas| {
            let layout = self.draw_page(canvas, Frame { drag, ..self.player.live_frame() });
            canvas.hides_buttons = false;
            canvas.pointer = self.pointer;
            if let Some(problem) = &self.player.problem {
                super::following::draw_problem(canvas, layout.body, problem);
            }
            if self.grab.is_none() && self.overlay.is_none() {
                super::controlling::draw_tip(canvas);
            }
            self.draw_overlay(canvas, layout.body);
            self.draw_message(canvas, &layout);
            layout
        });

        self.player.note_question_drawn();
        if self.take_answer(&canvas) && self.player.scroll > 0.0 {
            self.player.scroll = 0.0;
            canvas.redraw_soon();
        }
        let (hotspots, story) = (std::mem::take(&mut canvas.hotspots), canvas.story.clone());
        self.screen = Some(Screen { size, dpi_scale, scale, layout, hotspots, story });
        if canvas.wanted_scroll > 0.5 && self.player.scroll < layout.panel_overflow {
            self.scroll_panel(canvas.wanted_scroll);
            canvas.redraw_soon();
        }
        if self.player.scroll > layout.panel_overflow + 0.5 {
            self.scroll_panel(0.0);
            canvas.redraw_soon();
        }
        canvas
    }

    /// Whether a paused scene has just answered a command in words, which should be in view.
    fn take_answer(&mut self, canvas: &Canvas) -> bool {
        std::mem::take(&mut self.has_obeyed)
            && self.player.motion() == Motion::Paused
            && self.screen.as_ref().is_some_and(|before| before.story != canvas.story)
    }

    fn draw_page(&mut self, canvas: &mut Canvas, frame: Frame) -> Layout {
        let page = canvas.bounds();
        let (framing, layout) = if self.settings.bare {
            (Framing::Bare, page::draw_bare(canvas, page, self.player.scene(), frame))
        } else {
            (Framing::App, page::draw(canvas, &self.player, frame, &self.controls(page)))
        };
        if self.has_console_stage() {
            draw_console_stage(canvas, &layout, framing, &mut self.prompt, &self.output);
        }
        layout
    }

    fn draw_overlay(&mut self, canvas: &mut Canvas, body: Rect) {
        let has_console_stage = self.has_console_stage();
        match &mut self.overlay {
            Some(Overlay::Console) if !has_console_stage => {
                let place = console_place(body, 0.6);
                let covered = canvas.transform.rect(place);
                canvas.hotspots.retain(|hotspot| !covered.contains(hotspot.rect.center()));
                let mut buttons = console_keys();
                buttons.push(Button::new("Close", AppCommand::Console));
                self.prompt.draw(canvas, place, &self.output, &buttons);
            }
            Some(Overlay::Export) => self.draw_export_panel(canvas),
            Some(Overlay::About) => overlay::draw_about(canvas),
            Some(Overlay::Keys) => overlay::draw_keys(canvas, &self.player),
            Some(Overlay::Menu { menu, button }) => {
                // A toggle has changed the scene, which has just made this menu anew.
                for hotspot in &canvas.hotspots {
                    if let Action::Open(fresh) = &hotspot.action
                        && fresh.first().map(|it| &it.0) == menu.first().map(|it| &it.0)
                    {
                        *menu = fresh.clone();
                    }
                }
                overlay::draw_menu(canvas, menu, *button);
            }
            _ => {}
        }
    }

    fn draw_message(&self, canvas: &mut Canvas, layout: &Layout) {
        let beside_panel = Rect { width: layout.panel.x - layout.body.x, ..layout.body };
        let columns = [beside_panel, layout.panel];
        if let Some(job) = &self.job {
            let text = format!("Saving {}: {}", job.format.described(), job.progress());
            let stop = Button::new("Stop", AppCommand::Stop);
            Toast::new(Tone::Plain, &text).with_button(stop).draw(canvas, columns);
        } else if self.awaited.is_some() {
            let stop = Button::new("Stop", AppCommand::Stop);
            Toast::new(Tone::Plain, "Loading…").with_button(stop).draw(canvas, columns);
        } else if self.player.has_wish() && self.grab.is_none() {
            let stop = Button::new("Stop", AppCommand::Stop);
            Toast::new(Tone::Plain, "Running it again…").with_button(stop).draw(canvas, columns);
        } else if let Some(toast) = &self.toast
            && !self.console_is_open()
        {
            toast.draw(canvas, columns);
        }
    }
}

/// The console is the application's, so its scene alone could not draw it.
pub fn draw_console_stage(
    canvas: &mut Canvas,
    layout: &Layout,
    framing: Framing,
    prompt: &mut Prompt,
    output: &Output,
) {
    if framing == Framing::App {
        return prompt.draw(canvas, console_place(layout.body, 1.0), output, &console_keys());
    }
    canvas.rect(layout.body, theme::BACKGROUND);
    prompt.draw(canvas, layout.body, output, &[]);
}

fn console_place(body: Rect, share: f32) -> Rect {
    Rect::new(body.x + 16.0, body.y + 4.0, body.width - 32.0, body.height * share - 12.0)
}

/// The keys of the console that a phone's keyboard lacks.
fn console_keys() -> Vec<Button> {
    vec![
        Button::new("Tab", AppCommand::Press(PromptKey::Tab)),
        Button::new("↑", AppCommand::Press(PromptKey::Up)),
        Button::new("↓", AppCommand::Press(PromptKey::Down)),
    ]
}
