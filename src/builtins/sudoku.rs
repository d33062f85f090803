//! Built-ins that solve and make sudokus.

builtins! {}
