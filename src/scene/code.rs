//! The code behind a step: real functions, with the line that runs.

use std::ops::Range;
use std::panic::Location;

use super::notes::{self, Note, Passes};
use super::outline::{self, Function, Outline};
use super::source::file_name;
use super::{Listing, Source};

/// Functions out of real files, and where in them a scene is. See [`Scene::code`](crate::Scene::code).
///
/// ```
/// use kineograph::{Code, Source};
///
/// let source = Source::new("double.rs", "fn double(x: &mut u32) {\n    *x *= 2;\n}");
/// let mut code = Code::default();
/// code.add(source, &["double"]);
/// code.line("*x *= 2").has_run(3).is_running(true).note("4 × 2 = 8");
/// ```
#[derive(Debug, Default)]
pub struct Code {
    #[doc(hidden)]
    pub lines: Vec<CodeLine>,
    /// An index into `lines`.
    pub(crate) running: Option<usize>,
    pub(crate) values: String,
    pub(crate) last_seen: String,
    /// Whether any of its statements only narrate, folded away or not.
    pub(crate) has_narration: bool,
    /// Whether the running line is the one that panicked.
    #[doc(hidden)]
    pub has_panicked: bool,
    /// Whether it matters more than all that the panel has below it.
    #[doc(hidden)]
    pub wants_room: bool,
    /// Outermost first. Of a very deep recursion only the innermost calls are here.
    pub(crate) stack: Vec<String>,
    /// Where the functions that were added last begin.
    latest: usize,
    /// The words that were looked for, and are in no line.
    #[cfg(test)]
    pub(crate) missing: Vec<String>,
}

#[derive(Debug)]
pub struct CodeLine {
    pub text: &'static outline::Line,
    pub file: &'static str,
    /// Its number in that file.
    pub number: u32,
    /// The lines of its function, as indices of `Code::lines`.
    pub function: Range<usize>,
    /// How often it has run, if that is known.
    pub times: Option<u64>,
    /// How often it has run of late.
    pub heat: u64,
    pub note: Option<String>,
}

/// One line of a [`Code`], to tell of. If the line was not found, that has no effect.
pub struct Line<'a> {
    code: &'a mut Code,
    index: Option<usize>,
}

impl Code {
    /// The `step` of a scene that has no code of its own, with all that it calls in its file.
    pub(crate) fn of_step(listing: &Listing, passes: &Passes, latest: &[Note]) -> Option<Self> {
        let (source, owner) = (listing.source?, Some(listing.type_name()));
        let is_step = |function: &Function| function.name == "step" && function.owner == owner;
        let mut code = Self::default();
        code.add_functions(source, Outline::of(source).with_callees(is_step));
        // A note that has not been passed yet can be gone to as well.
        for line in code.lines.iter_mut().filter(|line| line.text.is_note()) {
            line.times = Some(0);
        }
        for (place, times) in passes.by_place() {
            code.note_at(source, place).has_run(times);
        }
        for note in latest {
            code.note_at(source, note.place).note(&note.text).is_running(true);
        }
        (!code.lines.is_empty()).then_some(code)
    }

    /// Adds the `functions` of `source`, in the file's order, with their comments.
    pub fn add(&mut self, source: Source, functions: &[&str]) {
        let all = Outline::of(source).functions.iter();
        self.add_functions(source, all.filter(|it| functions.contains(&it.name)).collect());
    }

    /// As [`add`](Self::add), together with the functions of that file that they call.
    pub fn add_with_callees(&mut self, source: Source, functions: &[&str]) {
        let listed = Outline::of(source).with_callees(|it| functions.contains(&it.name));
        self.add_functions(source, listed);
    }

    #[doc(hidden)]
    pub fn add_functions(&mut self, source: Source, functions: Vec<&Function>) {
        static BLANK: outline::Line = outline::Line { text: "", tokens: Vec::new(), subject: None };
        let (outline, file) = (Outline::of(source), source.file_name());
        let line = |text, number, function| CodeLine {
            text,
            file,
            number,
            function,
            times: None,
            heat: 0,
            note: None,
        };
        self.latest = self.lines.len();
        for function in functions {
            if !self.lines.is_empty() {
                self.lines.push(line(&BLANK, 0, 0..0));
            }
            let place = self.lines.len()..self.lines.len() + function.lines.len();
            for index in function.lines.clone() {
                self.has_narration |= outline.lines[index].subject.is_some();
                self.lines.push(line(&outline.lines[index], index as u32 + 1, place.clone()));
            }
        }
    }

    /// The first line of the latest [`add`](Self::add) that holds `words`, outside a comment line.
    pub fn line(&mut self, words: &str) -> Line<'_> {
        let holds = |text: &str| text.contains(words) && !text.trim_start().starts_with("//");
        let index = self.find(|line| holds(line.text.text));
        #[cfg(test)]
        self.missing.extend(index.is_none().then(|| words.to_owned()));
        Line { code: self, index }
    }

    /// The line of the latest [`add`](Self::add) at `place`, which `#[track_caller]` gives.
    pub(crate) fn line_at(&mut self, place: &Location) -> Line<'_> {
        self.line_of_file(place.line())
    }

    pub(crate) fn line_of_file(&mut self, number: u32) -> Line<'_> {
        let index = self.find(|line| line.number == number);
        Line { code: self, index }
    }

    /// The line of this `number`, which counts all of the code from 1.
    pub fn line_numbered(&mut self, number: usize) -> Line<'_> {
        let index = number.checked_sub(1).filter(|&index| index < self.lines.len());
        Line { code: self, index }
    }

    /// Runs `work`, and writes the values of each [`note!`](crate::note) that it passes into the
    /// latest [`add`](Self::add), which was of `source`. Returns the numbers of those lines.
    pub fn observe(&mut self, source: Source, work: impl FnOnce()) -> Vec<usize> {
        let mut numbers = Vec::new();
        for note in notes::observe(work) {
            let line = self.note_at(source, note.place).note(note.text);
            numbers.extend(line.index.map(|index| index + 1));
        }
        numbers
    }

    /// The `note!` at `place`, if that is in `source` and not in another file.
    fn note_at(&mut self, source: Source, place: &Location) -> Line<'_> {
        let is_here = file_name(place.file()) == source.file_name() && source.makes(&[place]);
        let index = self.find(|line| is_here && line.number == place.line() && line.text.is_note());
        Line { code: self, index }
    }

    fn find(&self, is_it: impl Fn(&CodeLine) -> bool) -> Option<usize> {
        (self.latest..self.lines.len()).find(|&index| is_it(&self.lines[index]))
    }

    /// Shows the values that matter, such as `cell = r1c2, digit = 5`.
    pub fn values(&mut self, text: impl Into<String>) {
        self.values = text.into();
    }

    /// Shows, dimmed, values that may have changed since they were looked at: `low was 3`.
    pub(crate) fn last_seen(&mut self, text: impl Into<String>) {
        self.last_seen = text.into();
    }

    /// Adds a call that is under way, inside those added before.
    pub fn call(&mut self, label: impl Into<String>) {
        self.stack.push(label.into());
    }

    /// The line that stands for line `index`: the nearest in its function whose runs are counted.
    pub(crate) fn counted_near(&self, index: usize) -> Option<usize> {
        let function = self.lines.get(index)?.function.clone();
        let counted = function.filter(|&other| self.lines[other].times.is_some());
        counted.min_by_key(|other| other.abs_diff(index))
    }

    /// Without the lines that only narrate. What is known of each goes to the line that it is about.
    pub(crate) fn folded(mut self) -> Self {
        let mut kept: Vec<CodeLine> = Vec::new();
        // For each line, how many lines are kept before it.
        let mut positions = Vec::new();
        let mut running = None;
        for (index, line) in std::mem::take(&mut self.lines).into_iter().enumerate() {
            positions.push(kept.len());
            let is_running = self.running == Some(index);
            let above = line.text.subject.and_then(|it| (line.number as usize - 1).checked_sub(it));
            let subject = above.and_then(|lines| index.checked_sub(lines));
            let position = match subject.filter(|_| !(is_running && self.has_panicked)) {
                Some(subject) if positions[subject] < kept.len() => {
                    kept[positions[subject]].take_over(line);
                    positions[subject]
                }
                _ => {
                    kept.push(line);
                    kept.len() - 1
                }
            };
            if is_running {
                running = Some(position);
            }
        }
        positions.push(kept.len());
        for line in &mut kept {
            line.function = positions[line.function.start]..positions[line.function.end];
        }
        Self { lines: kept, running, ..self }
    }

    pub(crate) fn report(&self, report: &mut super::Report) {
        report.field("code", self.lines.iter().map(|line| line.text.text).collect::<Vec<_>>());
        report.field("line", self.running.map(|index| index + 1));
        report.field("stack", self.stack.clone());
    }
}

impl CodeLine {
    fn take_over(&mut self, narration: Self) {
        if let Some(times) = narration.times {
            self.times = Some(self.times.unwrap_or(0) + times);
            self.heat += narration.heat;
        }
        let notes: Vec<_> = [self.note.take(), narration.note].into_iter().flatten().collect();
        self.note = (!notes.is_empty()).then(|| notes.join(", "));
    }
}

impl Line<'_> {
    fn change(self, change: impl FnOnce(&mut CodeLine)) -> Self {
        if let Some(index) = self.index {
            change(&mut self.code.lines[index]);
        }
        self
    }

    /// It has run so many `times` since step 0. That makes it hot, and a click on it goes to the
    /// step at which the count next changes.
    pub fn has_run(self, times: u64) -> Self {
        self.change(|line| line.times = Some(times)).has_run_of_late(times)
    }

    #[doc(hidden)]
    pub fn has_run_of_late(self, times: u64) -> Self {
        self.change(|line| line.heat = times)
    }

    /// It is lit, if it is `running`.
    pub fn is_running(self, running: bool) -> Self {
        if running && self.index.is_some() {
            self.code.running = self.index;
        }
        self
    }

    /// Writes `text` below it, such as the line with this step's numbers in it.
    pub fn note(self, text: impl Into<String>) -> Self {
        self.change(|line| line.note = Some(text.into()).filter(|text| !text.is_empty()))
    }
}
