//! Tables against a separate solver's values, against the forward moves, and on disk.

mod files;
mod golden;
mod plans;
mod support;
mod values;
