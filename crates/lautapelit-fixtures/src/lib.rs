//! Perft tables, proptest strategies and a naive reference for testing draughts and morris code.
