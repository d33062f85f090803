//! How a fractal value is shown.

use super::{Machine, Result, Stop, fault, memory};
use crate::diagnostic::codes;
use crate::fractal::Fractal;

/// Writes a fractal to the output, and ends its last line.
pub fn print(machine: &mut Machine, fractal: &Fractal) -> Result<()> {
    let text = text(machine, fractal)?;
    machine.host.output().write_all(text.as_bytes()).map_err(Stop::Output)?;
    machine.write("\n")
}

/// What `str` gives: the same lines, without a line break after the last.
pub fn text(machine: &mut Machine, fractal: &Fractal) -> Result<String> {
    memory::claim(0)?;
    let mut text = Vec::new();
    fractal
        .write_text(&mut text, &machine.progress())
        .map_err(|error| fault(codes::runtime::TOO_LONG, error.to_string()))?;
    text.pop();
    Ok(String::from_utf8_lossy(&text).into_owned())
}
