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
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `files` | yes | [`Tables`] |
//! | `solver` | yes | [`Plan`], [`Solver`] and [`Tables::build_if_small`] |
//! | `search` | no | `Prober`, which gives [`Tables`] to the engine in `lautapelit-search` |
//! | `small-endings` | no | `SmallEndings`, which builds tables for the engine in memory |

// The layouts and the header have parts that only the solver calls.
#![cfg_attr(not(feature = "solver"), allow(dead_code))]

mod class;
mod code;
mod error;
mod form;
mod layout;
mod rules;

#[cfg(feature = "files")]
mod cache;
#[cfg(feature = "files")]
mod file;
#[cfg(feature = "files")]
mod open;
#[cfg(all(feature = "files", feature = "search"))]
mod prober;
#[cfg(feature = "retrograde")]
mod retrograde;
#[cfg(feature = "small-endings")]
mod small;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "files")]
mod summary;
#[cfg(feature = "files")]
mod tables;

pub use error::TableError;
pub use form::Form;
pub use lautapelit_core::{TableValue, Verdict};
#[cfg(all(feature = "files", feature = "search"))]
pub use prober::Prober;
#[cfg(feature = "small-endings")]
pub use small::SmallEndings;
#[cfg(feature = "solver")]
pub use {retrograde::plan::Plan, retrograde::step::Step, solver::Solver};
#[cfg(feature = "files")]
pub use {summary::Summary, tables::Tables};
