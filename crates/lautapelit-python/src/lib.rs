//! The module `lautapelit._native`. The package in `python/` exports what users may keep.

mod arguments;
mod arrays;
mod diagram;
mod engine;
mod environment;
mod errors;
mod examples;
mod game;
mod interrupt;
mod moves;
mod node;
mod perft;
mod records;
mod study;
mod tables;
mod tree_search;
mod values;

#[pyo3::pymodule]
mod _native {
    use lautapelit_core::Preset;
    use lautapelit_search::Level;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::{
        engine::{Computer, Engine, choose_move, search},
        environment::Environment,
        examples::{RecordExamples, TableExamples},
        game::Game,
        moves::{LegalMoves, Move},
        node::Node,
        perft::perft,
        records::{Reader, Record},
        study::{Explorer, Reviewer},
        tables::Tables,
        tree_search::{Opponent, TreeSearch},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("VARIANTS", PyTuple::new(py, Preset::ALL.iter().map(|preset| preset.name()))?)?;
        module.add("LEVELS", PyTuple::new(py, Level::ALL.iter().map(|level| level.name()))?)
    }
}
