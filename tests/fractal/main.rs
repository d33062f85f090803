//! Tests of the fractal engine, its built-ins and the explorer.

mod measures;
mod oracle;
mod pictures;
mod rules;
mod svg;
mod text;
