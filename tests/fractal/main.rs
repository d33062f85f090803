//! Tests of the fractal engine, its built-ins and the explorer.

#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
mod explorer;
mod measures;
mod oracle;
mod pictures;
mod rules;
mod scripts;
mod svg;
mod text;
