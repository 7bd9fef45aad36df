//! Adding notes to a record, and taking them away.

use lautapelit_core::{IllegalMove, Move};

use crate::item::{OwnedItem, is_mark};
use crate::{Record, RecordBuilder};

/// What [`Record::annotate`] adds after one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Annotation {
    mark: Option<String>,
    comment: Option<String>,
    /// The moves of each, and the comment at its end.
    variations: Vec<(Vec<Move>, Option<String>)>,
}

impl Annotation {
    /// Nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// A mark such as `?`, unless the move has one already.
    pub fn mark(self, mark: impl Into<String>) -> Self {
        Self { mark: Some(mark.into()), ..self }
    }

    /// A comment, of any text.
    pub fn comment(self, text: impl Into<String>) -> Self {
        Self { comment: Some(text.into()), ..self }
    }

    /// One more line in place of the move. One with no moves is left out.
    pub fn variation(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.variations.push((moves.into_iter().collect(), None));
        self
    }

    /// A comment at the end of the latest [variation](Self::variation), if there is one.
    pub fn variation_comment(mut self, text: impl Into<String>) -> Self {
        if let Some((_, comment)) = self.variations.last_mut() {
            *comment = Some(text.into());
        }
        self
    }

    fn write(self, builder: &mut RecordBuilder) -> Result<(), IllegalMove> {
        self.comment.inspect(|text| builder.comment(text));
        for (moves, comment) in self.variations.into_iter().filter(|(moves, _)| !moves.is_empty()) {
            builder.push(OwnedItem::StartVariation);
            moves.into_iter().try_for_each(|m| builder.play(m))?;
            comment.inspect(|text| builder.comment(text));
            builder.push(OwnedItem::EndVariation);
        }
        Ok(())
    }
}

/// Why a record cannot be annotated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum AnnotationError {
    /// A mark is not made of `!` and `?`.
    #[error("the mark for ply {ply} is not made of ! and ?")]
    #[non_exhaustive]
    BadMark {
        /// The ply of the main line that it was for, from 1.
        ply: usize,
    },
    /// A variation cannot be played in place of its move.
    #[error("a variation in place of ply {ply} has an illegal move")]
    #[non_exhaustive]
    IllegalVariation {
        /// The ply of the main line that it was for, from 1.
        ply: usize,
    },
}

/// What [`Record::edit`] does to one item.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Nothing.
    Keep,
    /// Takes away a mark, a glyph or a comment, or the whole variation that starts with it.
    Remove,
    /// Gives a comment this text.
    Comment(String),
}

impl Record {
    /// Applies the next of `edits` to each item of a [walk](Self::walk), while they last. One that does not suit its item
    /// does nothing, so the moves stay legal.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) {
        use OwnedItem::{Comment, EndVariation, Move, Setup, StartContinuation, StartVariation};
        // How deep it is in a variation that goes.
        let (mut edits, mut depth) = (edits.into_iter(), 0);
        self.items.retain_mut(|item| {
            match (item, edits.next().filter(|_| depth == 0)) {
                (StartVariation | StartContinuation, edit) if depth > 0 || edit == Some(Edit::Remove) => {
                    depth += 1
                }
                (EndVariation, _) if depth > 0 => depth -= 1,
                _ if depth > 0 => {}
                (Comment(text), Some(Edit::Comment(new))) => {
                    *text = new.into();
                    return true;
                }
                (item, edit) => {
                    return edit != Some(Edit::Remove) || matches!(item, Move(..) | Setup(_) | EndVariation);
                }
            }
            false
        });
    }

    /// Adds a comment at the very end.
    pub fn push_comment(&mut self, text: &str) {
        self.items.push(OwnedItem::Comment(text.into()));
    }

    /// Gives each move of the main line the next of `annotations`, while they last. It comes after the move's own marks
    /// and comments, and before its own variations.
    ///
    /// ```
    /// use lautapelit_core::Position;
    /// use lautapelit_records::{Annotation, Reader};
    ///
    /// let mut record = Reader::new(&b"1. 32-28 {Usual.} 19-23 *"[..]).next().unwrap()?.into_record()?;
    /// let other = record.start().parse_move("33-28")?;
    /// record.annotate([Annotation::new().mark("!?").variation([other])])?;
    /// assert_eq!(record.walk().count(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a mark is not made of `!` and `?`, or a variation is not legal. The record is then as it was.
    pub fn annotate(
        &mut self,
        annotations: impl IntoIterator<Item = Annotation>,
    ) -> Result<(), AnnotationError> {
        use OwnedItem::{Comment, Glyph, Mark};
        let (mut annotations, mut builder) = ((1..).zip(annotations), RecordBuilder::new(self.start));
        for items in self.items.chunk_by(|_, next| matches!(next, Mark(_) | Glyph(_) | Comment(_))) {
            let is_main_move = builder.cursor.outer.is_empty() && matches!(items[0], OwnedItem::Move(..));
            let (ply, annotation) = is_main_move.then(|| annotations.next()).flatten().unwrap_or_default();
            if !annotation.mark.as_deref().is_none_or(is_mark) {
                return Err(AnnotationError::BadMark { ply });
            }
            let is_marked = items.iter().any(|item| matches!(item, Mark(_) | Glyph(1..=6)));
            let mark = annotation.mark.as_deref().filter(|_| !is_marked).map(|mark| Mark(mark.into()));
            items[..1].iter().chain(&mark).chain(&items[1..]).for_each(|item| builder.push(item.clone()));
            annotation.write(&mut builder).or(Err(AnnotationError::IllegalVariation { ply }))?;
        }
        self.items = builder.finish().items;
        Ok(())
    }
}
