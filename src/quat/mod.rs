//! Programs for the base-4 machine, and exact answers about all their inputs.
