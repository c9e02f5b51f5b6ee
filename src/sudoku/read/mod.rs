//! Reads puzzles in the layouts that people bring.
