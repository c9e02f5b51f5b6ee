//! Makes a folder of lessons ready for `kineograph site`.
//!
//! Only a program that has the scenes can try the pages out. So `site` runs that program with a
//! hidden argument, and the library inside it writes the public files into an empty folder.

mod blocks;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use blocks::Recorded;

use crate::canvas::font;
use crate::error::printable_line;
use crate::lesson::{Bookmark, Course, Entry, Lesson};
use crate::platform::{Budget, file_path, name_of, plain_path};
use crate::player::{Player, trust};
use crate::scene::{Listing, file_name};
use crate::{Error, Result};

/// It is followed by the folder of lessons, and by the empty one.
pub const REQUEST: &str = "--prepare-course";
/// In that folder: the course as JSON, and the folder of its files, which a site has too.
pub const COURSE: &str = "course.json";
pub const LESSONS: &str = "lessons";
const RECORDING: &str = "kineo";

/// Does the work, if that is what this program was run for.
pub fn serve(scenes: &[Listing]) -> Option<Result<ExitCode>> {
    let words: [OsString; 4] = std::env::args_os().collect::<Vec<_>>().try_into().ok()?;
    let [_, request, folder, into] = words.map(PathBuf::from);
    (request == Path::new(REQUEST))
        .then(|| prepare(&folder, &into, scenes).map(|()| ExitCode::SUCCESS))
}

pub fn prepare(folder: &Path, into: &Path, scenes: &[Listing]) -> Result {
    let mut course = Course::in_folder(folder, scenes)?;
    let publisher =
        Publisher { from: std::path::absolute(folder)?, into: into.join(LESSONS), scenes };
    let lessons = course.entries.iter().map(|entry| publisher.gather_files(entry));
    let lessons = lessons.collect::<Result<Vec<_>>>()?;
    // These come last, so that a lesson which another one names is not there with its notes.
    for (entry, lesson) in course.entries.iter_mut().zip(lessons) {
        let name = file_name(&entry.file).to_owned();
        publisher.write_text(&name, &lesson)?;
        entry.file = format!("/{LESSONS}/{name}");
    }
    if let lacking @ [_, ..] = &course.lacking_letters()[..] {
        tell(&format!("warning: the front page cannot draw {}", font::name_letters(lacking)));
    }
    let font = course.font.as_deref().map(|font| publisher.public_name(&file_path(font)));
    course.font = font.transpose()?.map(|name| format!("/{LESSONS}/{name}"));
    write(&into.join(COURSE), course.to_json().to_string().as_bytes())
}

struct Publisher<'a> {
    from: PathBuf,
    into: PathBuf,
    scenes: &'a [Listing],
}

impl Publisher<'_> {
    fn public_name(&self, file: &Path) -> Result<String> {
        Ok(plain_path(&name_of(file.strip_prefix(&self.from).map_err(Error::new)?)))
    }

    /// Copies the files that the lesson's words name, and those that its pages read.
    fn gather_files(&self, entry: &Entry) -> Result<Rc<Lesson>> {
        let lesson = Rc::new(Lesson::open(&entry.file, self.scenes)?);
        lesson.check_files()?;
        for page in pages_of(&lesson).filter(|page| !page.runs_code(self.scenes)) {
            Player::of_page(page, self.scenes)?;
        }
        for warning in lesson.warnings() {
            tell(&format!("warning: {warning}"));
        }
        for file in lesson.reach.named_files().iter().filter(|file| file.is_file()) {
            let refuse = |cause| Error::new(format!("cannot read {}: {cause}", file.display()));
            write(&self.into.join(self.public_name(file)?), &fs::read(file).map_err(refuse)?)?;
        }
        Ok(lesson)
    }

    /// Writes the lesson with no notes, and with a recording in place of each run of code.
    fn write_text(&self, name: &str, lesson: &Rc<Lesson>) -> Result {
        // It is the author who asks for the site, and so for these runs.
        trust(&lesson.name);
        let running = pages_of(lesson).filter(|page| page.runs_code(self.scenes));
        let recordings = running.map(|page| self.record(name, &page)).collect::<Result<_>>()?;
        let text = blocks::rewrite(lesson.public_text(), self.scenes, recordings)?;
        let path = self.into.join(name);
        write(&path, text.as_bytes())?;

        // A page may work here, and yet need something that the site will not have.
        let published = Rc::new(Lesson::open(&name_of(&path), self.scenes)?);
        for (page, original) in pages_of(&published).zip(pages_of(lesson)) {
            let place = format!("{}, line {}: ", published.name, page.page().line);
            Budget::of("a page").during(|| Player::of_page(page, self.scenes)).map_err(
                |error| {
                    let cause = error.to_string().replacen(&place, "", 1);
                    original
                        .blame(Error::new(format!("this page would not open on the site: {cause}")))
                },
            )?;
        }
        published.check_files().map_err(|_| {
            let cause = "name its pictures and its font from its own folder, not by a whole path";
            Error::new(format!("{}: {cause}", lesson.name))
        })
    }

    fn record(&self, lesson_name: &str, page: &Bookmark) -> Result<Recorded> {
        let cannot = || page.blame("this program cannot play a recording of that page".into());
        let plays = self.scenes.iter().find(|listing| listing.opens == Some(RECORDING));
        let played_by = *plays.ok_or_else(cannot)?;
        tell(&format!("Recording page {} of {lesson_name}", page.number));
        let player = Player::of_page(page.clone(), self.scenes)?;
        let bytes = player.timeline.origin().recording().ok_or_else(cannot)?;

        let stem = name_of(Path::new(lesson_name).file_stem().unwrap_or_default());
        let mut file = format!("{stem}-page-{}.{RECORDING}", page.number);
        // The author may have a recording of that name already.
        while self.into.join(&file).exists() {
            file.insert_str(0, "new-");
        }
        write(&self.into.join(&file), &bytes)?;
        Ok(Recorded { file, played_by })
    }
}

fn pages_of(lesson: &Rc<Lesson>) -> impl Iterator<Item = Bookmark> {
    (1..=lesson.pages.len()).filter_map(|number| lesson.at_page(number).ok())
}

fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable_line(line));
}

fn write(path: &Path, bytes: &[u8]) -> Result {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|cause| Error::new(format!("cannot write {}: {cause}", path.display())))
}
