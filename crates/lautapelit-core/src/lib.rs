//! Rules and fast move generation for draughts and morris: 21 presets, and house rules on any of them.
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
//! | Step thousands of games for learning or Monte Carlo search | [`Environment`] |
//! | Work on many positions with vector instructions | [`Batch`] |
//! | Count move sequences | [`perft`] and [`Perft`] |
//! | Take moves back, and number the positions of an ending | [`Position::visit_unmoves`] and [`MaterialIndex`] |
//! | Draw a position | [`Svg`] |
//!
//! The crate is always `no_std`. Generating and playing moves need no allocator, and with `std` they allocate only where
//! Frisian or `remove-at-once` gives a position more than a hundred paths of capture. No feature changes a result.
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `alloc` | yes | [`Game`], [`Batch`] and [`Environment`] |
//! | `std` | yes | Asking the CPU what it has. Without it, the build's target features decide. |
//! | `simd` | yes | The AVX2, AVX-512, NEON and wasm simd128 [`Backend`]s. It needs `alloc`. |
//! | `specialize` | yes | Faster copies of perft, batches and each [`Job`] for the most played presets. They make a program larger. |
//! | `precompile` | no | Compiles [`Batch`] and [`Perft`] in this crate, and not in each that calls them. That makes a first build slower, and your rebuilds faster. |
//! | `serde` | no | Text in human-readable formats and compact binary in others, validated on the way in |

#![no_std]
#![cfg_attr(
    not(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        all(target_arch = "wasm32", target_feature = "simd128")
    )),
    allow(dead_code, reason = "this target has no vector back end")
)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[macro_use]
mod error;

// Each folder uses only those before it, which `tests/layers.rs` checks.
#[macro_use]
mod cpu;

mod board;

mod rules;

mod generator;

mod draughts;
mod morris;

mod position;

#[cfg(feature = "alloc")]
mod batch;
mod game;
mod index;
mod svg;

mod learning;
mod perft;
#[cfg(feature = "serde")]
mod serde;

#[cfg(feature = "alloc")]
pub use batch::{Batch, error::BatchError};
pub use board::Board;
pub use board::color::Color;
pub use board::direction::Direction;
pub use board::square::Square;
pub use board::square_set::{SquareSet, Squares};
pub use board::symmetry::Symmetry;
pub use cpu::accelerate;
pub use cpu::backend::{Backend, BackendError};
pub use game::draw_clock::DrawClock;
pub use game::turn::TurnBuilder;
#[cfg(feature = "alloc")]
pub use game::{
    declaring::DeclareError,
    history::{Game, GameOver},
};
pub use index::MaterialIndex;
pub use index::material::{Material, MaterialError};
pub use index::value::{TableValue, Verdict};
#[cfg(feature = "alloc")]
pub use learning::environment::{
    Environment,
    builder::EnvironmentBuilder,
    episode::{End, Episode},
    error::EnvironmentError,
};
pub use learning::{LengthError, Plane};
pub use perft::{DepthError, MAX_PERFT_DEPTH, Perft, perft};
pub use position::Position;
pub use position::any::AnyPosition;
pub use position::illegal::IllegalMove;
pub use position::job::Job;
pub use position::legal_moves::LegalMoves;
pub use position::pack::UnpackError;
pub use position::preset_types::*;
pub use position::setup::Setup;
pub use position::text::error::{AmbiguousMove, ParseError, ParseErrorKind};
pub use position::text::moves::Notation;
pub use rules::moves::Move;
pub use rules::outcome::{Outcome, Reason};
pub use rules::path::MovePath;
pub use rules::piece::Piece;
pub use rules::setup_error::SetupError;
pub use rules::square_name::SquareName;
pub use rules::variant::Variant;
pub use rules::variant::capture_priority::CapturePriority;
pub use rules::variant::choices::{Goal, KingLanding, Removals};
pub use rules::variant::draughts_rules::DraughtsRules;
pub use rules::variant::draw_rules::DrawRules;
pub use rules::variant::endings::{Ending, EndingLimit};
pub use rules::variant::morris_rules::MorrisRules;
pub use rules::variant::preset::Preset;
pub use rules::variant::switch::{Switch, SwitchError};
pub use rules::violation::Violation;
pub use svg::Svg;
