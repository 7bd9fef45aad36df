//! A table on disk: a header, and then blocks that are compressed one by one. `docs/table-files.md` has the format.

pub mod folder;
pub mod header;
pub mod reader;
