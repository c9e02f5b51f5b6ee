//! The installed program: every example's scene under one roof, and the tools.

mod catalog;
#[cfg(not(target_arch = "wasm32"))]
mod random_tool;

fn main() -> std::process::ExitCode {
    kineograph::program::run(
        catalog::SCENES,
        #[cfg(not(target_arch = "wasm32"))]
        &[random_tool::TOOL],
    )
}
