//! Codes 400 to 499: malformed rules, programs and grids.

codes! {}
