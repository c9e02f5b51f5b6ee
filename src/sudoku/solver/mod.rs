//! The fast solver behind every verdict.
