//! Pure functions over source text, which the REPL and the language server share.

pub mod completion;
pub mod format;
pub mod highlight;
#[cfg(test)]
mod manual;
pub mod navigation;
pub mod testing;
