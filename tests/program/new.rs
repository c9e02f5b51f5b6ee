//! `kineograph new`, as far as it goes with no build. `.ci/new` builds and runs its crates.

use crate::support::*;

#[test]
fn a_new_crate_holds_the_guides_program_and_names_this_library() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("new chase").contains("cd chase\n  cargo run"));
    assert_eq!(sandbox.read("chase/src/main.rs"), include_str!("../../docs/guide/sketch.rs"));
    let library = serde_json::json!(env!("CARGO_MANIFEST_DIR"));
    let dependency = format!("kineograph = {{ path = {library}, default-features = false }}");
    assert!(sandbox.read("chase/Cargo.toml").contains(&dependency));

    assert!(
        sandbox.run("new 'my scenes/sort/' --template algorithm").contains("'my scenes/sort/'")
    );
    let main = sandbox.read("my scenes/sort/src/main.rs");
    assert_eq!(main, include_str!("../../docs/guide/sort.rs"));
    assert!(sandbox.read("my scenes/sort/Cargo.toml").contains("name = \"sort\""));
}

#[test]
fn a_new_crate_optimises_each_dependency_as_the_checkout_does() {
    let template = include_str!("../../assets/templates/manifest.toml");
    let levels: Vec<_> = template.lines().filter(|line| line.contains(".opt-level")).collect();
    let (_, dev) = include_str!("../../Cargo.toml").split_once("[profile.dev.package]").unwrap();
    let (dev, _) = dev.split_once("[profile.").unwrap();
    // A sketch uses none of these.
    let unused = ["chacha20", "image-webp", "zune-jpeg"];
    let is_used = |line: &&str| !unused.iter().any(|name| line.starts_with(name));
    let ours: Vec<_> = dev.lines().filter(|it| it.contains(".opt-level")).filter(is_used).collect();
    assert!(levels == ours && !ours.is_empty(), "{levels:?}\n{ours:?}");
}

#[test]
fn a_bad_name_makes_nothing() {
    let sandbox = Sandbox::new();
    for name in ["'my sketch'", "2d", "sketch.rs", ".", "''", "a/..", "'a\"b'"] {
        sandbox.refuses(&format!("new {name}"), 2, &["cannot name a crate", "letter"]);
    }
    sandbox.refuses("new kineograph", 2, &["the library's name"]);
    sandbox.refuses("new examples", 2, &["cargo keeps that name"]);
    sandbox.refuses("new chase --template game", 2, &["sketch, algorithm"]);
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("chase/src/main.rs", "mine");
    sandbox.write("notes", "mine too");
    sandbox.refuses("new chase", 1, &["chase exists already"]);
    sandbox.refuses("new notes", 1, &["notes exists already"]);
    sandbox.refuses("new notes/chase", 1, &["cannot make"]);
    assert_eq!([sandbox.read("chase/src/main.rs"), sandbox.read("notes")], ["mine", "mine too"]);
    assert!(!sandbox.path("chase/Cargo.toml").exists());
}

#[test]
fn a_wrong_library_is_refused_and_leaves_no_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes", "");
    sandbox.write("other/Cargo.toml", "[package]\nname = \"other\"\nversion = \"0.2.0\"");
    sandbox.write("old/Cargo.toml", "[package]\nname = \"kineograph\"\nversion = \"0.1.0\"");
    let no_repository = format!("file://{}", sandbox.path("empty").display());
    for (library, cause) in [
        ("missing", "no such folder"),
        ("empty", "Cargo.toml cannot be read"),
        ("other", "another crate"),
        ("old", "version 0.1.0"),
        (&no_repository, "cargo cannot get kineograph"),
    ] {
        sandbox.refuses(&format!("new chase --library '{library}'"), 1, &[library, cause]);
        assert!(!sandbox.path("chase").exists(), "{library}");
    }

    sandbox.write("clone/Cargo.toml", include_str!("../../Cargo.toml"));
    sandbox.run("new chase --library clone");
    let clone = sandbox.path("clone").canonicalize().unwrap();
    assert!(sandbox.read("chase/Cargo.toml").contains(&serde_json::json!(clone).to_string()));
}
