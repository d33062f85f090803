//! Built-ins for programs.

builtins! {}
