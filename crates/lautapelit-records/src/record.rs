//! A game that replays, with its tags and annotations.

use lautapelit_core::{AnyPosition, Move, Position, Variant};

use crate::item::OwnedItem;
use crate::notation::PdnNotation;
use crate::syntax::is_name_character;
use crate::walk::Cursor;
use crate::{GameResult, Step};

/// A game whose every move is legal, with its tags, comments and variations.
///
/// It comes from a [`Reader`](crate::Reader), a [`RecordBuilder`](crate::RecordBuilder) or a
/// [`Game`](lautapelit_core::Game). The variant, start and result are its own: the tags that state
/// them are put right when it is written. A variant that was inferred is stated only if no other fits.
///
/// ```
/// use lautapelit_records::Reader;
///
/// let text = r#"[White "Aino"] 1. c3-d4 (1. a3-b4) f6-e5 {An exchange.} 2. d4:f6 *"#;
/// let record = Reader::new(text.as_bytes()).next().unwrap()?.into_record()?;
/// assert_eq!(record.tag("White"), Some("Aino"));
/// assert_eq!(record.main_line().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    pub(crate) start: AnyPosition,
    pub(crate) first_number: u32,
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) items: Vec<OwnedItem>,
    pub(crate) result: GameResult,
    /// The notation that it was read in, if its variant was inferred.
    pub(crate) inferred: Option<PdnNotation>,
}

impl Record {
    pub(crate) fn new(start: AnyPosition) -> Self {
        let (tags, items) = (Vec::new(), Vec::new());
        Self { start, first_number: 1, tags, items, result: GameResult::Unknown, inferred: None }
    }

    /// The rules that it is played by.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The position before the first move.
    pub const fn start(&self) -> AnyPosition {
        self.start
    }

    /// The result that it states.
    pub const fn result(&self) -> GameResult {
        self.result
    }

    /// States a result.
    pub const fn set_result(&mut self, result: GameResult) {
        self.result = result;
    }

    /// The names and values of the tags, in order. A file may repeat a name.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter().map(|(name, value)| (&**name, &**value))
    }

    /// The value of the first tag of that name, ignoring ASCII case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Adds a tag, or gives the first of that name a new value. The value may be any text.
    ///
    /// A `Result`, `GameType`, `Variant` or `FEN` tag changes nothing else: see
    /// [`set_result`](Self::set_result).
    ///
    /// # Errors
    /// If the name is not made of letters, digits, `_` and `-`.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) -> Result<(), RecordError> {
        if name.is_empty() || !name.chars().all(is_name_character) {
            return Err(RecordError::BadTagName);
        }
        self.put_tag(name, value.into());
        Ok(())
    }

    pub(crate) fn put_tag(&mut self, name: &str, value: String) {
        match self.tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name.into(), value)),
        }
    }

    /// Removes every tag of that name, ignoring ASCII case.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
    }

    /// The moves outside all variations. If a [set-up](crate::Item::Setup) lies among them, they do not replay
    /// from the start: [`walk`](Self::walk) gives each with its position.
    pub fn main_line(&self) -> impl Iterator<Item = Move> + Clone {
        let mut depth = 0_usize;
        self.items.iter().filter_map(move |item| {
            match *item {
                OwnedItem::Move(m, _) if depth == 0 => return Some(m),
                OwnedItem::StartVariation | OwnedItem::StartContinuation => depth += 1,
                OwnedItem::EndVariation => depth -= 1,
                _ => (),
            }
            None
        })
    }

    /// Every item in the order of the text, each with the position that it stands in.
    ///
    /// ```
    /// use lautapelit_core::Position;
    /// use lautapelit_records::{Item, Reader};
    ///
    /// let record = Reader::new(&b"1. cd4 (1. ab4 ba5) fe5"[..]).next().unwrap()?.into_record()?;
    /// let moves = record.walk().filter_map(|step| match step.item() {
    ///     Item::Move(m) => Some(format!("{}:{}", step.depth(), step.position().notate(m))),
    ///     _ => None,
    /// });
    /// assert!(moves.eq(["0:c3-d4", "1:a3-b4", "1:b6-a5", "0:f6-e5"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walk(&self) -> impl ExactSizeIterator<Item = Step<'_>> + Clone {
        self.cursor().walk(&self.items)
    }

    pub(crate) const fn cursor(&self) -> Cursor {
        Cursor::new(self.start, self.first_number)
    }
}

/// Why a record cannot be built, or cannot become a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// A tag's name is empty or has a character that PDN cannot hold there.
    #[error("a tag's name is made of letters, digits, _ and -")]
    BadTagName,
    /// A mark is not `!` and `?`, or does not come right after a move.
    #[error("a mark is made of ! and ?, and comes right after its move")]
    BadMark,
    /// A variation was started before any move of its line.
    #[error("a variation needs a move to stand in for")]
    NoMoveToVary,
    /// A variation was ended in the main line.
    #[error("no variation is open")]
    NoOpenVariation,
    /// A set-up is of another variant than the record.
    #[error("the position is of another variant")]
    WrongVariant,
    /// The main line jumps to another position, which a game cannot.
    #[error("the main line has a set-up between its moves")]
    SetupInMainLine,
}
