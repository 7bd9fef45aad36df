//! The Hub protocol, version 2, by which draughts GUIs and bots drive engines: its lines, positions, moves and limits.
//!
//! ```
//! use lautapelit_core::{Position, Preset};
//! use lautapelit_records::hub::{Line, Notation};
//!
//! let notation = Notation::new(Preset::International.variant())?;
//! let game = notation.parse_game(&Line::parse(r#"pos start moves="32-28 19-23""#)?)?;
//! let reply = game.position().parse_move("28x19")?;
//! assert_eq!(notation.write_move(reply), "28x19x23");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod limits;
mod line;
mod notation;

pub use error::HubError;
pub use limits::Limits;
pub use line::{Line, quoted};
pub use notation::{Notation, Numbering};
