//! Codes 750 to 799: hints, ratings and levels.

codes! {}
