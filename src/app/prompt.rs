//! The console on screen: its lines, and the line being typed, with history and completion.

use super::output::{Output, Tone};
use crate::canvas::{Button, Canvas, Rect, TextStyle, theme};
use crate::player::line_editor::LineEditor;
use crate::scene::{Help, Input, Key};

const HISTORY_KEPT: usize = 200;
const SIZE: f32 = 15.0;

#[derive(Default)]
pub struct Prompt {
    line: LineEditor,
    history: Vec<String>,
    /// How many entries back `line` came from, and what was being typed before that.
    recalled: usize,
    draft: String,
    /// Rows scrolled up from the newest.
    scroll: usize,
    /// The part of a row that a drag has covered beyond that.
    dragged: f32,
}

impl Prompt {
    /// Edits the line. Returns it when it is entered.
    pub fn input(
        &mut self,
        input: &Input,
        commands: &[Help],
        output: &mut Output,
    ) -> Option<String> {
        match input {
            Input::Key(Key::Up) => self.recall(self.recalled + 1),
            Input::Key(Key::Down) => self.recall(self.recalled.saturating_sub(1)),
            Input::Key(Key::PageUp) => self.scroll += 10,
            Input::Key(Key::PageDown) => self.scroll = self.scroll.saturating_sub(10),
            Input::Wheel(_, amount) => {
                self.scroll = self.scroll.saturating_add_signed(amount.signum() as isize * 3);
            }
            Input::Key(Key::Tab) => self.complete(commands, output),
            Input::Key(Key::Enter) => return self.enter(output),
            _ => _ = self.line.input(input),
        }
        None
    }

    /// Follows a finger that has moved down by `distance`.
    pub fn drag(&mut self, distance: f32) {
        self.dragged += distance / TextStyle::new(SIZE, theme::TEXT).line_height();
        self.scroll = self.scroll.saturating_add_signed(self.dragged.trunc() as isize);
        self.dragged = self.dragged.fract();
    }

    fn set(&mut self, line: String) {
        self.line = LineEditor::new(line);
    }

    fn recall(&mut self, back: usize) {
        if self.recalled == 0 {
            self.draft = self.line.text().to_owned();
        }
        self.recalled = back.min(self.history.len());
        self.set(
            self.history.get(self.history.len() - self.recalled).unwrap_or(&self.draft).clone(),
        );
    }

    fn enter(&mut self, output: &mut Output) -> Option<String> {
        let line = std::mem::take(&mut self.line).text().to_owned();
        (self.recalled, self.scroll) = (0, 0);
        if line.trim().is_empty() {
            return None;
        }
        output.show(Tone::Echo, &format!("› {line}"));
        if self.history.last() != Some(&line) {
            self.history.push(line.clone());
            self.history.drain(..self.history.len().saturating_sub(HISTORY_KEPT));
        }
        Some(line)
    }

    /// Completes a command's name, or one of the fixed words that its usage shows.
    fn complete(&mut self, commands: &[Help], output: &mut Output) {
        let line = self.line.text();
        let (start, partial) = line.split_at(line.rfind(' ').map_or(0, |at| at + 1));
        let mut words: Vec<_> = match commands.iter().find(|help| help.name() == start.trim()) {
            Some(help) => help.usage.split([' ', '|', '[', ']']).skip(1).collect(),
            None if start.trim().is_empty() => commands.iter().map(Help::name).collect(),
            None => Vec::new(),
        };
        words.retain(|word| word.starts_with(partial) && word.starts_with(char::is_lowercase));
        let Some(&first) = words.first() else { return };
        let agreed = |&end: &usize| words.iter().all(|word| word.get(..end) == first.get(..end));
        let common = &first[..(0..=first.len()).rfind(agreed).unwrap_or(0)];
        if words.len() > 1 {
            output.show(Tone::Echo, &words.join("   "));
        }
        self.set(format!("{start}{common}{}", if words.len() == 1 { " " } else { "" }));
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, output: &Output, buttons: &[Button]) {
        canvas.rounded_rect(area, 8.0, theme::SURFACE.mix(theme::BACKGROUND, 0.4));
        canvas.outline(area, 8.0, 1.0, theme::LINE);
        let inner = area.inset(12.0);
        let (above, entry) = inner.split_top(inner.height - 28.0);
        let row_height = if buttons.is_empty() { 0.0 } else { Button::HEIGHT + 6.0 };
        let (mut row, past) = above.split_top(row_height);
        for button in buttons.iter().rev() {
            let (rest, place) = row.split_left(row.width - button.width());
            canvas.button(Rect { height: Button::HEIGHT, ..place }, button);
            row.width = rest.width - 6.0;
        }
        self.draw_lines(canvas, past, output);

        canvas.rect(Rect { height: 1.0, ..entry }, theme::LINE);
        canvas.text("›", entry.at(0.0, 0.65), TextStyle::new(SIZE, theme::ACCENT).bold());
        let field = entry.split_left(14.0).1.split_top(8.0).1;
        self.line.draw(canvas, field, TextStyle::new(SIZE, theme::TEXT));
        if self.line.text().is_empty() {
            let hint = TextStyle::new(SIZE, theme::MUTED).within(field.width);
            canvas.text("  Type a command, or help", field.at(0.0, 0.5), hint);
        }
    }

    fn draw_lines(&mut self, canvas: &mut Canvas, area: Rect, output: &Output) {
        let plain = TextStyle::new(SIZE, theme::TEXT);
        let column = (area.width * 0.4).min(300.0);
        let mut rows = Vec::new();
        for (tone, line) in &output.lines {
            // A wide gap parts the columns of `help`, which spaces cannot align in this font.
            let (term, text) = line.split_once("   ").filter(|_| *tone == Tone::Plain).unzip();
            let term = term.filter(|term| plain.width(term) < column - 8.0);
            let (text, indent) = term.and(text).map_or((line.as_str(), 0.0), |text| (text, column));
            let wrapped = plain.wrap(text.trim_start(), area.width - indent - 8.0).into_iter();
            let terms = term.into_iter().chain(std::iter::repeat(""));
            rows.extend(terms.zip(wrapped).map(|(term, row)| (*tone, term, indent, row)));
        }
        let fit = (area.height / plain.line_height()) as usize;
        self.scroll = self.scroll.min(rows.len().saturating_sub(fit));
        let end = rows.len() - self.scroll;
        let start = end.saturating_sub(fit);
        for (index, &(tone, term, indent, row)) in rows[start..end].iter().enumerate() {
            let color = match tone {
                Tone::Echo => theme::MUTED,
                Tone::Plain => theme::TEXT,
                Tone::Error => theme::CONFLICT,
            };
            let y = area.y + (index as f32 + 0.5) * plain.line_height();
            canvas.text(term, crate::Point::new(area.x, y), TextStyle::new(SIZE, theme::ACCENT));
            canvas.text(row, crate::Point::new(area.x + indent, y), TextStyle::new(SIZE, color));
        }
        if rows.len() > fit {
            let share = |rows_above: usize| area.height * rows_above as f32 / rows.len() as f32;
            let thumb = Rect::new(area.right(), area.y + share(start), 4.0, share(fit));
            canvas.rounded_rect(thumb, 2.0, theme::MUTED.faded(0.5));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::PlayerCommand;

    /// Tab, Enter, Up, Down, Left and Backspace are `\t`, `\n`, `^`, `v`, `<` and `#`.
    fn entered(keys: &str) -> Vec<String> {
        let (mut prompt, mut output) = (Prompt::default(), Output::default());
        let input = |symbol| match symbol {
            '\t' => Input::Key(Key::Tab),
            '\n' => Input::Key(Key::Enter),
            '^' => Input::Key(Key::Up),
            'v' => Input::Key(Key::Down),
            '<' => Input::Key(Key::Left),
            '#' => Input::Key(Key::Backspace),
            symbol => Input::Char(symbol),
        };
        keys.chars()
            .filter_map(|key| prompt.input(&input(key), PlayerCommand::HELP, &mut output))
            .collect()
    }

    #[test]
    fn tab_completes_names_and_fixed_words() {
        assert_eq!(entered("se\te\t\nr\t\nzz\t\n"), ["seek end ", "re", "zz"]);
    }

    #[test]
    fn history_comes_back_and_keeps_the_draft() {
        assert_eq!(entered("a\nb\n^^^\nc^v\n"), ["a", "b", "a", "c"]);
    }

    #[test]
    fn editing_steps_over_whole_characters() {
        assert_eq!(entered("aé€<#ü<<<#\n"), ["aü€"]);
    }
}
