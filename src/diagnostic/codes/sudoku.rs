//! Codes 700 to 749: sudokus.

codes! {}
