//! PDN game records for draughts and morris: a forgiving reader and a strict writer.
//!
//! A [`Reader`] streams a file in any common encoding and gives an [`Entry`] for each game: a
//! [`Record`] whose moves are all legal, or a [`Diagnostic`] that says where the game breaks which
//! rule. A [`Writer`] turns them into PDN 3.0 or JSON lines.
//!
//! ```
//! use lautapelit_records::Reader;
//!
//! let file = "[White \"Aino\"]\n1. c3–d4 f6–e5 2. d4×f6 {forced} g7:e5 ½–½".as_bytes();
//! for entry in Reader::new(file) {
//!     match entry?.record() {
//!         Ok(record) => println!("{}: {} plies", record.variant(), record.main_line().count()),
//!         Err(error) => eprintln!("game {}, line {}: {error}", error.game(), error.line()),
//!     }
//! }
//! # Ok::<(), std::io::Error>(())
//! ```

mod annotation;
mod builder;
mod clock;
mod diagnostic;
mod encoding;
mod entry;
mod game;
mod game_type;
pub mod hub;
mod input;
mod item;
pub mod limits;
mod notation;
mod reader;
mod record;
mod replay;
mod result;
mod syntax;
mod tree;
mod walk;
mod write;

pub use annotation::{Annotation, AnnotationError, Edit};
pub use builder::RecordBuilder;
pub use clock::ClockCommand;
pub use diagnostic::{Diagnostic, DiagnosticKind};
pub use encoding::{Encoding, ParseEncodingError};
pub use entry::Entry;
pub use item::Item;
pub use reader::Reader;
pub use record::{Record, RecordError};
pub use replay::typed::{TextError, parse_moves, parse_position};
pub use result::GameResult;
pub use tree::{Node, NodeId, Tree, Visit};
pub use walk::Step;
pub use write::escape::Changes;
pub use write::{Format, WriteError, Writer};
