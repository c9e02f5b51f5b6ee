//! `kineograph random`: a generator's outputs, for people or for test suites.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use kineograph::internals::{Tool, option, switch};
use kineograph::{Error, Result, Seed};

use super::catalog::examples::star_field::generator::{Generator, Stream};

const LINES: u64 = 10;
/// Half of what a pipe holds, so that the reader drains one block while the next is made.
const BLOCK_WORDS: u64 = 1 << 13;

pub const TOOL: Tool = Tool { command, run };

const GENERATORS: &str = "java, xorshift, lcg, mwc, std, xorshift128, lcg-exact, lcg-65536, \
    mwc-unsigned, randu, or lcg:A:C:M";
const EXAMPLES: &str = "Examples:
  kineograph random lcg --count 3
  kineograph random lcg:1103515245:12345:2^31 --seed 42
  kineograph random xorshift128 --raw | dieharder -g 200 -d 0";

fn command() -> Command {
    let arguments = [
        Arg::new("generator").value_name("GENERATOR").help(GENERATORS).required(true),
        option("count", "N", "How many outputs [default: 10, or endless with --raw]")
            .value_parser(value_parser!(u64)),
        option("seed", "N", "The starting state, as 42 or 0x2A [default: 1]")
            .value_parser(value_parser!(Seed))
            .allow_negative_numbers(true),
        switch("raw", "Write 32-bit little-endian words instead of lines"),
    ];
    Command::new("random")
        .about("Print a random generator's outputs")
        .args(arguments)
        .after_help(EXAMPLES)
}

fn run(matches: &ArgMatches) -> Result<ExitCode> {
    let name = matches.get_one::<String>("generator").map_or("", String::as_str);
    let mut stream =
        Generator::called(name)?.start(matches.get_one("seed").copied().unwrap_or_default())?;
    let (count, raw) = (matches.get_one("count").copied(), matches.get_flag("raw"));
    if raw && io::stdout().is_terminal() {
        return Err(Error::usage("--raw writes binary data: pipe it, or redirect it to a file"));
    }
    let mut output = BufWriter::new(unbuffered_stdout()?);
    let written = if raw {
        write_words(&mut stream, count.unwrap_or(u64::MAX), &mut output)
    } else {
        (0..count.unwrap_or(LINES)).try_for_each(|_| writeln!(output, "{}", stream.number()))
    };
    written.and_then(|()| output.flush())?;
    Ok(ExitCode::SUCCESS)
}

/// The usual handle splits every write at its last line feed, which random bytes are full of.
fn unbuffered_stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from);
    #[cfg(not(unix))]
    Ok(io::stdout())
}

fn write_words(stream: &mut Stream, mut count: u64, output: &mut impl Write) -> io::Result<()> {
    let mut block = vec![[0; 4]; BLOCK_WORDS as usize];
    while count > 0 {
        let words = &mut block[..count.min(BLOCK_WORDS) as usize];
        stream.fill(words);
        output.write_all(words.as_flattened())?;
        count -= words.len() as u64;
    }
    Ok(())
}
