//! Tests of the fractal engine, its built-ins and the explorer.

mod oracle;
mod rules;
mod text;
