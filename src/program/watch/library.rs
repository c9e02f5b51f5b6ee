//! The compiled recorder, which a watched program is linked with.
//!
//! One comes built in, for the `rustc` that built kineograph. Any other is kept in the user's cache.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use kineograph::{Error, Result};

use super::copy::RECORDER;
use super::rustc;

macro_rules! with_texts {
    ($($name:literal,)+) => { &[$(($name, include_str!($name))),+] };
}

const FLAGS: &str = include_str!("probes/flags.txt");

/// Each with its path from this folder.
const FILES: &[(&str, &str)] = with_texts![
    "../recording/tags.rs",
    "probes/budget.rs",
    "probes/changes.rs",
    "probes/eye/forms.rs",
    "probes/eye/mod.rs",
    "probes/eye/printing.rs",
    "probes/gauges.rs",
    "probes/items.rs",
    "probes/known.rs",
    "probes/launch.rs",
    "probes/lib.rs",
    "probes/look.rs",
    "probes/looking.rs",
    "probes/node.rs",
    "probes/probe.rs",
    "probes/protocol.rs",
    "probes/recorder.rs",
    "probes/references.rs",
    "probes/search.rs",
    "probes/sharing.rs",
    "probes/system.rs",
    "probes/tape.rs",
    "probes/variables.rs",
];

/// Writes it into `folder`, and gives its path. Whether it fits is found out by trying.
pub fn built_in(folder: &Path) -> Result<Option<PathBuf>> {
    static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/recorder.rlib"));
    let path = folder.join(format!("lib{RECORDER}.rlib"));
    fs::write(&path, BYTES)?;
    Ok((!BYTES.is_empty()).then_some(path))
}

/// Gives the path of one for the `rustc` on PATH. If the cache cannot be written, it is in `folder`.
pub fn made_to_fit(has_allocator: bool, folder: &Path, cancel: &AtomicBool) -> Result<PathBuf> {
    let version = rustc::command().arg("-vV").output().map_err(rustc::cannot_start)?;
    let mut hasher = DefaultHasher::new();
    (version.stdout, has_allocator, FLAGS, FILES).hash(&mut hasher);
    let name = format!("lib{RECORDER}-{:016x}.rlib", hasher.finish());
    let cache = dirs::cache_dir().map(|cache| cache.join("kineograph"));
    let cache = cache.filter(|cache| fs::create_dir_all(cache).is_ok());
    if let Some(kept) = cache.as_ref().map(|cache| cache.join(&name)).filter(|it| it.is_file()) {
        return Ok(kept);
    }
    let made = folder.join(&name);
    compile(has_allocator, &made, &folder.join("recorder"), cancel)?;
    // It gets its name only when it is whole, since another run may be looking for it.
    if let Some(cache) = cache
        && let Ok(draft) = tempfile::NamedTempFile::new_in(&cache)
        && fs::copy(&made, draft.path()).is_ok()
    {
        _ = draft.persist(cache.join(name));
    }
    Ok(made)
}

fn compile(has_allocator: bool, library: &Path, folder: &Path, cancel: &AtomicBool) -> Result {
    let sources = folder.join("watch");
    for (name, text) in FILES {
        let path = sources.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    let mut rustc = rustc::command();
    rustc.current_dir(&sources).args(FLAGS.split_whitespace()).arg("-o").arg(library);
    rustc.args(has_allocator.then_some("--cfg=feature=\"own-allocator\""));
    // This lets the recorder, and no other crate, use specialization.
    rustc.env("RUSTC_BOOTSTRAP", RECORDER);
    match rustc::compile(&mut rustc, cancel)?.first() {
        None => Ok(()),
        Some(complaint) => Err(Error::new(format!(
            "watch needs rustc {} or later, and the one on PATH cannot compile its recorder: {}",
            env!("CARGO_PKG_RUST_VERSION"),
            complaint.message
        ))),
    }
}
