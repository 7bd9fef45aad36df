//! The limits on one game. They bound the memory of a reader; a file may hold any number of games.
//! A later release may raise them, and never lowers them.

/// The most bytes in one game's text, as UTF-8.
pub const MAX_GAME_BYTES: usize = 4 << 20;

/// The most moves, comments, glyphs and parentheses in one game.
pub const MAX_ITEMS: usize = 300_000;

/// The most tags in one game.
pub const MAX_TAGS: usize = 1_000;

/// The deepest nesting of variations.
pub const MAX_NESTING: usize = 1_000;

/// A limit that a game has passed. It displays as a sentence that gives the figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// [`MAX_GAME_BYTES`].
    #[error("the game is longer than the limit of {} MiB", MAX_GAME_BYTES >> 20)]
    Bytes,
    /// [`MAX_ITEMS`].
    #[error("the game has more than the limit of {MAX_ITEMS} moves and annotations")]
    Items,
    /// [`MAX_TAGS`].
    #[error("the game has more than the limit of {MAX_TAGS} tags")]
    Tags,
    /// [`MAX_NESTING`].
    #[error("variations are nested deeper than the limit of {MAX_NESTING}")]
    Nesting,
}
