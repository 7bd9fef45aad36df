//! Tables against a separate solver's values, against the forward moves, and on disk.

mod draw_rules;
mod files;
mod golden;
mod plans;
mod support;
mod values;
