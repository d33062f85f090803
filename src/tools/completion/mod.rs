//! Completion and inline hints.
