//! Codes 600 to 699: programs.

codes! {}
