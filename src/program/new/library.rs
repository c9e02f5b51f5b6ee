//! Where a new crate gets this library from.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use kineograph::internals::file_path;
use kineograph::{Error, Result};
use serde_json::{Value, json};

const NAME: &str = env!("CARGO_PKG_NAME");
/// The templates fit every release whose number starts so.
const SERIES: &str = concat!(env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR"));

#[derive(Debug, PartialEq)]
pub enum Library {
    Folder(String),
    Git { url: String, commit: Option<String> },
    Registry,
}

impl Library {
    /// What `--library` names.
    pub fn at(place: &str) -> Result<Self> {
        if place.contains("://") {
            return Ok(Self::Git { url: place.into(), commit: None });
        }
        Self::in_folder(&file_path(place)).map_err(|cause| {
            Error::new(format!(
                "--library {place}: {cause}. Give the folder of a clone of {NAME}, or a git URL \
                 that starts with https:// or ssh://"
            ))
        })
    }

    /// Where this program was built from.
    pub fn of_this_program() -> Result<Self> {
        if let Some(library) = install_record().as_ref().and_then(Self::fetched_by_cargo) {
            return Ok(library);
        }
        let folder = env!("CARGO_MANIFEST_DIR");
        Self::in_folder(Path::new(folder)).map_err(|cause| {
            Error::new(format!(
                "this program was built from {folder}, but {cause}. Say where {NAME} is now, with \
                 --library PATH or --library URL"
            ))
        })
    }

    fn in_folder(folder: &Path) -> Result<Self> {
        if !folder.is_dir() {
            return Err("there is no such folder".into());
        }
        let manifest = fs::read_to_string(folder.join("Cargo.toml"))
            .map_err(|cause| format!("its Cargo.toml cannot be read: {cause}"))?;
        // The package's own name and version come first in its manifest.
        let first = |key| {
            let value = |line: &str| Some(line.strip_prefix(key)?.split('"').nth(1)?.to_owned());
            manifest.lines().find_map(value).unwrap_or_default()
        };
        let (name, version) = (first("name"), first("version"));
        if name != NAME {
            return Err("it holds another crate".into());
        }
        if !version.starts_with(&format!("{SERIES}.")) {
            return Err(format!("it holds version {version}, and {SERIES} is needed").into());
        }
        let whole = std::path::absolute(folder)?;
        Ok(Self::Folder(whole.to_str().ok_or("cargo cannot use a path that is not UTF-8")?.into()))
    }

    /// What cargo fetched is in its cache, which it may empty. So the crate names the origin, as
    /// cargo noted it: `kineograph 0.2.0 (git+URL?branch=main#COMMIT)`.
    fn fetched_by_cargo(record: &Value) -> Option<Self> {
        let ours = format!("{NAME} {} (", env!("CARGO_PKG_VERSION"));
        let mut packages = record["installs"].as_object()?.keys();
        let origin = packages.find_map(|package| package.strip_prefix(&ours)?.strip_suffix(')'))?;
        match origin.split_once('+')? {
            ("git", address) => {
                let (address, commit) = address.rsplit_once('#')?;
                let url = address.split('?').next()?;
                Some(Self::Git { url: url.into(), commit: Some(commit.into()) })
            }
            ("registry" | "sparse", _) => Some(Self::Registry),
            _ => None,
        }
    }

    /// The keys of a dependency on it. TOML quotes text as JSON does.
    pub fn to_toml(&self) -> String {
        let version = format!("version = {}", json!(SERIES));
        match self {
            Self::Folder(path) => format!("path = {}", json!(path)),
            Self::Git { url, commit: None } => format!("git = {}, {version}", json!(url)),
            Self::Git { url, commit } => format!("git = {}, rev = {}", json!(url), json!(commit)),
            Self::Registry => format!("version = {}", json!(env!("CARGO_PKG_VERSION"))),
        }
    }

    /// Only fetching tells whether a URL that was typed is right, so the new crate does that now.
    pub fn check_from(&self, new_crate: &Path) -> Result {
        let Self::Git { url, commit: None } = self else { return Ok(()) };
        let status = Command::new("cargo")
            .args(["update", "--workspace", "--quiet"])
            .current_dir(new_crate)
            .status()
            .map_err(|cause| format!("cannot run cargo: {cause}"))?;
        if !status.success() {
            let cause = format!("cargo cannot get {NAME} {SERIES} there, as it says above");
            return Err(format!("--library {url}: {cause}").into());
        }
        Ok(())
    }
}

/// What `cargo install` wrote beside the folder `bin`, if it installed this program.
fn install_record() -> Option<Value> {
    let program = env::current_exe().ok()?.canonicalize().ok()?;
    let record = program.parent()?.with_file_name(".crates2.json");
    serde_json::from_slice(&fs::read(record).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_installed_program_names_its_origin_and_not_cargos_cache() {
        let version = env!("CARGO_PKG_VERSION");
        let dependency = |origin: &str| {
            let installs = json!({
                "other 1.0.0 (git+file:///other#123)": {},
                format!("kineograph {version} ({origin})"): {},
            });
            Library::fetched_by_cargo(&json!({ "installs": installs })).map(|it| it.to_toml())
        };
        let pinned = Some(r#"git = "file:///c++/k", rev = "abc""#.to_owned());
        assert_eq!(dependency("git+file:///c++/k#abc"), pinned);
        assert_eq!(dependency("git+file:///c++/k?branch=next#abc"), pinned);
        assert_eq!(dependency("registry+file:///index"), Some(format!("version = \"{version}\"")));
        assert_eq!(dependency("path+file:///clone"), None);
    }
}
