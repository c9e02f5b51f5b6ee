//! `note!`, with which a step shows its values beside its code.
//!
//! A scene takes millions of steps that nobody looks at, so passing a note at most adds one to a
//! count. Its values are written out just for the step that ends up on screen.

use std::cell::{Cell, RefCell};
use std::fmt::Debug;
use std::panic::Location;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

/// Lights the line above it when a step passes it, and shows these values there.
///
/// It takes anything with `Debug`, is itself folded away in the listing, and costs next to nothing
/// in a step that is not on screen.
///
/// ```
/// let (mut position, velocity) = (100, 3);
/// position += velocity;
/// kineograph::note!(position);
/// ```
#[macro_export]
macro_rules! note {
    ($($value:expr),* $(,)?) => {{
        static SITE: $crate::macro_support::Site = $crate::macro_support::Site::UNSEEN;
        if SITE.pass() {
            SITE.write(&[$((stringify!($value), &$value)),*]);
        }
    }};
}

pub(crate) type Place = &'static Location<'static>;

/// Later notes share one count, which is not shown.
const MOST_SITES: usize = 255;

/// The place of each note that has been passed. A note's number is its position here, from 1.
static PLACES: Mutex<Vec<Place>> = Mutex::new(Vec::new());

/// How many threads are counting or observing. Where none is, a note costs only a look at this.
static LISTENERS: AtomicUsize = AtomicUsize::new(0);

struct Listener {
    counts: [Cell<u64>; MOST_SITES + 1],
    is_observing: Cell<bool>,
    /// While observing, the count from which each note's values are wanted.
    wanted_from: [Cell<u64>; MOST_SITES + 1],
}

thread_local! {
    static LISTENER: Listener = const {
        Listener {
            counts: [const { Cell::new(0) }; MOST_SITES + 1],
            is_observing: Cell::new(false),
            wanted_from: [const { Cell::new(0) }; MOST_SITES + 1],
        }
    };
    static WRITTEN: RefCell<Vec<Note>> = const { RefCell::new(Vec::new()) };
}

fn listening<T>(work: impl FnOnce(&Listener) -> T) -> T {
    LISTENERS.fetch_add(1, Ordering::Relaxed);
    let result = LISTENER.with(work);
    LISTENERS.fetch_sub(1, Ordering::Relaxed);
    result
}

/// One `note!` in the source. It holds that note's number, once it has one.
#[doc(hidden)]
pub struct Site(AtomicUsize);

impl Site {
    #[expect(clippy::declare_interior_mutable_const, reason = "each static starts from a copy")]
    pub const UNSEEN: Self = Self(AtomicUsize::new(0));

    /// Counts a pass, and returns whether the values are wanted.
    #[inline(always)]
    #[track_caller]
    pub fn pass(&self) -> bool {
        LISTENERS.load(Ordering::Relaxed) > 0 && self.count()
    }

    #[inline]
    #[track_caller]
    fn count(&self) -> bool {
        let number = match self.0.load(Ordering::Relaxed) {
            0 => self.register(Location::caller()),
            number => number,
        };
        LISTENER.with(|Listener { counts, is_observing, wanted_from }| {
            let number = number % counts.len();
            counts[number].update(|count| count.wrapping_add(1));
            is_observing.get() && counts[number].get() >= wanted_from[number].get()
        })
    }

    #[cold]
    fn register(&self, place: Place) -> usize {
        let mut places = PLACES.lock().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have been here first.
        if self.0.load(Ordering::Relaxed) == 0 {
            if places.len() < MOST_SITES {
                places.push(place);
                self.0.store(places.len(), Ordering::Relaxed);
            } else {
                self.0.store(MOST_SITES + 1, Ordering::Relaxed);
            }
        }
        self.0.load(Ordering::Relaxed)
    }

    #[cold]
    #[track_caller]
    pub fn write(&self, values: &[(&str, &dyn Debug)]) {
        let note = Note { place: Location::caller(), text: named_values(values) };
        WRITTEN.with_borrow_mut(|written| {
            // In a loop, the last time round is what counts.
            written.retain(|earlier| earlier.place != note.place);
            written.push(note);
        });
    }
}

/// `x = 3, y = 4`
pub(crate) fn named_values(values: &[(&str, &dyn Debug)]) -> String {
    let named = values
        .iter()
        .map(|(name, value)| format!("{} = {value:?}", name.strip_prefix("self.").unwrap_or(name)));
    named.collect::<Vec<_>>().join(", ")
}

#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub place: Place,
    pub text: String,
}

/// Runs `work`, and gives the notes that it passed, the latest last.
pub(crate) fn observe(work: impl FnOnce()) -> Vec<Note> {
    listening(|listener| {
        listener.is_observing.set(true);
        work();
        listener.is_observing.set(false);
    });
    WRITTEN.take()
}

/// As [`observe`], for work with notes in long loops. A `rehearsal` of the same work finds each
/// note's last pass, so that no earlier one is written out.
pub(crate) fn observe_last(rehearsal: impl FnOnce(), work: impl FnOnce()) -> Vec<Note> {
    listening(|Listener { counts, wanted_from, .. }| {
        let before = counts.clone();
        rehearsal();
        // The first count is shared, so it says nothing of any one note.
        for number in 1..counts.len() {
            wanted_from[number].set(counts[number].replace(before[number].get()));
        }
        let notes = observe(work);
        wanted_from.iter().for_each(|count| count.set(0));
        notes
    })
}

/// How often a run has passed each note.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passes(Vec<u64>);

impl Passes {
    /// Runs `work`, and adds its passes.
    pub fn count<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let sites = || PLACES.lock().unwrap_or_else(PoisonError::into_inner).len();
        listening(|Listener { counts, .. }| {
            counts[..=sites()].iter().for_each(|count| count.set(0));
            let result = work();
            self.0.resize(sites(), 0);
            for (total, count) in self.0.iter_mut().zip(&counts[1..]) {
                *total += count.get();
            }
            result
        })
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The notes that have been passed, each with how often.
    pub fn by_place(&self) -> Vec<(Place, u64)> {
        let places = PLACES.lock().unwrap_or_else(PoisonError::into_inner);
        let all = places.iter().copied().zip(self.0.iter().copied());
        all.filter(|&(_, count)| count > 0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It counts how often it is written out.
    struct Loud<'a>(u32, &'a Cell<u32>);

    impl Debug for Loud<'_> {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            self.1.update(|times| times + 1);
            self.0.fmt(f)
        }
    }

    #[test]
    fn after_a_rehearsal_a_loop_is_counted_once_and_only_its_last_round_is_written() {
        let times = Cell::new(0);
        let work = || (0..500).map(|round| Loud(round, &times)).for_each(|round| note!(round));
        let mut passes = Passes::default();
        let notes = passes.count(|| observe_last(work, work));
        assert_eq!((&*notes[0].text, times.get(), passes.total()), ("round = 499", 1, 500));
        assert_eq!((&*observe(work)[0].text, times.get()), ("round = 499", 501));
    }
}
