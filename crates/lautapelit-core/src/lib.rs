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
//! The crate is always `no_std`, and generating and playing moves never allocates.
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `alloc` | yes | [`Game`], [`Batch`] and [`Environment`] |
//! | `std` | yes | Asking the CPU what it has. Without it, the build's target features decide. |
//! | `simd` | yes | The AVX2, AVX-512, NEON and wasm simd128 [`Backend`]s. It needs `alloc`. |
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

// The layers, from the lowest. Each uses only those before it, which `tests/layers.rs` checks.
mod ground;

mod vocabulary;

mod games;

mod position;

mod uses;

pub use ground::board::Board;
pub use ground::color::Color;
pub use ground::cpu::accelerate;
pub use ground::cpu::backend::{Backend, BackendError};
pub use ground::square::Square;
pub use ground::square_set::{SquareSet, Squares};
pub use ground::symmetry::Symmetry;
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
#[cfg(feature = "alloc")]
pub use uses::batch::{Batch, error::BatchError};
pub use uses::draw_clock::DrawClock;
#[cfg(feature = "alloc")]
pub use uses::environment::{
    Environment,
    builder::EnvironmentBuilder,
    episode::{End, Episode},
    error::EnvironmentError,
};
#[cfg(feature = "alloc")]
pub use uses::game::{Game, GameOver, declaring::DeclareError};
pub use uses::index::MaterialIndex;
pub use uses::index::material::{Material, MaterialError};
pub use uses::learning::{LengthError, Plane};
pub use uses::perft::{DepthError, MAX_PERFT_DEPTH, Perft, perft};
pub use uses::svg::Svg;
pub use uses::turn::TurnBuilder;
pub use vocabulary::moves::Move;
pub use vocabulary::outcome::{Outcome, Reason};
pub use vocabulary::path::MovePath;
pub use vocabulary::piece::Piece;
pub use vocabulary::setup_error::SetupError;
pub use vocabulary::square_name::SquareName;
pub use vocabulary::variant::Variant;
pub use vocabulary::variant::capture_priority::CapturePriority;
pub use vocabulary::variant::choices::{Goal, KingLanding, Removals};
pub use vocabulary::variant::draughts_rules::DraughtsRules;
pub use vocabulary::variant::draw_rules::DrawRules;
pub use vocabulary::variant::endings::{Ending, EndingLimit};
pub use vocabulary::variant::morris_rules::MorrisRules;
pub use vocabulary::variant::preset::Preset;
pub use vocabulary::variant::switch::{Switch, SwitchError};
pub use vocabulary::violation::Violation;
