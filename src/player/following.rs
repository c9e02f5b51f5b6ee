//! Notices that a file has been saved which the scene, or the lesson, was made from.

use std::path::PathBuf;

use super::Player;
use crate::platform::{IS_WEB, Stamps, file_path};

#[derive(Default)]
pub struct Following {
    /// The files as they were when they were last read.
    pub read: Stamps,
    /// The files at the last look, if they differed from that.
    changing: Option<Stamps>,
}

/// What has to be made anew.
#[derive(Debug, PartialEq)]
pub enum Saved {
    Scene,
    Lesson,
}

/// Why the last save or change gave no new run. It may have many lines, as a compiler's has.
pub struct Problem {
    pub message: String,
    pub is_folded: bool,
    /// Whether the terminal and the log have it.
    pub is_told: bool,
}

impl Problem {
    pub fn of(error: &crate::Error) -> Self {
        Self { message: error.to_string(), is_folded: false, is_told: false }
    }
}

impl Player {
    /// Starts to follow any file that the scene or the lesson has come to name.
    pub fn note_followed_files(&mut self) {
        if IS_WEB {
            return;
        }
        let mut files = self.scene().followed_files();
        if let Some(lesson) = self.parts.lesson.as_ref().map(|bookmark| &bookmark.lesson)
            && lesson.reach.is_a_folder()
        {
            files.push(file_path(&lesson.name));
            files.extend(lesson.reach.named_files());
        }
        self.following.read.keep_to(files);
    }

    /// An editor may save in several writes, so a change counts once two looks have seen the same.
    pub fn look_for_a_save(&mut self) -> Option<Saved> {
        let Following { read, changing } = &mut self.following;
        let (now, before) = (read.afresh(), changing.take());
        let changed = now.changed_since(read);
        if changed.is_empty() {
            return None;
        }
        if before.as_ref() != Some(&now) {
            *changing = Some(now);
            return None;
        }
        *read = now;
        let scenes_own = self.scene().followed_files();
        let is_all_the_scenes = changed.iter().all(|file: &PathBuf| scenes_own.contains(file));
        // A question has to be worked out anew.
        Some(if is_all_the_scenes && self.parts.quiz.is_none() {
            Saved::Scene
        } else {
            Saved::Lesson
        })
    }
}
