//! The installed program. It is a crate beside the library, which therefore builds without it.

mod program;

fn main() -> std::process::ExitCode {
    program::run()
}
