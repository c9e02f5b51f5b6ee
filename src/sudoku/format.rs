//! Writes puzzles.
