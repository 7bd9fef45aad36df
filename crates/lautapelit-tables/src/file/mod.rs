//! A table on disk: a header, and then blocks that are compressed one by one. `docs/tables.md` has the format.

pub mod header;
pub mod name;
mod packing;
pub mod reader;
pub mod writer;
