//! What the site asks of cargo and rustc.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use kineograph::{Error, Result};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
/// A cargo profile for a small download, unless the crate has its own of this name.
const PROFILE: &str = "web";
const PROFILE_SETTINGS: [(&str, &str); 6] = [
    ("INHERITS", "release"),
    ("OPT_LEVEL", "z"),
    ("LTO", "true"),
    ("CODEGEN_UNITS", "1"),
    ("PANIC", "abort"),
    ("STRIP", "true"),
];
/// Otherwise the linker writes every address in five bytes, and what is done to four numbers at
/// once is written out four times.
const SMALL: [&str; 3] =
    ["-Clink-arg=--compress-relocations", "-Cstrip=symbols", "-Ctarget-feature=+simd128"];
const AS_JSON: &str = "--message-format=json-render-diagnostics";

/// A crate that does nothing but tell which flags it is compiled with.
const FLAG_TELLER: [(&str, &str); 3] = [
    (
        "Cargo.toml",
        "package = { name = 'flags', edition = '2021' }\nlib.path = 'lib.rs'\n[workspace]",
    ),
    ("lib.rs", "#![no_std]\n#![allow(missing_docs)]"),
    (
        "build.rs",
        r#"fn main() {
            let flags = std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap();
            println!("cargo:rustc-env=FLAGS={flags}");
        }"#,
    ),
];

/// Where cargo is run.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// In the user's crate, which the present folder is in.
    Here,
    /// In the source that this program was built from.
    Ours,
}

pub struct Workspace {
    pub place: Place,
    pub root: PathBuf,
    pub target: PathBuf,
    /// Its own, and all that they depend on.
    pub packages: Vec<Package>,
}

pub struct Package {
    pub name: String,
    pub folder: PathBuf,
    /// Whether cargo fetched it, and so keeps it in one folder with others.
    pub is_fetched: bool,
}

/// A program that was built for the browser.
pub struct Build {
    pub program: PathBuf,
    /// The argument that makes cargo choose it, such as `--bin=sort`.
    pub choice: String,
    /// Cargo's message on each crate that went into it.
    artifacts: Vec<Value>,
}

fn path_in(value: &Value) -> &Path {
    Path::new(value.as_str().unwrap_or_default())
}

fn package_folder(package: &Value) -> PathBuf {
    path_in(&package["manifest_path"]).parent().map(Path::to_owned).unwrap_or_default()
}

/// The toolchain's folder, if it can build for the browser.
pub fn sysroot() -> Result<PathBuf> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let asked =
        rustc.args(["--print=sysroot", "--print=target-libdir", "--target", TARGET]).output();
    let answer = asked.map_err(|cause| Error::new(format!("cannot run rustc: {cause}")))?;
    match String::from_utf8_lossy(&answer.stdout).lines().collect::<Vec<_>>()[..] {
        [sysroot, libraries] if Path::new(libraries).is_dir() => Ok(sysroot.into()),
        _ => Err(Error::new(format!(
            "this Rust cannot build for the browser yet; run `rustup target add {TARGET}`. \
             Without rustup, put conda-forge's rust and rust-std-{TARGET}, of one version, on PATH"
        ))),
    }
}

impl Place {
    const OURS: &str = env!("CARGO_MANIFEST_DIR");

    /// A course needs no crate. If there is one here, it is that one's scenes that are meant.
    pub fn for_a_course() -> Result<Self> {
        let here = env::current_dir()?;
        let manifest = |folder: &Path| fs::read_to_string(folder.join("Cargo.toml")).ok();
        let ours = Path::new(Self::OURS).canonicalize().ok().filter(|it| manifest(it).is_some());
        match here.ancestors().find_map(|folder| Some((folder, manifest(folder)?))) {
            Some((folder, text))
                if text.contains("kineograph") && folder.canonicalize().ok() != ours =>
            {
                Ok(Self::Here)
            }
            _ if ours.is_some() => Ok(Self::Ours),
            _ => Err(Error::new(format!(
                "a site is built from the source of this program, which is no longer in {}. Run \
                 this in a clone of kineograph",
                Self::OURS
            ))),
        }
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = cargo(arguments);
        if *self == Self::Ours {
            cargo.current_dir(Self::OURS);
            // What cargo has fetched is not to be written in, and was built somewhere else.
            let has_a_target = env::var_os("CARGO_TARGET_DIR").is_some()
                || Path::new(Self::OURS).join("target").is_dir();
            if let Some(cache) = dirs::cache_dir().filter(|_| !has_a_target) {
                cargo.env("CARGO_TARGET_DIR", cache.join("kineograph").join("target"));
            }
        }
        cargo
    }
}

fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(arguments).stderr(Stdio::inherit());
    cargo
}

/// Runs `cargo`, whose progress and errors go to the terminal, and returns the JSON that it prints.
pub fn messages(cargo: &mut Command) -> Result<Vec<Value>> {
    let output =
        cargo.output().map_err(|cause| Error::new(format!("cannot run cargo: {cause}")))?;
    if !output.status.success() {
        return Err(Error::new(
            "cargo failed, as it says above. Run this in a crate whose program is a scene",
        ));
    }
    let lines = output.stdout.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}

impl Workspace {
    pub fn at(place: Place) -> Result<Self> {
        let question = ["metadata", "--format-version=1", "--filter-platform", TARGET];
        let facts = messages(&mut place.cargo(&question))?.pop().unwrap_or_default();
        let package = |package: &Value| Package {
            name: package["name"].as_str().unwrap_or_default().to_owned(),
            folder: package_folder(package),
            is_fetched: package["source"].is_string(),
        };
        Ok(Self {
            place,
            root: path_in(&facts["workspace_root"]).into(),
            target: path_in(&facts["target_directory"]).into(),
            packages: facts["packages"].as_array().into_iter().flatten().map(package).collect(),
        })
    }

    /// In the usual folder, cargo would keep the profile's build scripts in the site.
    fn wasm_folder(&self) -> PathBuf {
        self.target.join("wasm")
    }

    /// Builds `targets`, with the user's own flags for the compiler and then `more_flags`.
    pub fn build(&self, targets: &str, more_flags: Vec<String>) -> Result<Build> {
        let mut flags =
            users_flags(&self.wasm_folder().join("flags"), TARGET, self.place.cargo(&[]))?;
        flags.extend(SMALL.map(String::from));
        flags.extend(more_flags);
        let mut cargo = self.place.cargo(&[
            "build",
            targets,
            "--target",
            TARGET,
            "--profile",
            PROFILE,
            AS_JSON,
        ]);
        cargo.arg("--target-dir").arg(self.wasm_folder());
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));

        let manifest = fs::read_to_string(self.root.join("Cargo.toml")).unwrap_or_default();
        if !manifest.lines().any(|line| line.trim() == format!("[profile.{PROFILE}]")) {
            for (setting, usual) in PROFILE_SETTINGS {
                let variable = format!("CARGO_PROFILE_{}_{setting}", PROFILE.to_uppercase());
                cargo.env(&variable, env::var_os(&variable).unwrap_or(usual.into()));
            }
        }
        Build::of(messages(&mut cargo)?)
    }
}

/// Cargo takes its flags from just one of four places, so flags that are added in any of them may
/// hide the user's. It tells only a build script which it has chosen, so one is made in `folder`.
fn users_flags(folder: &Path, target: &str, mut cargo: Command) -> Result<Vec<String>> {
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        for (name, text) in FLAG_TELLER {
            // Writing the same again would have it compiled again.
            if !fs::read(folder.join(name)).is_ok_and(|old| old == text.as_bytes()) {
                fs::write(folder.join(name), text)?;
            }
        }
        Ok(())
    };
    write()
        .map_err(|cause| Error::new(format!("cannot write in {}: {cause}", folder.display())))?;
    cargo.args(["check", "--quiet", "--target", target, AS_JSON]);
    cargo.arg("--manifest-path").arg(folder.join("Cargo.toml")).arg("--target-dir").arg(folder);
    let messages = messages(&mut cargo)?;
    let told = messages.iter().find_map(|message| message["env"][0][1].as_str());
    let flags = told.ok_or_else(|| Error::new("cargo does not tell which rustflags it uses"))?;
    Ok(flags.split('\x1f').filter(|flag| !flag.is_empty()).map(String::from).collect())
}

impl Build {
    fn of(artifacts: Vec<Value>) -> Result<Self> {
        let programs: Vec<_> = artifacts.iter().filter(|it| it["executable"].is_string()).collect();
        let name = |program: &Value| program["target"]["name"].as_str().unwrap_or("").to_owned();
        match programs[..] {
            [program] => {
                let kind = program["target"]["kind"][0].as_str().unwrap_or("bin");
                let choice = format!("--{kind}={}", name(program));
                Ok(Self { program: path_in(&program["executable"]).into(), choice, artifacts })
            }
            [] => {
                Err(Error::new("this crate has no program; choose an example with --example NAME"))
            }
            _ => {
                let names = programs.into_iter().map(name).collect::<Vec<_>>().join(", ");
                Err(Error::new(format!(
                    "there are several programs ({names}); choose one with --bin"
                )))
            }
        }
    }

    /// Where the source of the library called `name` is.
    pub fn folder_of(&self, name: &str) -> Result<PathBuf> {
        let is_it = |it: &&Value| it["target"]["name"] == name && it["target"]["kind"][0] == "lib";
        let refusal = || Error::new(format!("this crate does not use {name}, so it has no scene"));
        self.artifacts.iter().find(is_it).map(package_folder).ok_or_else(refusal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_flags_are_found_wherever_cargo_takes_them_from() {
        let folder = tempfile::tempdir().unwrap();
        let flags = |config: &str, variable: Option<&str>| {
            fs::create_dir_all(folder.path().join(".cargo")).unwrap();
            fs::write(folder.path().join(".cargo/config.toml"), config).unwrap();
            let mut cargo = cargo(&[]);
            cargo
                .current_dir(&folder)
                .env_remove("CARGO_ENCODED_RUSTFLAGS")
                .env_remove("RUSTFLAGS");
            cargo.envs(variable.map(|flags| ("RUSTFLAGS", flags)));
            users_flags(&folder.path().join("flags"), "host-tuple", cargo).unwrap()
        };
        assert_eq!(flags("build.rustflags = '--cfg built'", None), ["--cfg", "built"]);
        let for_target = r#"target.'cfg(all())'.rustflags = ['--cfg=name="a b"']"#;
        assert_eq!(flags(for_target, None), [r#"--cfg=name="a b""#]);
        assert_eq!(flags(for_target, Some("--cfg=set")), ["--cfg=set"]);
    }
}
