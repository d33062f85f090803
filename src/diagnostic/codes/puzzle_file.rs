//! Codes 800 to 899: puzzle files.

codes! {}
