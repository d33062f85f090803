//! Codes 900 to 999: contest inputs, answers and solutions.

codes! {}
