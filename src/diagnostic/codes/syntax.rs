//! Codes 100 to 199: text that is not Quadscript.

codes! {}
