//! Keeps the folders of the author's machine out of a site.
//!
//! The compiler writes the path of every line that may panic into the program.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use kineograph::internals::plain_path;
use kineograph::{Error, Result};

use super::cargo::Workspace;

/// Each folder, with the name that it goes by in public. A folder comes before those inside it.
pub struct LocalPaths(BTreeMap<PathBuf, String>);

impl LocalPaths {
    pub fn of(workspace: &Workspace, sysroot: &Path) -> Self {
        let mut folders = BTreeMap::from_iter(dirs::home_dir().map(|home| (home, "home".into())));
        for package in
            workspace.packages.iter().filter(|it| !it.folder.starts_with(&workspace.root))
        {
            match package.folder.parent() {
                Some(shelf) if package.is_fetched => folders.insert(shelf.into(), "crates".into()),
                _ => folders.insert(package.folder.clone(), package.name.clone()),
            };
        }
        folders.insert(sysroot.into(), "rust".into());
        folders.insert(workspace.target.clone(), "target".into());
        // The compiler names the workspace's own files from there anyway.
        folders.insert(workspace.root.clone(), String::new());
        Self(folders)
    }

    /// Of those that match a path, the compiler obeys the last.
    pub fn rustflags(&self) -> Vec<String> {
        let flag = |(folder, name): (&PathBuf, _)| {
            format!("--remap-path-prefix={}={name}", folder.display())
        };
        self.0.iter().map(flag).collect()
    }

    /// What the program calls `file`.
    pub fn public_name(&self, file: &Path) -> String {
        let renamed =
            self.0.iter().rev().find_map(|(folder, name)| {
                Some(Path::new(name).join(file.strip_prefix(folder).ok()?))
            });
        plain_path(&renamed.as_deref().unwrap_or(file).to_string_lossy())
    }

    /// The compiler cannot rename a path that the author's own text or macros put there.
    pub fn refuse_in(&self, file: &str, bytes: &[u8]) -> Result {
        // One word, as in `/app`, is too common to mean the folder.
        let is_telling = |folder: &&PathBuf| {
            folder.components().filter(|part| matches!(part, Component::Normal(_))).count() > 1
        };
        let text = String::from_utf8_lossy(bytes);
        let mut folders = self.0.keys().rev().filter(is_telling);
        match folders.find(|folder| text.contains(&*folder.to_string_lossy())) {
            None => Ok(()),
            Some(folder) => Err(Error::new(format!(
                "{file} would publish the local path {}. Take it out of the source: it may be \
                 written there, or come from a macro such as env!(\"CARGO_MANIFEST_DIR\")",
                folder.display()
            ))),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::cargo::{Package, Place};
    use super::*;

    fn local_paths() -> LocalPaths {
        let package = |name: &str, folder: &str, is_fetched| Package {
            name: name.into(),
            folder: folder.into(),
            is_fetched,
        };
        let packages = vec![
            package("helper", "/u/ann/clone/sort/helper", false),
            package("kineograph", "/u/ann/clone", false),
            package("png", "/u/ann/.cargo/src/png-0.18.1", true),
        ];
        let workspace = Workspace {
            place: Place::Here,
            root: "/u/ann/clone/sort".into(),
            target: "/app".into(),
            packages,
        };
        LocalPaths::of(&workspace, Path::new("/opt/rust"))
    }

    #[test]
    fn a_file_is_named_from_the_nearest_folder() {
        for (file, name) in [
            ("/u/ann/clone/sort/helper/src/lib.rs", "helper/src/lib.rs"),
            ("/u/ann/clone/sort/src/../algo.rs", "algo.rs"),
            ("/u/ann/clone/src/lib.rs", "kineograph/src/lib.rs"),
            ("/u/ann/.cargo/src/png-0.18.1/src/lib.rs", "crates/png-0.18.1/src/lib.rs"),
        ] {
            assert_eq!(local_paths().public_name(Path::new(file)), name);
        }
    }

    #[test]
    fn a_path_that_is_left_is_refused_by_name() {
        let refusal =
            local_paths().refuse_in("a.wasm", b"\xff\0/u/ann/clone/sort/data").unwrap_err();
        assert!(
            refusal
                .to_string()
                .starts_with("a.wasm would publish the local path /u/ann/clone/sort.")
        );
        assert!(local_paths().refuse_in("a.wasm", b"kineograph/src/app/mod.rs").is_ok());
    }
}
