//! The present moment as the query of a URL.

use super::timeline::Edit;
use super::{Motion, Player, PlayerCommand, SHARED_PREFIX, Speed, Switch, Target, options_of};
use crate::platform;
use crate::scene::{AnyScene, Command, Listing};

/// How a lesson's page began, so that a link to it need say only what is different now.
pub struct PageStart {
    /// The scene's query, without the playhead.
    run: String,
    step: Target,
    motion: Motion,
}

/// Where the playhead is, and how it moves.
type Playhead = (u64, Motion);

impl Player {
    /// The query of a URL that opens this very moment.
    pub fn query(&self) -> String {
        self.query_to(self.has_steps())
    }

    /// As `query`, but without a playhead that is moving, so that it does not change all the time,
    /// and with what only this user's reload needs.
    #[cfg(target_arch = "wasm32")]
    pub fn address(&self) -> String {
        let query = self.query_to(self.has_steps() && self.motion == Motion::Paused);
        let mut options = crate::Options::default();
        self.start().link(&mut options);
        form_urlencoded::Serializer::for_suffix(query, 0).extend_pairs(options.for_reload).finish()
    }

    /// The queries of the work that `undo` can go back to since a restart has replaced it, such as
    /// the fills of the picture before. The latest is first.
    #[cfg(target_arch = "wasm32")]
    pub fn earlier_work(&self) -> impl Iterator<Item = String> {
        let runs = self.timeline.earlier_runs().filter(|(_, edits, _)| !edits.is_empty());
        runs.map(|(origin, edits, step)| {
            self.within_lesson(self.run_query(origin, edits, Some((step, Motion::Paused))))
        })
    }

    /// A file that the link names, and that others therefore cannot open.
    pub fn linked_file(&self) -> Option<String> {
        let lesson = self.parts.lesson.iter().map(|bookmark| bookmark.lesson.name.clone());
        let given = options_of(self.start()).given;
        let mut values = lesson.chain(given.into_iter().map(|(_, value)| value));
        values.find(|value| platform::is_users_file(value))
    }

    pub(super) fn note_page_start(&mut self) {
        let (run, step) = (self.scene_query(false), self.heading_for());
        self.page_start = Some(PageStart { run, step, motion: self.motion() });
    }

    /// This page of a lesson, with its scene as a link has it.
    #[cfg(target_arch = "wasm32")]
    pub fn with_scene(self, listing: &Listing, options: crate::Options) -> crate::Result<Self> {
        let options = crate::Options { preview: true, ..options };
        let player = self.reach().during(|| Self::open(listing, options))?;
        let parts = super::Parts { code: Some(false), ..self.parts };
        Ok(Self { parts, page_start: self.page_start, ..player })
    }

    /// The state that a link's options lead to.
    pub(super) fn start(&self) -> &dyn AnyScene {
        if self.has_steps() { self.timeline.origin() } else { self.scene() }
    }

    fn query_to(&self, with_playhead: bool) -> String {
        let unchanged = self.page_start.as_ref().filter(|it| it.run == self.scene_query(false));
        let Some(start) = unchanged else {
            return self.within_lesson(self.scene_query(with_playhead));
        };
        let mut query = Query::new(self.scene().listing());
        if with_playhead && (self.heading_for(), self.motion) != (start.step, start.motion) {
            query.pairs.append_pair("step", &self.heading_for().to_string());
            match self.motion {
                Motion::Paused => _ = query.pairs.append_key_only("paused"),
                Motion::Reverse => query.shared_command(PlayerCommand::Reverse),
                Motion::Forward if start.motion == Motion::Forward => {}
                Motion::Forward => query.shared_command(PlayerCommand::Play),
            }
        }
        self.within_lesson(query.pairs.finish())
    }

    /// `rest`, after the lesson and the page if one is open.
    fn within_lesson(&self, rest: String) -> String {
        let Some(bookmark) = &self.parts.lesson else { return rest };
        let pairs = [("lesson", &bookmark.lesson.name), ("page", &bookmark.number.to_string())];
        let page = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        if rest.is_empty() { page } else { format!("{page}&{rest}") }
    }

    fn scene_query(&self, with_playhead: bool) -> String {
        let playhead = with_playhead.then_some((self.timeline.step(), self.motion));
        self.run_query(self.start(), self.timeline.edits(), playhead)
    }

    fn run_query(
        &self,
        start: &dyn AnyScene,
        edits: &[Edit],
        playhead: Option<Playhead>,
    ) -> String {
        let mut query = Query::new(start.listing());
        query.pairs.append_pair("scene", query.listing.name);
        query.pairs.extend_pairs(&options_of(start).given);
        if self.speed != Speed::NORMAL {
            let speed = self.speed.to_string();
            query.shared_option("speed", Some(&speed), PlayerCommand::Speed(self.speed));
        }
        match self.parts.code {
            Some(true) => query.shared_option("code", None, PlayerCommand::Code(Switch::On)),
            Some(false) if query.listing.shows_code => {
                query.shared_command(PlayerCommand::Code(Switch::Off));
            }
            _ => {}
        }
        if self.parts.narration {
            query.shared_command(PlayerCommand::Narration(Switch::On));
        }
        for edit in edits {
            query.go_to(edit.step);
            query.pairs.append_pair("do", &edit.command);
        }
        if let Some((step, motion)) = playhead {
            query.go_to(step);
            match motion {
                Motion::Paused => query.shared_option("paused", None, PlayerCommand::Pause),
                Motion::Reverse => query.shared_command(PlayerCommand::Reverse),
                // It would open paused, and an embed of it would stand still.
                Motion::Forward if start.starts_paused() => {
                    query.shared_command(PlayerCommand::Play);
                }
                Motion::Forward => {}
            }
        }
        query.pairs.finish()
    }
}

struct Query {
    listing: Listing,
    pairs: form_urlencoded::Serializer<'static, String>,
    /// The step that the query has led to so far.
    step: Option<u64>,
}

impl Query {
    fn new(listing: Listing) -> Self {
        Self { listing, pairs: form_urlencoded::Serializer::new(String::new()), step: None }
    }

    fn go_to(&mut self, step: u64) {
        let seek = PlayerCommand::Seek(Target::Step(step));
        match self.step {
            None => self.shared_option("step", Some(&step.to_string()), seek),
            Some(last) if last != step => self.shared_command(seek),
            Some(_) => {}
        }
        self.step = Some(step);
    }

    /// Adds a shared option, or the command that does the same if the scene's own hides it.
    fn shared_option(&mut self, name: &str, value: Option<&str>, command: PlayerCommand) {
        match value {
            _ if self.listing.has_option(name) => self.shared_command(command),
            Some(value) => _ = self.pairs.append_pair(name, value),
            None => _ = self.pairs.append_key_only(name),
        }
    }

    fn shared_command(&mut self, command: PlayerCommand) {
        let mut line = command.to_string();
        if self.listing.has_command(Command::new(&line).name()) {
            line.insert(0, SHARED_PREFIX);
        }
        self.pairs.append_pair("do", &line);
    }
}
