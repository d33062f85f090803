//! The full-screen fractal explorer.

use std::io;

use super::console::Console;
use crate::fractal::Fractal;

/// Lets the user roam `fractal`, and gives it back with the window at which they left.
pub fn explore(_fractal: &Fractal, _console: Console) -> io::Result<Fractal> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "the explorer is not built yet"))
}
