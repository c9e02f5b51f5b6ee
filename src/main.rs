//! The installed program: every example's scene under one roof, and the tools.

mod catalog;

fn main() -> std::process::ExitCode {
    kineograph::run_gallery(catalog::SCENES)
}
