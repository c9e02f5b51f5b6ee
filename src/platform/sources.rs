//! The files that a program was built from, as cargo lists them beside it.

use std::fs;
use std::path::{Path, PathBuf};

use super::Orderable;
use super::plain_path;

/// The files in the dep-info of `program`, which reads `program: a.rs b\ c.rs`.
pub fn sources_of(program: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    // No path holds a NUL, so that can stand for a space inside one.
    let rule = text.lines().next().unwrap_or_default().replace("\\ ", "\0");
    let Some((target, paths)) = rule.split_once(": ") else { return Vec::new() };
    let path_of = |word: &str| PathBuf::from(word.replace('\0', " "));

    // With `build.dep-info-basedir` the paths are relative, and the program's own tells to what.
    let target = path_of(target);
    let base = program.ancestors().nth(target.components().count());
    let base = base.filter(|_| program.ends_with(&target)).unwrap_or(Path::new(""));
    paths.split(' ').map(|word| base.join(path_of(word))).filter(|it| it.is_absolute()).collect()
}

/// The text of the file that this program's compiler knew as `path`.
pub fn own_source(path: &str) -> Option<String> {
    source_of(&std::env::current_exe().ok()?, path)
}

fn source_of(program: &Path, path: &str) -> Option<String> {
    let file = if Path::new(path).is_absolute() { path.into() } else { locate(program, path)? };
    // A file that has been changed since is no longer the code that runs.
    let changed = |path: &Path| path.metadata().and_then(|facts| facts.modified()).ok();
    if changed(&file)? > changed(program)? {
        return None;
    }
    super::note_input(&file);
    fs::read_to_string(file).ok()
}

/// The compiler names a file from the root of the workspace, which cargo does not note down. Every
/// library has a `src/lib.rs`, so the root is worked out, and in doubt there is no answer.
fn locate(program: &Path, path: &str) -> Option<PathBuf> {
    let listed = sources_of(program);
    let plain = |file: &Path| plain_path(&file.to_string_lossy());
    let names: Vec<_> = listed.iter().map(|file| plain(file)).collect();
    let mut roots: Vec<_> = listed.iter().flat_map(|file| file.ancestors()).collect();
    roots.order();
    roots.dedup();
    roots.retain(|root| {
        names.contains(&plain(&root.join(path))) && root.join("Cargo.lock").is_file()
    });

    let is_main =
        |file: &&PathBuf| file.ends_with("main.rs") || file.file_stem() == program.file_stem();
    if roots.len() > 1 {
        roots.retain(|root| listed.iter().filter(is_main).any(|main| main.starts_with(root)));
    }
    // A crate may lie inside a clone of this library.
    if roots.len() > 1 {
        roots.retain(|&root| root != Path::new(env!("CARGO_MANIFEST_DIR")));
    }
    roots.first().filter(|_| roots.len() == 1).map(|root| root.join(path))
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    /// A built program, in a folder where each file holds its own path.
    struct Build(tempfile::TempDir);

    const PROGRAM: &str = "my app/target/debug/app";

    impl Build {
        /// With a `base`, the dep-info's paths are relative to that.
        fn of(files: &[&str], base: Option<&str>) -> Self {
            let build = Self(tempfile::tempdir().unwrap());
            let word = |name: &&str| {
                build.write(name, name);
                let whole = build.0.path().join(name).display().to_string();
                base.and_then(|base| name.strip_prefix(base)).unwrap_or(&whole).replace(' ', "\\ ")
            };
            let words: Vec<_> = files.iter().map(word).collect();
            let rule = format!("{}: {}\n", word(&PROGRAM), words.join(" "));
            build.write(&format!("{PROGRAM}.d"), &rule);
            build.write("my app/Cargo.lock", "");
            build
        }

        fn write(&self, name: &str, text: &str) {
            let path = self.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }

        fn source(&self, path: &str) -> Option<String> {
            source_of(&self.0.path().join(PROGRAM), path)
        }
    }

    #[test]
    fn files_of_one_name_are_told_apart() {
        let files = [
            "beside/src/lib.rs",
            "my app/helper/src/lib.rs",
            "my app/shared.rs",
            "my app/src/lib.rs",
            "my app/src/main.rs",
        ];
        for base in [None, Some("my app/")] {
            let build = Build::of(&files, base);
            // Each library was once built on its own.
            build.write("beside/Cargo.lock", "");
            build.write("my app/helper/Cargo.lock", "");
            assert_eq!(build.source("src/lib.rs").unwrap(), "my app/src/lib.rs");
            assert_eq!(build.source("helper/src/lib.rs").unwrap(), "my app/helper/src/lib.rs");
            assert_eq!(build.source("src/../shared.rs").unwrap(), "my app/shared.rs");
            assert_eq!(build.source("lib.rs"), None);
        }
    }

    #[test]
    fn a_file_that_was_not_built_or_has_changed_is_not_given() {
        let build = Build::of(&["my app/src/main.rs"], None);
        // The tests run in a crate that has such a file.
        assert_eq!(build.source("src/lib.rs"), None);
        assert!(build.source("src/main.rs").is_some());
        let main = fs::File::options().write(true).open(build.0.path().join("my app/src/main.rs"));
        main.unwrap().set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
        assert_eq!(build.source("src/main.rs"), None);
    }

    #[test]
    fn an_installed_program_takes_nothing_from_the_crate_that_it_is_run_in() {
        let installed = tempfile::NamedTempFile::new().unwrap();
        assert!(Path::new("src/main.rs").is_file());
        assert_eq!(source_of(installed.path(), "src/main.rs"), None);
    }
}
