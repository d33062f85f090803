//! Built-ins that read and save sudokus.

builtins! {}
