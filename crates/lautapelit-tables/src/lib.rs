//! Endgame tables for draughts and morris: who wins, and in how many plies.
//!
//! ```
//! use lautapelit_core::{Material, Position, Tammi};
//! use lautapelit_tables::{Plan, Solver, Tables};
//!
//! # let folder = tempfile::tempdir()?;
//! let position: Tammi = "W:WKa1,Kb2,Kc3:BKa3".parse()?;
//! let plan = Plan::ending(position.variant(), Material::of(&position))?;
//! Solver::new(&folder).solve(&plan, |_done, _total| ())?;
//!
//! let tables = Tables::new(&folder);
//! assert_eq!(tables.probe(&position)?.to_string(), "win in 25 plies");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A table holds one *class*: all positions with some [`Material`](lautapelit_core::Material). A [`Plan`] lists
//! classes, a [`Solver`] builds and checks them, and [`Tables`] looks positions up. Variants that move alike share
//! their tables. Like perft, tables ignore the draws that need history.
//!
//! The feature `solver`, which is on by default, adds [`Plan`], [`Solver`] and [`Tables::build_if_small`]. The feature
//! `search` adds `Prober`, which gives the tables to the engine in `lautapelit-search`.

// The layouts and the header have parts that only the solver calls.
#![cfg_attr(not(feature = "solver"), allow(dead_code))]

mod cache;
mod class;
mod code;
mod error;
mod file;
mod form;
mod layout;
mod open;
#[cfg(feature = "search")]
mod prober;
mod rules;
#[cfg(feature = "solver")]
mod solver;
mod summary;
mod tables;

pub use error::TableError;
pub use form::Form;
pub use lautapelit_core::{TableValue, Verdict};
#[cfg(feature = "search")]
pub use prober::Prober;
#[cfg(feature = "solver")]
pub use solver::{Solver, plan::Plan, step::Step};
pub use summary::Summary;
pub use tables::Tables;
