//! Contest inputs as values.

builtins! {}
