//! Built-ins that explain and rate sudokus.

builtins! {}
