//! Compiles the recorder that `kineograph watch` links with each program, so that the first run is
//! as quick as any. If it cannot, or if the user's `rustc` is another, `watch` does so itself.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=src/program/watch/probes");
    println!("cargo::rerun-if-changed=src/program/recording/tags.rs");
    let setting = |name: &str| env::var(name).unwrap_or_default();
    let library = Path::new(&setting("OUT_DIR")).join("recorder.rlib");
    let is_wanted =
        env::var_os("CARGO_FEATURE_TOOLS").is_some() && setting("TARGET") == setting("HOST");
    let is_linting = setting("RUSTC_WORKSPACE_WRAPPER").contains("clippy");

    let mut rustc = Command::new(setting("RUSTC"));
    rustc
        .current_dir("src/program/watch")
        .args(include_str!("src/program/watch/probes/flags.txt").split_whitespace());
    rustc.arg("-o").arg(&library).env("RUSTC_BOOTSTRAP", "__kineograph");
    if !(is_wanted && !is_linting && rustc.output().is_ok_and(|output| output.status.success())) {
        fs::write(library, []).expect("cargo's folder for this can be written");
    }
}
