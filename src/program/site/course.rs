//! The course of a site, from the program that has its scenes.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use kineograph::internals::{COURSE, LESSONS, REQUEST, printable_line};
use kineograph::{Error, Result};
use serde_json::Value;

use super::cargo::Place;
use super::{Files, cannot_read, read};

pub struct Prepared {
    /// What the front page shows.
    pub outline: Value,
    pub files: Files,
}

impl Prepared {
    /// `choice` makes cargo choose one of a crate's programs.
    pub fn of(folder: &Path, place: &Place, choice: Option<&str>) -> Result<Self> {
        let mut program = match place {
            Place::Ours => Command::new(env::current_exe()?),
            Place::Here => place.cargo(&[&["run", "--quiet"], choice.as_slice(), &["--"]].concat()),
        };
        let scratch = tempfile::tempdir()?;
        program.arg(REQUEST).arg(folder).arg(scratch.path()).stdin(Stdio::null());
        let status = program.stdout(Stdio::null()).status();
        if !status.map_err(|cause| format!("cannot try the lessons out: {cause}"))?.success() {
            return Err(Error::new(match place {
                Place::Ours => "the site was not built",
                Place::Here => {
                    "the site was not built. In a crate, lessons can show that crate's scenes only"
                }
            }));
        }
        let outline = serde_json::from_slice(&read(&scratch.path().join(COURSE))?);
        let mut files = Files::new();
        add_files(&mut files, scratch.path(), LESSONS)?;
        Ok(Self { outline: outline.map_err(Error::new)?, files })
    }

    pub fn lessons(&self) -> impl Iterator<Item = (&String, &Vec<u8>)> {
        let lessons = self.outline["lessons"].as_array().into_iter().flatten();
        lessons.filter_map(|it| self.files.get_key_value(it["file"].as_str()?.strip_prefix('/')?))
    }

    /// Tells the author all that is now public.
    pub fn listing(&self) -> String {
        let text = |value: &Value| printable_line(value.as_str().unwrap_or_default());
        let lessons: Vec<_> = self.outline["lessons"].as_array().into_iter().flatten().collect();
        let mut listing =
            format!("The course '{}' has these lessons:\n", text(&self.outline["title"]));
        for (number, lesson) in (1..).zip(&lessons) {
            let name: String =
                form_urlencoded::byte_serialize(text(&lesson["name"]).as_bytes()).collect();
            listing += &format!("{number:>4}. {}  (?lesson={name})\n", text(&lesson["title"]));
        }
        listing +=
            "Of its folder only these are published, with no notes or comments in the lessons:\n";
        for (name, bytes) in &self.files {
            listing += &format!("{:>7} KB  {}\n", bytes.len().div_ceil(1000), printable_line(name));
        }
        listing
    }

    /// Names the course in the page itself, which is all that a chat's preview of a link reads.
    pub fn name_in(&self, page: &str) -> String {
        let escaped = |key: &str| {
            let text = self.outline[key].as_str().unwrap_or_default();
            text.replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;")
                .replace('"', "&quot;")
        };
        let line = |line: &str| match line {
            _ if line.starts_with("<title>") => format!("<title>{}</title>\n", escaped("title")),
            _ if line.starts_with(r#"<meta name="description""#) => {
                format!("<meta name=\"description\" content=\"{}\">\n", escaped("summary"))
            }
            _ => format!("{line}\n"),
        };
        page.lines().map(line).collect()
    }
}

/// Adds all that is at or below `name` in `root`.
fn add_files(files: &mut Files, root: &Path, name: &str) -> Result {
    let path = root.join(name);
    if !path.is_dir() {
        files.insert(name.into(), read(&path)?);
        return Ok(());
    }
    for entry in fs::read_dir(&path).map_err(|cause| cannot_read(&path, cause))? {
        let own_name = entry?.file_name();
        match own_name.to_str().filter(|it| !it.contains(['\\', ':'])) {
            Some(own_name) => add_files(files, root, &format!("{name}/{own_name}"))?,
            None => {
                let own_name = own_name.display();
                return Err(Error::new(format!(
                    "a site cannot have a file called {own_name}; rename it"
                )));
            }
        }
    }
    Ok(())
}
