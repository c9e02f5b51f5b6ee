//! `kineograph new`: makes a crate that runs as it is.

mod library;

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};
use kineograph::internals::{Tool, file_path, option};
use kineograph::{Error, Result};
use library::Library;

const MANIFEST: &str = include_str!("../../../assets/templates/manifest.toml");
/// The versions that the library is tested with. Cargo drops those that the crate does not use.
const LOCK: &str = include_str!("../../../Cargo.lock");
const SKETCH: &str = include_str!("../../../docs/guide/sketch.rs");
const ALGORITHM: &str = include_str!("../../../docs/guide/sort.rs");
/// Cargo keeps folders of these names beside the program.
const CARGOS_FOLDERS: [&str; 4] = ["build", "deps", "examples", "incremental"];

pub const TOOL: Tool = Tool { command, run };

fn command() -> Command {
    let template = "Something that moves for ever, or a function that ends";
    let library = "Where kineograph is: a folder, or a git repository \
                   [default: where this program was built from]";
    Command::new("new")
        .about("Make a crate with a scene of your own, which `cargo run` shows")
        .arg(Arg::new("name").value_name("NAME").help("The folder to make").required(true))
        .arg(
            option("template", "KIND", template)
                .value_parser(["sketch", "algorithm"])
                .default_value("sketch"),
        )
        .arg(option("library", "PATH|URL", library))
        .after_help(
            "Examples:\n  kineograph new chase\n  kineograph new sort --template algorithm\n  \
             kineograph new chase --library ../kineograph",
        )
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let given = |name| matches.get_one::<String>(name).map(String::as_str);
    let place = given("name").unwrap_or_default();
    let folder = file_path(place);
    let name = crate_name(&folder)
        .map_err(|cause| Error::usage(format!("'{place}' cannot name a crate: {cause}")))?;
    let library = match given("library") {
        Some(place) => Library::at(place)?,
        None => Library::of_this_program()?,
    };
    let manifest = MANIFEST.replace("{name}", name).replace("{library}", &library.to_toml());
    let main = if given("template") == Some("algorithm") { ALGORITHM } else { SKETCH };

    make_folder(&folder)?;
    let filled = write_files(&folder, &manifest, main)
        .map_err(|cause| Error::new(format!("cannot write in {place}: {cause}")))
        .and_then(|()| library.check_from(&folder));
    if let Err(error) = filled {
        // The folder is ours, and would be in the way of a second try.
        let _ = fs::remove_dir_all(&folder);
        return Err(error);
    }

    let (main, quoted) = (folder.join("src").join("main.rs"), shlex::try_quote(place));
    let (main, quoted) = (main.display(), quoted.unwrap_or(place.into()));
    writeln!(io::stdout(), "Your scene is in {main}. To see it:\n  cd {quoted}\n  cargo run")
        .map_err(Error::output)?;
    Ok(ExitCode::SUCCESS)
}

/// The last part of `folder`, or why cargo could not build a crate of that name.
fn crate_name(folder: &Path) -> Result<&str, &'static str> {
    let name = folder.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let is_allowed = |symbol: char| symbol.is_alphabetic() || "0123456789-_".contains(symbol);
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(is_allowed) {
        Err("start with a letter, and use only letters, digits, - and _")
    } else if name == env!("CARGO_PKG_NAME") {
        Err("that is the library's name")
    } else if CARGOS_FOLDERS.contains(&name) {
        Err("cargo keeps that name for a folder of its own")
    } else {
        Ok(name)
    }
}

/// Fails if anything has that name already, so that nothing is overwritten.
fn make_folder(folder: &Path) -> Result {
    let refuse = |cause| Error::new(format!("cannot make {}: {cause}", folder.display()));
    folder.parent().map_or(Ok(()), fs::create_dir_all).map_err(refuse)?;
    fs::create_dir(folder).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => {
            Error::new(format!("{} exists already; choose another name", folder.display()))
        }
        _ => refuse(cause),
    })
}

fn write_files(folder: &Path, manifest: &str, main: &str) -> io::Result<()> {
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::write(folder.join("Cargo.lock"), LOCK)?;
    fs::write(folder.join(".gitignore"), "/target\n")?;
    fs::create_dir(folder.join("src"))?;
    fs::write(folder.join("src/main.rs"), main)
}
