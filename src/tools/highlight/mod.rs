//! Classifies text for colouring.
