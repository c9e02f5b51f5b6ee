//! Solves as a person would.
