//! Solving by the techniques that people use.
