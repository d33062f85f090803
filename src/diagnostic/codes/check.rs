//! Codes 200 to 299: names, calls and statements out of place.

codes! {}
