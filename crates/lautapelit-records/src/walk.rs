//! Following a record's positions through its variations.

use lautapelit_core::{AnyPosition, Position};

use crate::item::{Abbreviation, OwnedItem};
use crate::{ClockCommand, Item};

/// A point in a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub position: AnyPosition,
    /// The plies since the start of the game.
    pub ply: usize,
    /// The number of the move to come.
    pub number: u32,
}

impl Point {
    /// Whether the side that starts each numbered move is to play.
    pub fn starts_move(&self) -> bool {
        self.position.turn() == self.position.variant().first()
    }

    /// Where a move or a set-up leads.
    #[inline]
    pub fn after(self, item: &OwnedItem) -> Self {
        match item {
            OwnedItem::Move(m, _) => {
                let number = self.number.saturating_add(u32::from(!self.starts_move()));
                Self { position: self.position.play_unchecked(*m), ply: self.ply + 1, number }
            }
            OwnedItem::Setup(position) => Self { position: **position, ..self },
            _ => self,
        }
    }
}

/// Where a record's items have led, in the current line and those around it.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub now: Point,
    /// Before the last move, if the line has had one.
    pub before: Option<Point>,
    /// The same two for each line that a variation interrupts.
    pub outer: Vec<(Point, Option<Point>)>,
}

impl Cursor {
    pub const fn new(position: AnyPosition, number: u32) -> Self {
        Self { now: Point { position, ply: 0, number }, before: None, outer: Vec::new() }
    }

    pub fn walk(mut self, items: &[OwnedItem]) -> impl ExactSizeIterator<Item = Step<'_>> + Clone {
        items.iter().map(move |item| {
            let step = Step { item, point: self.now, depth: self.outer.len() };
            self.advance(item);
            step
        })
    }

    #[inline]
    pub fn advance(&mut self, item: &OwnedItem) {
        let (now, before) = (self.now, self.before);
        (self.now, self.before) = match item {
            OwnedItem::Move(..) => (now.after(item), Some(now)),
            OwnedItem::Setup(_) => (now.after(item), None),
            OwnedItem::StartVariation | OwnedItem::StartContinuation => {
                self.outer.push((now, before));
                (before.filter(|_| *item == OwnedItem::StartVariation).unwrap_or(now), None)
            }
            OwnedItem::EndVariation => self.outer.pop().unwrap_or((now, before)),
            _ => return,
        };
    }
}

/// An item of a record, and the state of play just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step<'a> {
    pub(crate) item: &'a OwnedItem,
    pub(crate) point: Point,
    depth: usize,
}

impl<'a> Step<'a> {
    /// The move or annotation.
    #[inline]
    pub fn item(&self) -> Item<'a> {
        self.item.as_item()
    }

    /// The clock commands in it, if it is a comment.
    pub fn clocks(&self) -> impl Iterator<Item = ClockCommand> + use<'a> {
        ClockCommand::all_in(if let OwnedItem::Comment(text) = self.item { text } else { "" })
    }

    pub(crate) fn abbreviation(&self) -> Option<&'a Abbreviation> {
        if let OwnedItem::Move(_, abbreviation) = self.item { abbreviation.as_deref() } else { None }
    }

    /// The position that a move is played in, or that a comment speaks of.
    pub const fn position(&self) -> AnyPosition {
        self.point.position
    }

    /// The plies that lead from the start of the game to this position.
    pub const fn ply(&self) -> usize {
        self.point.ply
    }

    /// The number of the move to come, as the record is written.
    pub const fn move_number(&self) -> u32 {
        self.point.number
    }

    /// How many variations are open: 0 in the main line.
    pub const fn depth(&self) -> usize {
        self.depth
    }
}
