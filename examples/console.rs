//! The console that every scene has, alone: `cargo run --example console`
//!
//! With `-- --no-window` it reads its commands from a pipe or a terminal.

fn main() -> std::process::ExitCode {
    kineograph::run::<kineograph::ConsoleScene>()
}
