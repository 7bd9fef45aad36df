//! Making a record with annotations.

use lautapelit_core::{AnyPosition, IllegalMove, Move, Position};

use crate::item::{OwnedItem, is_mark};
use crate::walk::Cursor;
use crate::{ClockCommand, Record, RecordError};

/// Makes a [`Record`] in the order of its text, checking each move.
///
/// ```
/// use lautapelit_core::{Position, Tammi};
/// use lautapelit_records::RecordBuilder;
///
/// let mut builder = RecordBuilder::new(Tammi::new());
/// builder.play(builder.position().parse_move("c3-d4")?)?;
/// builder.start_variation()?;
/// builder.play(builder.position().parse_move("a3-b4")?)?;
/// builder.comment("Quieter.");
/// let mut record = builder.finish();
/// record.set_tag("White", "Aino")?;
/// assert_eq!(record.main_line().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordBuilder {
    pub(crate) record: Record,
    pub(crate) cursor: Cursor,
}

impl RecordBuilder {
    /// A record with no moves yet.
    pub fn new(start: impl Position) -> Self {
        Self::on(Record::new(start.into()))
    }

    /// It goes on from a record that has no items.
    pub(crate) const fn on(record: Record) -> Self {
        Self { cursor: record.cursor(), record }
    }

    /// The position at the end of the current line.
    pub const fn position(&self) -> AnyPosition {
        self.cursor.now.position
    }

    /// Adds a move to the current line.
    ///
    /// # Errors
    /// If it is not legal there.
    pub fn play(&mut self, m: Move) -> Result<(), IllegalMove> {
        self.position().play(m).map(|_| self.push(m.into()))
    }

    /// Marks the move that was just played, as in `!?`.
    ///
    /// # Errors
    /// If the mark has other characters, or something else has been added since the move.
    pub fn mark(&mut self, mark: &str) -> Result<(), RecordError> {
        let follows_move = matches!(self.record.items.last(), Some(OwnedItem::Move(..)));
        self.push_if(is_mark(mark) && follows_move, OwnedItem::Mark(mark.into()), RecordError::BadMark)
    }

    /// Adds a numbered annotation.
    pub fn glyph(&mut self, glyph: u16) {
        self.push(OwnedItem::Glyph(glyph));
    }

    /// Adds a comment, of any text.
    pub fn comment(&mut self, text: &str) {
        self.push(OwnedItem::Comment(text.into()));
    }

    /// Adds a clock command for the move that was just played, as a comment of its own.
    pub fn clock(&mut self, clock: ClockCommand) {
        self.comment(&clock.to_string());
    }

    /// Makes the current line go on from another position.
    ///
    /// # Errors
    /// If that is of another variant.
    pub fn set_up(&mut self, position: impl Position) -> Result<(), RecordError> {
        if position.variant() != self.record.variant() {
            return Err(RecordError::WrongVariant);
        }
        // Before any move it is the start, which is how it would read back.
        if self.record.items.iter().all(|item| matches!(item, OwnedItem::Comment(_) | OwnedItem::Glyph(_))) {
            self.record.start = position.into();
            self.cursor = self.record.cursor();
        } else {
            self.push(OwnedItem::Setup(Box::new(position.into())));
        }
        Ok(())
    }

    /// Starts a variation in place of the current line's last move.
    ///
    /// # Errors
    /// If the line has no move yet.
    pub fn start_variation(&mut self) -> Result<(), RecordError> {
        self.push_if(self.cursor.before.is_some(), OwnedItem::StartVariation, RecordError::NoMoveToVary)
    }

    /// Ends the current variation, and returns to the line around it.
    ///
    /// # Errors
    /// In the main line.
    pub fn end_variation(&mut self) -> Result<(), RecordError> {
        self.push_if(!self.cursor.outer.is_empty(), OwnedItem::EndVariation, RecordError::NoOpenVariation)
    }

    /// The record, with any open variations ended.
    pub fn finish(mut self) -> Record {
        while self.end_variation().is_ok() {}
        self.record
    }

    #[inline]
    pub(crate) fn push(&mut self, item: OwnedItem) {
        self.cursor.advance(&item);
        self.record.items.push(item);
    }

    fn push_if(&mut self, is_allowed: bool, item: OwnedItem, error: RecordError) -> Result<(), RecordError> {
        is_allowed.then(|| self.push(item)).ok_or(error)
    }
}
