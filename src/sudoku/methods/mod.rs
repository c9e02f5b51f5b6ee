//! The solving methods, as machines that take one step at a time.
