//! Codes 300 to 399: faults that only a run shows.

codes! {}
