//! Runs a command line, whoever it is for: the scene, the player or the application.

use super::export_panel::Setting;
use super::{App, ClipboardRequest, Overlay, TextScale, ThemeName, overlay};
use crate::export::Format;
use crate::platform::{self, IS_WEB, file_path};
use crate::player::{PageTurn, Player, PlayerCommand, QuestionCommand, Reply, SHARED_PREFIX};
use crate::scene::{Command, GestureCommand, Help, Input, Key};
use crate::{Error, Result};

crate::commands! {
    pub enum AppCommand {
        /// write this frame (.png .svg .pdf) or the run from here (.gif .mp4 .webm)
        "export" => Export(path: String = rest("FILE")),
        /// write this frame or the whole run under a fresh name
        "save" => Save(format: Format = word("png|svg|pdf|gif|mp4|webm|frames")),
        /// open the Export panel, change one of its choices, or save with them
        "exports" => Exports(setting: Option<Setting> = optional("SETTING|save"), value: Option<String> = optional("VALUE")),
        /// copy the HTML that puts this moment in another page
        "embed" => Embed,
        /// choose the colours
        "theme" => Theme(theme: ThemeName = word("dark|light")),
        /// make the text X times its usual size
        "text-scale" => TextScale(scale: TextScale = word("X")),
        /// fill the screen, or stop doing so
        "full-screen" => FullScreen,
        /// copy a link to this moment, for the web page
        "link" => Link,
        /// paste from the clipboard
        "paste" => Paste,
        /// choose a file to open in this scene
        "choose" => Choose,
        /// show page N of a folder, to choose a file from
        "browse" => Browse(page: usize = word("N"), folder: String = rest("FOLDER")),
        /// hand a file to the scene, as dropping it does
        "drop" => Drop(path: String = rest("FILE")),
        /// stop an export, or stop a long seek
        "stop" => Stop,
        /// hide the message of a save that failed, or show it again
        "problem" => Problem,
        /// show another scene
        "open" => Open(scene: String = word("SCENE"), options: String = any("OPTIONS")),
        /// show one of this scene's best sights
        "sight" => Sight(name: String = rest("NAME")),
        /// list them
        "sights" => Sights,
        /// open a lesson
        "lesson" => Lesson(name: String = rest("NAME|FILE")),
        /// go to a page of the lesson
        "page" => Page(turn: PageTurn = word("N|next|previous")),
        /// let this lesson's pages compile and run their code
        "trust" => Trust,
        /// say where the scenes come from
        "about" => About,
        /// go back to the scene before
        "close" => Close,
        /// show the keys
        "keys" => Keys,
        /// open or shut the console
        "console" => Console,
        /// complete the console's line, or recall another, as that key does
        "press" => Press(key: PromptKey = word("tab|up|down")),
        /// print the time, HH:mm
        "time" => Time,
        /// print the date, yyyy-MM-dd
        "date" => Date,
        /// add results to a file instead of showing them
        "redirect" => Redirect(path: String = rest("FILE|off")),
        /// list the commands, or explain one
        "help" => Help(command: Option<String> = optional("COMMAND")),
        /// quit
        "exit" => Exit,
    }
}

crate::choices! { pub enum PromptKey { Tab = "tab", Up = "up", Down = "down" } }

fn find(commands: &[Help], name: &str) -> Option<Help> {
    commands.iter().copied().find(|help| help.name() == name)
}

impl App {
    /// Every command here. A scene's own hide those of the same name.
    pub(super) fn commands(&self) -> Vec<Help> {
        let listing = self.player.scene().listing();
        let in_lesson =
            if self.player.parts.lesson.is_some() { QuestionCommand::HELP } else { &[] };
        let shared = in_lesson.iter().chain(PlayerCommand::HELP).chain(AppCommand::HELP);
        let shared = shared.filter(|help| !listing.has_command(help.name()));
        listing.commands.iter().chain(shared).copied().collect()
    }

    /// Runs `line`. A seek or an export that takes long is left for `tick` or `settle` to finish.
    pub fn command(&mut self, line: &str) -> Result {
        self.actions += 1;
        let missed_before = platform::files_missed();
        let result = self.dispatch(line);
        self.pass_on_warnings();
        if result.is_err() && platform::files_missed() > missed_before {
            self.awaited = Some(line.to_owned());
            return Ok(());
        }
        result
    }

    fn dispatch(&mut self, line: &str) -> Result {
        let command = Command::new(line);
        if command.name().is_empty() {
            return Ok(());
        }
        if let Some(help) = find(self.player.scene().listing().commands, command.name()) {
            help.check_undeclared(&command)?;
            self.has_obeyed = true;
            let reply = match self.player.scene_command(line) {
                // A game has an undo of its own, and before its moves comes the change of an option.
                Err(_) if command.name() == "undo" && self.player.can_undo() => {
                    self.player.obey(PlayerCommand::Undo)
                }
                reply => reply,
            };
            return reply.and_then(|reply| self.follow_up(reply));
        }
        let command = line.trim_start().strip_prefix(SHARED_PREFIX).map_or(command, Command::new);
        if find(PlayerCommand::HELP, command.name()).is_some() {
            self.player
                .obey(PlayerCommand::parse(&command)?)
                .and_then(|reply| self.follow_up(reply))
        } else if find(QuestionCommand::HELP, command.name()).is_some() {
            let reply = self.player.obey_in_lesson(QuestionCommand::parse(&command)?)?;
            self.follow_up(reply)
        } else if find(AppCommand::HELP, command.name()).is_some() {
            self.obey(AppCommand::parse(&command)?)
        } else if find(GestureCommand::HELP, command.name()).is_some() {
            self.player.scene_command(line).and_then(|reply| self.follow_up(reply))
        } else if self.flag(command.name()).is_ok_and(|flag| flag.shape().is_none()) {
            // A switch's name alone throws it.
            self.player.set_option(command.name(), command.rest().unwrap_or_default())
        } else {
            Err(self.unknown_command(command.name()))
        }
    }

    fn unknown_command(&self, name: &str) -> Error {
        Error::usage(Error::unknown("command", name, self.commands().iter().map(Help::name)))
    }

    fn follow_up(&mut self, reply: Reply) -> Result {
        if let Some(text) = reply.output {
            self.output.say(&text);
        }
        if let Some(text) = reply.copy {
            self.copy(text, "Copied to the clipboard");
        }
        if let Some(scene) = reply.open {
            self.show(Player::new(scene));
        }
        if let Some(warning) = reply.warning {
            self.warn(&warning);
        }
        reply.save.map_or(Ok(()), |(name, saved)| self.save(&name, &saved))
    }

    fn obey(&mut self, command: AppCommand) -> Result {
        match command {
            AppCommand::Export(path) => {
                self.export(&file_path(&path), self.player.timeline.step())?;
            }
            AppCommand::Save(format) => self.export(&self.fresh_path(format)?, 0)?,
            AppCommand::Exports(setting, value) => self.obey_exports(setting, value)?,
            AppCommand::Theme(theme) => self.settings.theme = Some(theme),
            AppCommand::TextScale(scale) => self.settings.text_scale = scale,
            AppCommand::FullScreen => self.is_full_screen = !self.is_full_screen,
            AppCommand::Embed => self.copy_embedding(),
            AppCommand::Link => self.copy_link(),
            AppCommand::Choose => self.choose(".", 1)?,
            AppCommand::Browse(page, folder) => self.choose(&folder, page)?,
            AppCommand::Drop(path) => self.hand_over(&Input::Drop(path))?,
            AppCommand::Stop if self.awaited.is_some() => self.awaited = None,
            AppCommand::Stop => self.stop(),
            AppCommand::Problem => {
                let problem = self.player.problem.as_mut().ok_or("no save has failed")?;
                problem.is_folded = !problem.is_folded;
            }
            AppCommand::Paste if self.screen.is_none() => {
                return Err(Error::new("paste needs a window"));
            }
            AppCommand::Paste => self.clipboard = Some(ClipboardRequest::Paste),
            AppCommand::Open(name, options) if options.is_empty() => self.open(&name)?,
            AppCommand::Open(name, options) => self.open_with(&name, &options)?,
            AppCommand::Trust => self.trust_lesson()?,
            AppCommand::Sight(name) => self.show_sight(&name)?,
            AppCommand::Sights => {
                for sight in self.player.listing().sights {
                    self.output.say(sight.name);
                }
            }
            AppCommand::Lesson(name) => self.open_lesson(&name)?,
            AppCommand::Page(turn) => self.turn_page(turn)?,
            AppCommand::About if self.screen.is_none() => {
                self.output.say(overlay::ABOUT.trim_end())
            }
            AppCommand::About => self.overlay = Some(Overlay::About),
            AppCommand::Close => self.close()?,
            AppCommand::Keys => self.overlay = Some(Overlay::Keys),
            AppCommand::Console if self.console_is_open() => self.overlay = None,
            AppCommand::Console => self.overlay = Some(Overlay::Console),
            AppCommand::Press(key) => {
                let key = match key {
                    PromptKey::Tab => Key::Tab,
                    PromptKey::Up => Key::Up,
                    PromptKey::Down => Key::Down,
                };
                self.prompt.input(&Input::Key(key), &self.commands(), &mut self.output);
            }
            AppCommand::Time => {
                let time = platform::local_time();
                self.output.say(&format!("{:02}:{:02}", time.hour, time.minute));
            }
            AppCommand::Date => {
                let time = platform::local_time();
                self.output.say(&format!("{:04}-{:02}-{:02}", time.year, time.month, time.day));
            }
            AppCommand::Redirect(path) if path == "off" => self.output.redirect(None)?,
            AppCommand::Redirect(path) => self.output.redirect(Some(&file_path(&path)))?,
            AppCommand::Help(name) => self.help(name.as_deref())?,
            // A page cannot close itself, so it goes back to where it started.
            AppCommand::Exit if IS_WEB => self.close()?,
            AppCommand::Exit => self.quit = true,
        }
        Ok(())
    }

    #[cfg(target_arch = "wasm32")]
    fn choose(&mut self, _folder: &str, _page: usize) -> Result {
        platform::choose_file();
        Ok(())
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn choose(&mut self, folder: &str, page: usize) -> Result {
        if self.screen.is_none() {
            return Err(Error::new("choosing a file needs a window; use drop FILE"));
        }
        let menu = super::chooser::menu(&file_path(folder), page)?;
        self.overlay = Some(Overlay::Menu { menu, button: None });
        Ok(())
    }

    fn help(&mut self, name: Option<&str>) -> Result {
        let mut commands = self.commands();
        if let Some(name) = name {
            commands = vec![find(&commands, name).ok_or_else(|| self.unknown_command(name))?];
        }
        let line = |help: &Help| format!("{:<22}   {}", help.usage, help.meaning);
        self.output.say(&commands.iter().map(line).collect::<Vec<_>>().join("\n"));
        Ok(())
    }

    /// Without a window there is no clipboard, so the text is printed.
    pub(super) fn copy(&mut self, text: String, done: &str) {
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
}
