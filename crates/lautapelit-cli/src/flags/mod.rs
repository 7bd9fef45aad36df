//! The arguments that several commands take, and what they stand for.

mod language;
mod machine;
mod position;
pub mod search;
pub mod tables;

pub use self::language::LanguageArg;
pub use self::machine::{MachineArgs, ThreadsArg};
pub use self::position::{PositionArgs, game_of, parse_variant};
