//! Tests of the real program and of the public API, in one binary so that they link once.

mod animations;
mod console;
mod courses;
#[cfg(target_os = "linux")]
mod desktop;
mod exports;
mod fills;
mod formats;
mod functions;
mod game;
mod generators;
mod lessons;
mod new;
mod pictures;
mod questions;
mod released;
mod saves;
mod solver_scene;
mod support;
mod watching;
mod window;
mod x11;
