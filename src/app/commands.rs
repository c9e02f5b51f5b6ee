//! Runs a command line, whoever it is for.

use std::path::{Path, PathBuf};

use super::{App, ClipboardRequest, Gallery, Overlay};
use crate::canvas::Size;
use crate::error::unknown;
use crate::export::{self, Format, Recording};
use crate::platform::{self, IS_WEB};
use crate::player::{self, Player};
use crate::scene::{Command, Help, Input, Options, Scene};
use crate::{Error, Result};

const GIF_SIZE: Size = Size::new(960, 600);

const COMMANDS: &[Help] = &[
    Help::new("export FILE", "write this frame (.png) or the run from here (.gif)"),
    Help::new("save png|gif", "write this frame or the whole run under a fresh name"),
    Help::new("link", "copy a link to this moment, for the web page"),
    Help::new("paste", "paste from the clipboard"),
    Help::new("open SCENE", "show another scene"),
    Help::new("close", "go back to the scene before"),
    Help::new("keys", "show the keys"),
    Help::new("console", "open or shut the console"),
    Help::new("time", "print the time, HH:mm"),
    Help::new("date", "print the date, yyyy-MM-dd"),
    Help::new("redirect FILE|off", "add results to a file instead of showing them"),
    Help::new("help [COMMAND]", "list the commands, or explain one"),
    Help::new("exit", "quit"),
];

impl App {
    /// Every command here. A scene's own hide those of the same name.
    pub(super) fn commands(&self) -> Vec<Help> {
        let own = self.player.scene().listing().commands;
        let shared = player::COMMANDS.iter().chain(COMMANDS);
        let shared = shared.filter(|help| own.iter().all(|own| own.name() != help.name()));
        own.iter().chain(shared).copied().collect()
    }

    fn find_command(&self, name: &str) -> Result<Help> {
        let commands = self.commands();
        let found = commands.iter().copied().find(|help| help.name() == name);
        found.ok_or_else(|| Error::new(unknown("command", name, commands.iter().map(Help::name))))
    }

    /// Runs `line`. A seek or a GIF that takes long is left for `tick` or `settle` to finish.
    pub fn command(&mut self, line: &str) -> Result {
        let command = Command::new(line);
        if command.name().is_empty() {
            return Ok(());
        }
        let help = self.find_command(command.name())?;
        help.check(&command)?;
        let result = if COMMANDS.iter().any(|own| own.usage == help.usage) {
            self.own_command(&command)
        } else {
            self.player_command(line)
        };
        self.pass_on_warnings();
        result
    }

    fn player_command(&mut self, line: &str) -> Result {
        let reply = self.player.command(line)?;
        if let Some(text) = reply.output {
            self.output.say(&text);
        }
        if let Some(text) = reply.copy {
            self.copy(text, "Copied to the clipboard");
        }
        if let Some(scene) = reply.open {
            self.show(Player::new(scene));
        }
        reply.warning.inspect(|warning| self.warn(warning));
        Ok(())
    }

    fn own_command(&mut self, command: &Command) -> Result {
        match command.name() {
            "export" => self.export(Path::new(command.rest()?), self.player.timeline.step())?,
            "save" => self.export(&self.fresh_name(command.rest()?), 0)?,
            "link" => {
                let address = platform::page_address().unwrap_or_default();
                self.copy(
                    format!("{address}?{}", self.player.query()),
                    "Copied a link to this moment",
                );
            }
            "paste" if self.screen.is_none() => return Err(Error::new("paste needs a window")),
            "paste" => self.clipboard = Some(ClipboardRequest::Paste),
            "open" => {
                let name = command.rest()?;
                let names = self.listings.iter().map(|listing| listing.name);
                let listing = self.listings.iter().find(|listing| listing.name == name);
                let listing = listing.ok_or_else(|| Error::new(unknown("scene", name, names)))?;
                let parked =
                    self.parked.extract_if(.., |it| it.scene().listing().name == name).next();
                self.show(parked.map_or_else(|| Player::open(listing, Options::default()), Ok)?);
            }
            "close" => {
                let below =
                    self.beneath.pop().ok_or_else(|| Error::new("no scene to go back to"))?;
                let left = std::mem::replace(&mut self.player, below);
                if self.player.scene().listing().name == Gallery::NAME {
                    self.parked.push(left);
                }
                (self.overlay, self.grab, self.toast) = (None, None, None);
            }
            "keys" => self.overlay = Some(Overlay::Keys),
            "console" => self.overlay = (!self.console_is_open()).then_some(Overlay::Console),
            "time" => {
                let time = platform::local_time();
                self.output.say(&format!("{:02}:{:02}", time.hour, time.minute));
            }
            "date" => {
                let time = platform::local_time();
                self.output.say(&format!("{:04}-{:02}-{:02}", time.year, time.month, time.day));
            }
            "redirect" => {
                self.output
                    .redirect(Some(command.rest()?).filter(|&to| to != "off").map(Path::new))?;
            }
            "help" => {
                let line = |help: &Help| format!("{:<22}   {}", help.usage, help.meaning);
                let commands = match command.rest() {
                    Ok(name) => vec![self.find_command(name)?],
                    Err(_) => self.commands(),
                };
                self.output.say(&commands.iter().map(line).collect::<Vec<_>>().join("\n"));
            }
            // A page cannot close itself, so it goes back to where it started.
            "exit" if IS_WEB => self.command("close")?,
            "exit" => self.quit = true,
            _ => return Err(command.unknown()),
        }
        Ok(())
    }

    fn show(&mut self, player: Player) {
        self.beneath.push(std::mem::replace(&mut self.player, player));
        (self.overlay, self.grab, self.toast) = (None, None, None);
    }

    /// Without a window there is no clipboard, so the text is printed.
    fn copy(&mut self, text: String, done: &str) {
        if self.screen.is_some() {
            self.clipboard = Some(ClipboardRequest::Copy(text));
            self.announce(done);
        } else {
            self.output.say(&text);
        }
    }

    /// Hands the clipboard's text to the scene or the console.
    pub fn paste(&mut self, text: String) {
        self.event(super::Event::Input(Input::Paste(text)));
    }

    /// Writes a PNG of the present, or starts a GIF from step `first`.
    pub fn export(&mut self, path: &Path, first: u64) -> Result {
        match Format::of(path)? {
            Format::Png => {
                export::save_png(&self.still(), path)?;
                self.announce_saved(path);
            }
            Format::Gif if self.recording.is_some() => {
                return Err(Error::new("a GIF is still being saved"));
            }
            Format::Gif => {
                let look = (self.size_or(GIF_SIZE), self.settings.bare);
                let recording =
                    Recording::start(&self.player, first, self.settings.gif, look, path);
                self.recording = Some(recording?);
            }
        }
        Ok(())
    }

    fn fresh_name(&self, ending: &str) -> PathBuf {
        let scene = self.player.scene().listing().name;
        let names = (1..).map(|number| PathBuf::from(format!("{scene}-{number}.{ending}")));
        names.into_iter().find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
    }

    pub(super) fn announce_saved(&mut self, path: &Path) {
        let place = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        self.announce(&format!(
            "{} {}",
            if IS_WEB { "Downloaded" } else { "Saved" },
            place.display()
        ));
        if self.screen.is_none() {
            self.toast = None;
        }
    }
}
