//! Makes puzzles that have one solution.
