//! The three contest formats, over the engines.
