//! Following a record's positions through its variations.

use lautapelit_core::{AnyPosition, Move, Position};

use crate::clock::ClockCommand;
use crate::item::{Abbreviation, Item, OwnedItem};

/// A point in a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub position: AnyPosition,
    /// The plies since the start of the game.
    pub ply: usize,
    /// The number of the move to come.
    pub number: u32,
}

#[derive(Clone, Copy, Debug)]
struct LineEnd {
    now: Point,
    /// Before the last move, if the line has had one.
    before: Option<Point>,
}

/// Where a record's items have led, in the current line and those around it.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    line: LineEnd,
    outer: Vec<LineEnd>,
}

impl Cursor {
    pub const fn new(position: AnyPosition, number: u32) -> Self {
        let now = Point { position, ply: 0, number };
        Self { line: LineEnd { now, before: None }, outer: Vec::new() }
    }

    pub const fn now(&self) -> Point {
        self.line.now
    }

    pub const fn before(&self) -> Option<Point> {
        self.line.before
    }

    pub const fn depth(&self) -> usize {
        self.outer.len()
    }

    #[inline]
    pub fn advance(&mut self, item: &OwnedItem) {
        let LineEnd { now, before } = self.line;
        match item {
            OwnedItem::Move(m, _) => self.line = LineEnd { now: now.after(*m), before: Some(now) },
            OwnedItem::Setup(position) => {
                self.line = LineEnd { now: Point { position: **position, ..now }, before: None }
            }
            OwnedItem::StartVariation => self.enter(before.unwrap_or(now)),
            OwnedItem::StartContinuation => self.enter(now),
            OwnedItem::EndVariation => self.line = self.outer.pop().unwrap_or(self.line),
            _ => (),
        }
    }

    fn enter(&mut self, now: Point) {
        self.outer.push(std::mem::replace(&mut self.line, LineEnd { now, before: None }));
    }
}

impl Point {
    /// Whether the side that starts each numbered move is to play.
    pub fn starts_move(&self) -> bool {
        self.position.turn() == self.position.variant().first()
    }

    #[inline]
    fn after(self, m: Move) -> Self {
        let number = self.number.saturating_add(u32::from(!self.starts_move()));
        Self { position: self.position.play_unchecked(m), ply: self.ply + 1, number }
    }
}

/// The iterator of [`Record::walk`](crate::Record::walk).
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is consumed"]
pub struct Walk<'a> {
    items: std::slice::Iter<'a, OwnedItem>,
    cursor: Cursor,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(items: &'a [OwnedItem], cursor: Cursor) -> Self {
        Self { items: items.iter(), cursor }
    }
}

impl<'a> Iterator for Walk<'a> {
    type Item = Step<'a>;

    fn next(&mut self) -> Option<Step<'a>> {
        let step = Step { item: self.items.next()?, point: self.cursor.now(), depth: self.cursor.depth() };
        self.cursor.advance(step.item);
        Some(step)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.items.size_hint()
    }
}

impl ExactSizeIterator for Walk<'_> {}

impl std::iter::FusedIterator for Walk<'_> {}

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
