//! Puzzle files: reading the formats that people have, and writing sheets to print.
