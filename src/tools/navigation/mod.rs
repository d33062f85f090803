//! Hover and go to definition.
