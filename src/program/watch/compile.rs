//! Compiles the copy, again and again with fewer probes until `rustc` accepts it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use kineograph::{Error, Result};

use super::copy::edits::{Edited, Edits};
use super::copy::{self, RECORDER, Retreats};
use super::entry::{self, Entry};
use super::library;
use super::program::Program;
use super::retreat::Round;
use super::rustc::{self, Complaint};
use crate::program::recording::{Function, MOST_RUNS};

/// A file does not say which it is in, so each is tried until one fits.
const EDITIONS: [u16; 4] = [2024, 2021, 2018, 2015];
/// `rustc` takes two files of one name for the same file.
const CALL_NAMES: [&str; MOST_RUNS] = ["--call", "second --call", "third --call", "fourth --call"];
/// So many errors are passed on.
const MOST_ERRORS: usize = 10;

pub struct Compiler<'a> {
    program: &'a Program,
    entry: &'a Entry,
    folder: &'a Path,
    cancel: &'a AtomicBool,
    /// The likeliest first.
    editions: Vec<u16>,
}

pub struct Built {
    pub executable: PathBuf,
    pub functions: Vec<Function>,
    /// The files that it was compiled from.
    pub copies: Vec<Edited>,
}

impl<'a> Compiler<'a> {
    pub fn new(
        program: &'a Program,
        entry: &'a Entry,
        folder: &'a Path,
        cancel: &'a AtomicBool,
    ) -> Self {
        let mut editions = EDITIONS.to_vec();
        let stated = edition_of_package(&program.root().path);
        editions.sort_by_key(|&edition| Some(edition) != stated);
        Self { program, entry, folder, cancel, editions }
    }

    pub fn build(&self) -> Result<Built> {
        let has_allocator = self.program.names.has_allocator;
        let built_in = library::built_in(self.folder)?.filter(|_| !has_allocator);
        if let Some(built) = built_in.map(|it| self.build_with(&it)).transpose()?.flatten() {
            return Ok(built);
        }
        let recorder = library::made_to_fit(has_allocator, self.folder, self.cancel)?;
        self.build_with(&recorder)?.ok_or_else(|| {
            Error::new(format!("rustc cannot load the recorder; delete {}", recorder.display()))
        })
    }

    /// Gives nothing if `rustc` cannot use this `recorder`.
    fn build_with(&self, recorder: &Path) -> Result<Option<Built>> {
        let fixed = self.entry.edits_to_run(self.program, self.folder);
        let executable =
            self.folder.join(self.crate_name()).with_extension(std::env::consts::EXE_EXTENSION);
        let (mut retreats, mut edition, mut is_checked) =
            (Retreats::default(), self.editions[0], false);
        for number in 1.. {
            let copy = copy::copy(self.program, &fixed, &retreats, edition);
            let copies = self.write(copy.files.iter().map(|file| &file.edits))?;
            let mut rustc = self.command(edition);
            rustc
                .args(["--crate-type=bin", "-Cstrip=symbols", "-Ccodegen-units=1", "-o"])
                .arg(&executable);
            rustc.arg("--extern").arg(format!("{RECORDER}={}", recorder.display()));
            rustc.args(matches!(self.entry, Entry::Test(_)).then_some("--cfg=test"));
            let complaints = rustc::compile(&mut rustc, self.cancel)?;
            if complaints.is_empty() {
                return Ok(Some(Built { executable, functions: copy.functions, copies }));
            }
            let is_about_a_crate = |it: &&Complaint| {
                ["E0460", "E0461", "E0463", "E0514", "E0786"].contains(&it.code.as_str())
            };
            if complaints.iter().filter(is_about_a_crate).any(|it| it.message.contains(RECORDER)) {
                return Ok(None);
            }
            let round =
                Round { number, program: self.program, files: &copy.files, copies: &copies };
            let unexplained = round.drop_probes(&complaints, &mut retreats);
            if !unexplained.is_empty() && !std::mem::replace(&mut is_checked, true) {
                let fitting = self.check()?;
                if std::mem::replace(&mut edition, fitting) != fitting {
                    retreats = Retreats::default();
                    continue;
                }
            }
            if !round.coarsen(&unexplained, &mut retreats) {
                return Err(self.error(&complaints));
            }
        }
        unreachable!("each round leaves fewer probes")
    }

    /// Compiles the program without probes, for its own errors. Gives the edition that it is in.
    pub fn check(&self) -> Result<u16> {
        self.write(self.entry.edits_to_check(self.program, self.folder).iter())?;
        let kind = match self.entry {
            Entry::Test(_) => "--test",
            Entry::Main => "--crate-type=bin",
            _ => "--crate-type=lib",
        };
        let mut fewest: Option<Vec<Complaint>> = None;
        for &edition in &self.editions {
            let mut rustc = self.command(edition);
            rustc.args([kind, "--emit=metadata", "--out-dir"]).arg(self.folder);
            let complaints = rustc::compile(&mut rustc, self.cancel)?;
            if complaints.is_empty() {
                return Ok(edition);
            }
            // An old edition may stop early, at syntax that is newer, and so have fewer errors.
            let is_better = |fewest: &Vec<Complaint>| {
                edition >= 2021
                    && complaints.len() < fewest.len()
                    && complaints.iter().all(|it| !it.code.is_empty())
            };
            if fewest.as_ref().is_none_or(is_better) {
                fewest = Some(complaints);
            }
        }
        Err(self.error(&fewest.unwrap_or_default()))
    }

    fn write<'e>(&self, edits: impl Iterator<Item = &'e Edits>) -> Result<Vec<Edited>> {
        let copies: Vec<_> = edits
            .zip(&self.program.sources)
            .map(|(edits, source)| edits.apply(&source.code))
            .collect();
        for (source, copy) in copies.iter().enumerate() {
            fs::write(entry::copy_file(self.folder, source), &copy.text)?;
        }
        for (number, call) in self.entry.calls().into_iter().enumerate() {
            fs::write(entry::call_file(self.folder, number), call)?;
        }
        Ok(copies)
    }

    fn crate_name(&self) -> String {
        let stem = self.program.root().path.file_stem().unwrap_or_default().to_string_lossy();
        stem.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
    }

    fn command(&self, edition: u16) -> Command {
        let mut rustc = rustc::command();
        rustc.current_dir(self.folder).arg(entry::copy_file(self.folder, 0));
        rustc.args(["--crate-name", &self.crate_name(), &format!("--edition={edition}")]);
        // Probes are not held to the program's own rules of style.
        rustc.arg(if self.program.names.denies_lints { "--cap-lints=allow" } else { "-Awarnings" });
        // The last that fits a path counts.
        let root_folder = self.program.root().path.parent().unwrap_or(self.folder);
        let mut names = vec![(root_folder.to_owned(), ""), (self.folder.to_owned(), "")];
        let sources = self.program.sources.iter().enumerate();
        names.extend(
            sources.map(|(number, source)| {
                (entry::copy_file(self.folder, number), source.name.as_str())
            }),
        );
        names.extend(
            (0..self.entry.calls().len())
                .map(|number| (entry::call_file(self.folder, number), CALL_NAMES[number])),
        );
        rustc.args(names.into_iter().map(|(path, name)| {
            format!("--remap-path-prefix={}={}", path.display(), name.replace('=', "_"))
        }));
        rustc
    }

    fn error(&self, complaints: &[Complaint]) -> Error {
        let name = &self.program.root().name;
        if let Some(outside) = complaints.iter().find_map(|it| outside_crate(it, self.program)) {
            return Error::new(format!(
                "{name} uses the crate '{outside}', and watch can only run a file that needs nothing but std"
            ));
        }
        let rendered: String =
            complaints.iter().take(MOST_ERRORS).map(|it| it.rendered.as_str()).collect();
        let own_folder = format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR);
        let is_in_call = |it: &Complaint| {
            it.marks.iter().any(|mark| mark.is_primary && CALL_NAMES.contains(&mark.file.as_str()))
        };
        let culprit = if complaints.iter().all(is_in_call) { "the call" } else { name };
        Error::new(format!(
            "{culprit} does not compile:\n{}",
            rendered.replace(&own_folder, "").trim_end()
        ))
    }
}

/// The crate that `complaint` misses, if that is what it is about.
fn outside_crate<'c>(complaint: &'c Complaint, program: &Program) -> Option<&'c str> {
    let phrases = ["unlinked crate `", "can't find crate for `"];
    let (_, rest) = phrases
        .iter()
        .find_map(|phrase| complaint.rendered.split_once(phrase))
        .or_else(|| complaint.rendered.split_once("no external crate `"))?;
    let name = rest.split('`').next()?;
    // A module of std that has not been imported gets the same words.
    let is_imported = ["use ", "use ::", "extern crate "].iter().any(|start| {
        program.sources.iter().any(|source| source.code.contains(&format!("{start}{name}")))
    });
    (is_imported || !complaint.rendered.contains("std::")).then_some(name)
}

/// What the nearest `Cargo.toml` above `file` says.
fn edition_of_package(file: &Path) -> Option<u16> {
    let manifest = file
        .ancestors()
        .skip(1)
        .find_map(|folder| fs::read_to_string(folder.join("Cargo.toml")).ok())?;
    let line = manifest.lines().find(|line| line.starts_with("edition"))?;
    EDITIONS.into_iter().find(|edition| line.contains(&edition.to_string()))
}
