//! Built-ins for fractals.

builtins! {}
