//! Codes 500 to 599: fractals.

codes! {}
