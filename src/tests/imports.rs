//! Imports run one way, and the engine knows no scene.

use std::fs;
use std::path::{Path, PathBuf};

use super::catalog;

/// Each module may name only those in the layers before its own.
const LAYERS: [&[&str]; 15] = [
    &["platform"],
    &["error"],
    &["canvas"],
    &["scene"],
    &["values"],
    &["trace", "lesson"],
    &["player"],
    &["export"],
    &["app"],
    &["window"],
    &["cli"],
    &["prelude"],
    &["console", "sudoku"],
    &["internals"],
    &["program"],
];
const ENGINE_LAYERS: usize = 11;

/// Each source file at or below `src/name`, with its code. Comments are left out.
fn sources(name: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name);
    let (mut unread, mut sources) = (vec![root.with_extension("rs"), root], Vec::new());
    while let Some(path) = unread.pop() {
        if path.ends_with("watch/probes") {
            // It is a crate of its own.
        } else if let Ok(entries) = fs::read_dir(&path) {
            unread.extend(entries.map(|entry| entry.unwrap().path()));
        } else if let Ok(text) = fs::read_to_string(&path) {
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            sources.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    assert!(!sources.is_empty(), "there is no module {name}");
    sources
}

/// The word after each `prefix`, or each word of the list in braces there.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let is_separator = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim().split(is_separator).next()).collect()
}

/// The module that `crate::name` is, or that `lib.rs` takes it from.
fn module_of(name: &str) -> &str {
    let exports = include_str!("../lib.rs").lines().filter_map(|it| it.strip_prefix("pub use "));
    for export in exports {
        let (module, path) = export.split_once("::").unwrap();
        if path.split([':', '{', '}', ',', ' ', ';']).any(|exported| exported == name) {
            return module;
        }
    }
    match name {
        "commands" | "choices" | "note" | "macro_support" => "scene",
        "show" | "watch" => "trace",
        _ => name,
    }
}

fn layer_of(module: &str) -> usize {
    LAYERS.iter().position(|layer| layer.contains(&module)).expect(module)
}

#[test]
fn every_module_has_a_layer_and_names_only_lower_ones() {
    let declared = names_after(include_str!("../lib.rs"), "mod ");
    for module in declared.into_iter().filter(|module| !["tests", "macro_support"].contains(module))
    {
        for (path, code) in sources(module) {
            let named = [names_after(&code, "crate::"), names_after(&code, "kineograph::")];
            for other in named.concat().into_iter().map(module_of).filter(|&it| it != module) {
                assert!(layer_of(other) < layer_of(module), "{} names {other}", path.display());
            }
        }
    }
}

#[test]
fn the_engine_names_no_scene() {
    // The console is also the engine's own, and the other two are everyday words.
    let scenes = catalog::SCENES.iter().map(|listing| listing.name);
    let scenes: Vec<_> =
        scenes.filter(|name| !["console", "balls", "replay"].contains(name)).collect();
    for (path, code) in LAYERS[..ENGINE_LAYERS].concat().into_iter().flat_map(sources) {
        let code = code.to_lowercase().replace('_', "");
        for scene in &scenes {
            assert!(!code.contains(&scene.replace('_', "")), "{} names {scene}", path.display());
        }
    }
}

#[test]
fn only_the_command_line_and_the_tools_name_clap_and_only_the_window_macroquad() {
    for (path, code) in LAYERS.concat().into_iter().flat_map(sources) {
        let path = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
        let is_in = |places: &[&str]| places.iter().any(|place| path.starts_with(place));
        let parses_arguments = is_in(&["src/cli", "src/program"]);
        assert!(parses_arguments || !code.contains("clap::"), "{}", path.display());
        assert!(is_in(&["src/window"]) || !code.contains("macroquad::"), "{}", path.display());
    }
}
