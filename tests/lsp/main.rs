//! `qs lsp`, driven over pipes as an editor drives it.

mod client;
mod diagnostics;
mod fixes;
mod navigation;
mod protocol;
#[path = "../support/mod.rs"]
mod support;
