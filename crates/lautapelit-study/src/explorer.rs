//! What was played in a position, and how those games ended.

use std::cmp::Reverse;

use lautapelit_core::{AnyPosition, Color, Move, Position};
use lautapelit_records::{GameResult, Item, Record};
use serde::Serialize;

use crate::{Filter, Heading};

/// Games by their results. Those with no result are only among the `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// All of them.
    pub games: u64,
    /// Those that White won.
    pub white: u64,
    /// Those that were drawn.
    pub draws: u64,
    /// Those that Black won.
    pub black: u64,
}

impl Tally {
    fn add(&mut self, result: GameResult) {
        self.games += 1;
        self.white += u64::from(result == GameResult::Win(Color::White));
        self.draws += u64::from(result == GameResult::Draw);
        self.black += u64::from(result == GameResult::Win(Color::Black));
    }
}

/// A move, and the games in which it was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Continuation {
    /// Its text.
    pub r#move: String,
    /// Its games.
    #[serde(flatten)]
    pub tally: Tally,
}

/// Counts the games that reach a position, by any order of moves. It keeps nothing of a game but its counts.
///
/// ```
/// use lautapelit_core::{Position, Tammi};
/// use lautapelit_records::Reader;
/// use lautapelit_study::Explorer;
///
/// let mut explorer = Explorer::default();
/// for entry in Reader::new(&b"1. c3-d4 f6-e5 1-0\n\n1. c3-d4 b6-a5 0-1"[..]) {
///     explorer.add(&entry?.into_record()?, Tammi::new());
/// }
/// assert_eq!((&*explorer.moves()[0].r#move, explorer.moves()[0].tally.games), ("c3-d4", 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Explorer {
    filter: Filter,
    total: Tally,
    moves: Vec<(Move, Continuation)>,
}

impl Explorer {
    /// One that has seen no game, and counts those that the filter takes.
    pub fn new(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    /// Counts a game if its main line reaches the position, and tells after how many plies it first does. The rules may
    /// differ, since a file's games are often read by several that fit.
    pub fn add(&mut self, record: &Record, position: impl Position) -> Option<usize> {
        let sought: AnyPosition = position.into();
        if record.variant().board() != sought.variant().board() || !self.filter.takes(&Heading::of(record)) {
            return None;
        }
        let (ply, next) = reach(record, &sought)?;
        self.total.add(record.result());
        if let Some((position, m)) = next {
            let known = self.moves.iter().position(|&(known, _)| known == m).unwrap_or_else(|| {
                let text = position.notate(m).to_string();
                self.moves.push((m, Continuation { r#move: text, tally: Tally::default() }));
                self.moves.len() - 1
            });
            self.moves[known].1.tally.add(record.result());
        }
        Some(ply)
    }

    /// The games that reached the position, those that ended there too.
    pub fn total(&self) -> Tally {
        self.total
    }

    /// The moves that were played, the commonest first.
    pub fn moves(&self) -> Vec<Continuation> {
        let mut moves: Vec<_> = self.moves.iter().map(|(_, continuation)| continuation.clone()).collect();
        moves.sort_by_key(|continuation| Reverse(continuation.tally.games));
        moves
    }
}

/// The ply at which the main line first has the position, and the move that was played there.
fn reach(record: &Record, sought: &AnyPosition) -> Option<(usize, Option<(AnyPosition, Move)>)> {
    let is_sought = |position: AnyPosition| {
        position.bitboards() == sought.bitboards()
            && position.turn() == sought.turn()
            && Color::ALL.iter().all(|&side| position.in_hand(side) == sought.in_hand(side))
    };
    let (mut end, mut plies) = (record.start(), 0);
    for step in record.walk().filter(|step| step.depth() == 0) {
        match step.item() {
            Item::Move(m) if is_sought(step.position()) => return Some((plies, Some((step.position(), m)))),
            Item::Move(m) => (end, plies) = (step.position().play_unchecked(m), plies + 1),
            Item::Setup(position) => end = position,
            _ => {}
        }
    }
    is_sought(end).then_some((plies, None))
}
