//! `kineograph site`: builds the scene of the crate in this folder as a static web site.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode, Stdio};
use std::{env, fs};

use clap::{ArgMatches, Command};
use serde_json::{Map, Value};

use super::{Tool, option};
use crate::{Error, Result, platform};

const TARGET: &str = "wasm32-unknown-unknown";
/// A cargo profile for a small download, unless the crate has its own of this name.
const PROFILE: &str = "web";
const PROFILE_SETTINGS: [&str; 6] = [
    "inherits='release'",
    "opt-level='z'",
    "lto=true",
    "codegen-units=1",
    "panic='abort'",
    "strip=true",
];
/// The files of a site other than the program: the crate that has each, its path there, and its
/// name on the site. They must come from the very versions that were compiled in.
const FILES: [(&str, &str, &str); 7] = [
    ("kineograph", "assets/web/index.html", "index.html"),
    ("kineograph", "assets/web/history.js", "history.js"),
    ("kineograph", "assets/web/input.js", "input.js"),
    ("kineograph", "assets/web/storage.js", "storage.js"),
    ("kineograph", "assets/web/kineograph.js", "kineograph.js"),
    ("kineograph", "assets/fonts/OFL.txt", "font-licence.txt"),
    ("miniquad", "js/gl.js", "gl.js"),
];

pub const TOOL: Tool = Tool { command, run };

fn command() -> Command {
    Command::new("site")
        .about("Build the scene of the crate in this folder as a web site, in target/web")
        .arg(option("example", "NAME", "Build this example, and not the crate's program"))
        .arg(option("bin", "NAME", "Build this program, of several").conflicts_with("example"))
        .after_help("Examples:\n  kineograph site\n  kineograph site --example NAME")
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let workspace = cargo(&["metadata", "--no-deps", "--format-version=1"])?;
    let workspace = workspace.first().unwrap_or(&Value::Null);
    let target_folder = Path::new(workspace["target_directory"].as_str().unwrap_or("target"));
    check_target()?;

    let chosen = ["example", "bin"]
        .into_iter()
        .find_map(|kind| matches.get_one::<String>(kind).map(|name| format!("--{kind}={name}")));
    let artifacts = build(workspace, target_folder, &chosen.unwrap_or("--bins".into()))?;
    let program = the_program(&artifacts)?;
    let read = |path: &Path| {
        fs::read(path)
            .map_err(|cause| Error::new(format!("cannot read {}: {cause}", path.display())))
    };
    let sources = sources(workspace, program);
    let names = sources.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
    let mut files = vec![
        ("kineograph.wasm", read(path_in(&program["executable"]))?),
        ("sources.json", Value::Object(sources).to_string().into_bytes()),
    ];
    for (library, path, name) in FILES {
        files.push((name, read(&folder_of(library, &artifacts)?.join(path))?));
    }

    let site = target_folder.join("web");
    for (name, bytes) in files {
        // Not `fs::copy`, which would also copy permissions that a web server may not read.
        let written = fs::create_dir_all(&site).and_then(|()| fs::write(site.join(name), bytes));
        written
            .map_err(|cause| Error::new(format!("cannot write in {}: {cause}", site.display())))?;
    }
    let site = site.display();
    let serve = format!("python3 -m http.server --bind 127.0.0.1 --directory '{site}'");
    writeln!(
        io::stdout(),
        "The site is in {site}, with the text of {names}. To see it:\n  {serve}"
    )
    .map_err(Error::output)?;
    Ok(ExitCode::SUCCESS)
}

fn path_in(value: &Value) -> &Path {
    Path::new(value.as_str().unwrap_or_default())
}

/// The files whose code the site may show: the program's main one, and those that use the trace.
fn sources(workspace: &Value, program: &Value) -> Map<String, Value> {
    let main = path_in(&program["target"]["src_path"]);
    let mut sources = Map::new();
    for file in platform::sources_of(path_in(&program["executable"])) {
        if let Ok(path) = file.strip_prefix(path_in(&workspace["workspace_root"]))
            && let Ok(text) = fs::read_to_string(&file)
            && (file == main || text.lines().any(|line| line.starts_with("use kineograph::trace")))
        {
            sources.insert(path.display().to_string().replace('\\', "/"), text.into());
        }
    }
    sources
}

fn check_target() -> Result {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked =
        process::Command::new(rustc).args(["--print=target-libdir", "--target", TARGET]).output();
    let answer = asked.map_err(|cause| Error::new(format!("cannot run rustc: {cause}")))?;
    if Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir() {
        return Ok(());
    }
    Err(Error::new(format!(
        "this Rust cannot build for the browser yet; run `rustup target add {TARGET}`. \
         Without rustup, put conda-forge's rust and rust-std-{TARGET}, of one version, on PATH"
    )))
}

/// Builds `targets`, and returns cargo's message on each crate that went into them.
fn build(workspace: &Value, target_folder: &Path, targets: &str) -> Result<Vec<Value>> {
    let mut arguments = vec![
        "build".to_owned(),
        targets.to_owned(),
        format!("--target={TARGET}"),
        format!("--profile={PROFILE}"),
        // In the usual folder, cargo would keep this profile's build scripts in the site.
        format!("--target-dir={}", target_folder.join("wasm").display()),
        // Otherwise the linker writes every address in five bytes.
        format!(
            "--config=target.{TARGET}.rustflags=['-Clink-arg=--compress-relocations', '-Cstrip=symbols']"
        ),
        "--message-format=json-render-diagnostics".to_owned(),
    ];
    let root = path_in(&workspace["workspace_root"]);
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
    if !manifest.lines().any(|line| line.trim() == format!("[profile.{PROFILE}]")) {
        arguments.extend(PROFILE_SETTINGS.map(|it| format!("--config=profile.{PROFILE}.{it}")));
    }
    cargo(&arguments)
}

/// Runs cargo, whose progress and errors go to the terminal, and returns the JSON that it prints.
fn cargo(arguments: &[impl AsRef<str>]) -> Result<Vec<Value>> {
    let mut cargo = process::Command::new("cargo");
    cargo.args(arguments.iter().map(AsRef::as_ref)).stderr(Stdio::inherit());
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

fn the_program(artifacts: &[Value]) -> Result<&Value> {
    let programs: Vec<_> = artifacts.iter().filter(|it| it["executable"].is_string()).collect();
    match programs[..] {
        [program] => Ok(program),
        [] => Err(Error::new("this crate has no program; choose an example with --example NAME")),
        _ => {
            let names = programs.iter().filter_map(|it| it["target"]["name"].as_str());
            let names = names.collect::<Vec<_>>().join(", ");
            Err(Error::new(format!("there are several programs ({names}); choose one with --bin")))
        }
    }
}

/// Where the source of the library called `name` is.
fn folder_of(name: &str, artifacts: &[Value]) -> Result<PathBuf> {
    let is_it = |it: &&Value| it["target"]["name"] == name && it["target"]["kind"][0] == "lib";
    let manifest = artifacts.iter().find(is_it).and_then(|it| it["manifest_path"].as_str());
    let folder = manifest.and_then(|manifest| Path::new(manifest).parent());
    let refusal = || Error::new(format!("this crate does not use {name}, so it has no scene"));
    folder.map(Path::to_owned).ok_or_else(refusal)
}
