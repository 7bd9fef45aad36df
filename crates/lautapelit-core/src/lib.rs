//! Rules and fast move generation for draughts and morris: thirteen presets, and house rules on any of them.
//!
//! ```
//! use lautapelit_core::{Position, Tammi, perft};
//!
//! let start = Tammi::new();
//! let next = start.play(start.parse_move("c3-d4")?)?;
//! for m in next.legal_moves() {
//!     println!("{}", next.notate(m));
//! }
//! assert_eq!(perft(&start, 6)?, 37_986);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Generate, play, read and write moves | [`Position`], on a preset's type such as [`Tammi`] or [`Myllari`] |
//! | Choose the rules at run time | [`Variant`] and [`AnyPosition`] |
//! | Put pieces on a board | [`Setup`] |
//! | Keep a game, with undo and draws | [`Game`], or [`DrawClock`] inside a search |
//! | Take a turn click by click, or as actions for learning | [`TurnBuilder`] |
//! | Work on many positions with vector instructions | [`Batch`] |
//! | Count move sequences | [`perft`] and [`Perft`] |
//! | Draw a position | [`Svg`] |
//!
//! The crate is always `no_std`, and generating and playing moves never allocates.
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `alloc` | yes | [`Game`] and [`Batch`] |
//! | `std` | yes | Asking the CPU what it has. Without it, the build's target features decide. |
//! | `simd` | yes | The AVX2 and AVX-512 [`Backend`]s. It needs `alloc`. |
//! | `serde` | no | Text in human-readable formats and compact binary in others, validated on the way in |

#![no_std]
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only x86-64 has vector back ends yet"))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod any;
#[cfg(feature = "alloc")]
mod batch;
mod bits;
mod board;
mod color;
mod cpu;
mod draughts;
mod draw;
#[cfg(feature = "alloc")]
mod game;
mod illegal;
mod job;
mod learning;
mod legal_moves;
mod morris;
mod moves;
mod outcome;
mod pack;
mod path;
mod perft;
mod piece;
mod position;
mod presets;
mod raw;
mod rules;
mod sealed;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod square;
mod square_set;
mod svg;
mod symmetry;
mod text;
mod turn;
mod variant;

pub use any::AnyPosition;
#[cfg(feature = "alloc")]
pub use batch::{Batch, BatchError};
pub use board::Board;
pub use color::Color;
pub use cpu::{Backend, BackendError, accelerate};
pub use draughts::{CapturePriority, DraughtsRules};
pub use draw::DrawClock;
#[cfg(feature = "alloc")]
pub use game::{Game, GameOver};
pub use illegal::{IllegalMove, Violation};
pub use job::Job;
pub use learning::{LengthError, Plane};
pub use legal_moves::LegalMoves;
pub use morris::MorrisRules;
pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use pack::UnpackError;
pub use path::MovePath;
pub use perft::{DepthError, MAX_PERFT_DEPTH, Perft, perft};
pub use piece::Piece;
pub use position::Position;
pub use presets::{
    Brazilian, Czech, English, International, Italian, Lasker, Morris, Myllari, Pool, Russian, Spanish,
    Tammi, Twelve,
};
pub use setup::{Setup, SetupError};
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use svg::Svg;
pub use symmetry::Symmetry;
pub use text::{AmbiguousMove, Notation, ParseError, ParseErrorKind, SquareName};
pub use turn::TurnBuilder;
pub use variant::{DrawRules, Preset, Switch, SwitchError, Variant};
