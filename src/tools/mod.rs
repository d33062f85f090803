//! Pure functions over source text, which the REPL and the language server share.

pub mod completion;
pub mod format;
pub mod highlight;
pub mod navigation;
