//! The code that a recorded function ran, and the steps that each of its lines took.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::ending::Ending;
use super::recording::{Place, Recording, StepNumber};
use super::watches;
use crate::platform::Orderable;
use crate::scene::outline::{Function, Outline};
use crate::scene::{Code, Source, file_name};

/// A line's heat counts this share of the run back from the playhead, but at least so many steps.
const RECENT_SHARE: StepNumber = 8;
const LEAST_RECENT: StepNumber = 100;
const MOST_CALLS_LISTED: usize = 64;

pub struct Listing {
    files: Vec<File>,
    /// The index of the file in which the function panicked, and the number of the line.
    panic: Option<(usize, u32)>,
}

struct File {
    source: Source,
    functions: Vec<&'static Function>,
    lines: Lines,
}

/// Each line that took steps, with those steps.
type Lines = Vec<(Place, Vec<StepNumber>)>;

impl Listing {
    /// `built_in` is the algorithm's `SOURCE`, and `given` the file that came with the options.
    pub fn new(
        recording: &Recording,
        ending: &Ending,
        built_in: &'static str,
        given: Option<Source>,
    ) -> Self {
        // By address first, since comparing a million file names would take long.
        let mut by_address = HashMap::new();
        for (number, step) in (0..).zip(&recording.steps) {
            if let Some(place) = step.place {
                let address = std::ptr::from_ref(place);
                by_address.entry(address).or_insert((place, Vec::new())).1.push(number);
            }
        }
        let mut by_place: Vec<(Place, Vec<StepNumber>)> = by_address.into_values().collect();
        by_place.order_by_key(|&(place, _)| (place.file(), place.line(), place.column()));
        let mut files = BTreeMap::<&str, Lines>::new();
        for (place, steps) in by_place {
            let lines = files.entry(place.file()).or_default();
            match lines.last_mut().filter(|(last, _)| last.line() == place.line()) {
                Some((_, all)) => {
                    all.extend(steps);
                    all.order();
                }
                None => lines.push((place, steps)),
            }
        }

        let places_in = |lines: &Lines| lines.iter().map(|&(place, _)| place).collect();
        let places: Vec<_> = files.iter().map(|(&path, lines)| (path, places_in(lines))).collect();
        let panic = match ending {
            Ending::Panicked { file, line, .. } => Some((file.as_str(), *line)),
            _ => None,
        };
        // A panic in one of our own files tells the author nothing.
        if let Some((path, _)) =
            panic.filter(|(path, _)| !is_ours(path) && !files.contains_key(path))
        {
            files.insert(String::from(path).leak(), Lines::new());
        }

        let mut listing = Self { files: Vec::new(), panic: None };
        for (path, lines) in files {
            let Some(source) = source_of(path, &places, built_in, given) else { continue };
            let panicked = panic.filter(|&(file, _)| file == path).map(|(_, line)| line);
            listing.panic = listing.panic.or(panicked.map(|line| (listing.files.len(), line)));
            listing.files.push(File::new(source, lines, panicked));
        }
        listing
    }

    pub fn code(&self, recording: &Recording, step: StepNumber) -> Option<Code> {
        let lately = step.saturating_sub((recording.last_step() / RECENT_SHARE).max(LEAST_RECENT));
        let mut code = Code::default();
        let panic = self.panic.filter(|_| step == recording.last_step());
        for (index, file) in self.files.iter().enumerate() {
            code.add_functions(file.source, file.functions.clone());
            for (place, steps) in &file.lines {
                let up_to = |last: StepNumber| steps.partition_point(|&it| it <= last) as u64;
                code.line_at(place)
                    .has_run(up_to(step))
                    .has_run_of_late(up_to(step) - up_to(lately))
                    .is_running(panic.is_none() && steps.binary_search(&step).is_ok());
            }
            if let Some((_, line)) = panic.filter(|&(file, _)| file == index) {
                code.line_of_file(line).is_running(true);
                code.has_panicked = true;
            }
        }
        let watched = watches::at(recording, step);
        code.values(watches::fresh(&watched));
        code.last_seen(watches::last_seen(&watched));
        let innermost: Vec<_> = recording.stack(step).take(MOST_CALLS_LISTED).collect();
        for &call in innermost.iter().rev() {
            code.call(recording.text(recording.call(call).label));
        }
        (!code.lines.is_empty()).then_some(code)
    }
}

/// Whether `path` is in this library, or in Rust's own.
fn is_ours(path: &str) -> bool {
    let library = Path::new(file!()).ancestors().nth(2).filter(|folder| folder.is_absolute());
    path.starts_with("/rustc/") || library.is_some_and(|folder| Path::new(path).starts_with(folder))
}

/// The text of the file at `path`. `places` has, for each file, where it took steps.
fn source_of(
    path: &'static str,
    places: &[(&str, Vec<Place>)],
    built_in: &'static str,
    given: Option<Source>,
) -> Option<Source> {
    let found = Source::find(path);
    let is_it = |source: &Source| match found {
        Some(found) => found.text == source.text,
        // A text that suits two files is taken for neither.
        None => {
            places.iter().any(|(other, _)| *other == path)
                && places.iter().all(|(other, places)| source.makes(places) == (*other == path))
        }
    };
    let given = given.filter(|given| given.file_name() == file_name(path));
    [given, Some(Source::new(path, built_in))].into_iter().flatten().find(is_it).or(found)
}

impl File {
    /// It lists the functions that took steps or panicked, and those that they call.
    fn new(source: Source, lines: Lines, panicked: Option<u32>) -> Self {
        let numbers: Vec<_> = lines.iter().map(|(place, _)| place.line()).chain(panicked).collect();
        let functions = Outline::of(source).with_callees(|function| {
            numbers.iter().any(|&number| function.lines.contains(&(number as usize - 1)))
        });
        Self { source, functions, lines }
    }
}
