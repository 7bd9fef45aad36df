//! Parallel perft, playouts and best-move search for draughts and morris.
