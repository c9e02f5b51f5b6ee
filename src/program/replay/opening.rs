//! Where a film comes from.

use std::io::Read;
use std::rc::Rc;

use kineograph::internals::Position;
use kineograph::{Error, Flag, Options, Result, open_file};

use super::{Film, samples};
use crate::program::recording::Recording;

pub const SHOW: Flag = Flag::value(
    "show",
    "NAME=VIEW",
    "Draw a variable as bars, cells, table, heap, tree, graph or text, or have it hidden; repeatable",
)
.repeated(",")
.without_control();

/// The names and the options of a [`Replay`](super::Replay), and how it gets its film.
pub trait Opening: 'static {
    const NAME: &'static str;
    const TITLE: &'static str;
    const WATCH: &'static str;
    const OPTIONS: &'static [Flag];
    const RUNS_CODE: bool;

    fn open(options: &Options) -> Result<Rc<Film>>;
}

/// Opens a `.kineo` file, or one of the samples.
pub struct FromFile;

impl Opening for FromFile {
    const NAME: &'static str = "replay";
    const TITLE: &'static str = "A recorded Rust program";
    const WATCH: &'static str = "Every line and every variable of a run that was recorded.";
    const OPTIONS: &'static [Flag] = &[
        Flag::file("file", "A recording, from `kineograph watch --record`; or samples/NAME.kineo")
            .at(Position::First)
            .instead_of(&["show"]),
        SHOW,
    ];
    const RUNS_CODE: bool = false;

    fn open(options: &Options) -> Result<Rc<Film>> {
        let name = options.text("file").unwrap_or(samples::ALL[0].file);
        let in_file = |cause: &dyn std::fmt::Display| Error::new(format!("{name}: {cause}"));
        let film_of = |bytes: &[u8]| {
            let recording = Recording::from_bytes(bytes).map_err(|cause| in_file(&cause))?;
            Film::new(recording).map_err(|cause| in_file(&cause))
        };
        let film = match samples::named(name) {
            Some(sample) => {
                Film { headline: (sample.title, sample.words), ..film_of(sample.recording)? }
            }
            None => film_of(&read(name)?)?,
        };
        Ok(Rc::new(film))
    }
}

fn read(name: &str) -> Result<Vec<u8>> {
    if name.ends_with(".rs") {
        return Err(Error::new(format!(
            "{name} is a program, and not a recording; `kineograph watch {name}` runs it"
        )));
    }
    let mut bytes = Vec::new();
    open_file(name)
        .and_then(|file| file.take(Recording::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(format!("cannot read {name}: {cause}")))?;
    if bytes.len() > Recording::MOST_BYTES {
        return Err(Error::new(format!("{name}: a recording can be at most 224 MiB")));
    }
    Ok(bytes)
}
