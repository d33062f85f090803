//! Substitution fractals at any depth.
