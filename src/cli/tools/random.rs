//! `kineograph random`: a generator's outputs, for people or for test suites.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use rand::Rng;

use crate::random::{Generator, Kind, Seed};
use crate::{Error, Result};

const LINES: u64 = 10;
/// Half of what a pipe holds, so that the reader drains one block while the next is made.
const BLOCK_WORDS: u64 = 1 << 13;

/// Print a random generator's outputs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kineograph random lcg --count 3
  kineograph random lcg:1103515245:12345:2^31 --seed 42
  kineograph random xorshift128 --raw | dieharder -g 200 -d 0")]
pub struct Args {
    /// java, xorshift, lcg, mwc, std, xorshift128, lcg-exact, lcg-65536, mwc-unsigned, randu,
    /// or lcg:A:C:M
    generator: String,
    /// How many outputs [default: 10, or endless with --raw]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// The starting state; 1 gives the post's
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    seed: Seed,
    /// Write 32-bit little-endian words instead of lines
    #[arg(long)]
    raw: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let kind: Kind = self.generator.parse()?;
        let mut generator = Generator::new(kind, self.seed)?;
        if self.raw && io::stdout().is_terminal() {
            return Err(Error::usage(
                "--raw writes binary data: pipe it, or redirect it to a file",
            ));
        }
        let mut output = BufWriter::new(unbuffered_stdout().map_err(Error::output)?);
        let written = if self.raw {
            write_words(&mut generator, self.count.unwrap_or(u64::MAX), &mut output)
        } else {
            (0..self.count.unwrap_or(LINES))
                .try_for_each(|_| writeln!(output, "{}", kind.value(generator.output())))
        };
        written.and_then(|()| output.flush()).map_err(Error::output)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The usual handle splits every write at its last line feed, which random bytes are full of.
fn unbuffered_stdout() -> io::Result<impl Write> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from);
    #[cfg(not(unix))]
    Ok(io::stdout())
}

fn write_words(
    generator: &mut Generator,
    mut count: u64,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut block = vec![0; BLOCK_WORDS as usize * 4];
    while count > 0 {
        let words = count.min(BLOCK_WORDS);
        let bytes = &mut block[..words as usize * 4];
        generator.fill_bytes(bytes);
        output.write_all(bytes)?;
        count -= words;
    }
    Ok(())
}
