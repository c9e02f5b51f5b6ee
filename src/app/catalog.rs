//! All that a program can show, and how its lessons are found.

use std::rc::Rc;

use super::Gallery;
use crate::lesson::{Course, Lesson};
use crate::platform::{self, Budget, IS_WEB};
use crate::player::{Player, once_fetched};
use crate::scene::Listing;
use crate::{Error, Result};

#[derive(Clone, Default)]
pub struct Catalog {
    /// The gallery's, in a program that is not ours.
    pub title: Option<&'static str>,
    pub scenes: Vec<Listing>,
    pub lessons: Vec<Rc<Lesson>>,
    /// With one, the front page shows nothing else.
    pub course: Option<Rc<Course>>,
}

impl Catalog {
    /// `lessons` are names with their texts. One that needs a scene which is not there is left out.
    pub fn new(scenes: &[Listing], lessons: &[(&str, &str)]) -> Self {
        let parsed =
            lessons.iter().filter_map(|(name, text)| Lesson::parse(name, text, scenes).ok());
        Self { scenes: scenes.to_vec(), lessons: parsed.map(Rc::new).collect(), ..Self::default() }
    }

    /// A program of one scene has no catalog, and can show lessons on that `scene`.
    pub fn or_only(&self, scene: Listing) -> Self {
        let scenes = if self.scenes.is_empty() { vec![scene] } else { self.scenes.clone() };
        Self { scenes, ..self.clone() }
    }

    pub fn is_ours(&self) -> bool {
        self.title.is_none() && self.course.is_none()
    }

    /// The name of the whole, for a window or a tab.
    pub fn name(&self) -> &str {
        self.course.as_ref().map_or(self.title.unwrap_or("kineograph"), |course| &course.title)
    }

    pub fn front_page(&self) -> Result<Player> {
        Ok(Player::new(crate::scene::boxed(Gallery::of(self)?)))
    }

    /// A page of the course's lesson of this name, of a built-in one, or of a file.
    pub fn lesson(&self, name: &str, page: usize) -> Result<Player> {
        let entry = self.course.as_ref().and_then(|course| course.entry(name));
        match (entry, self.lessons.iter().find(|lesson| lesson.name == name)) {
            // Its pages were tried out when it was published, and their files can wait.
            (Some(entry), _) if IS_WEB => once_fetched(|| {
                let mut lesson = Lesson::open(&entry.file, &self.scenes)?;
                lesson.name = entry.name.clone();
                Player::of_page(Rc::new(lesson).at_page(page)?, &self.scenes)
            }),
            (Some(entry), _) => self.read(&entry.file, |_| page),
            (None, Some(lesson)) => Player::of_page(lesson.at_page(page)?, &self.scenes),
            _ if platform::is_users_file(name) || name.contains(['.', '/']) => {
                once_fetched(|| self.read(name, |_| page))
            }
            _ => {
                let entries = self.course.iter().flat_map(|course| &course.entries);
                let built_in = self.lessons.iter().map(|lesson| lesson.name.as_str());
                let names = entries.map(|entry| entry.name.as_str()).chain(built_in);
                Err(Error::unknown("lesson", name, names))
            }
        }
    }

    /// Tries every page out. A teacher should hear of a mistake at once, and not before the class.
    pub fn read(&self, path: &str, choose_page: impl Fn(&Lesson) -> usize) -> Result<Player> {
        Budget::of("a lesson").during(|| {
            let lesson = Rc::new(Lesson::open(path, &self.scenes)?);
            let page = choose_page(&lesson);
            let wanted = Player::of_page(lesson.at_page(page)?, &self.scenes)?;
            for number in (1..=lesson.pages.len()).filter(|&number| number != page) {
                let other = lesson.at_page(number)?;
                // Code is compiled only for the page that is looked at.
                if !(other.runs_code(&self.scenes) && other.is_trusted()) {
                    Player::of_page(other, &self.scenes)?;
                }
            }
            Ok(wanted)
        })
    }
}
