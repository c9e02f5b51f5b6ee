//! Finds what a PUZZLE argument names.
