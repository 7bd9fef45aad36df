//! One game of an environment.

use alloc::collections::BTreeSet;
use core::fmt;

use super::history::History;
use crate::board::pad::pad;
use crate::cpu::bits::Word;
use crate::generator::{Generator, OpenTurn, Progress};
use crate::{AnyPosition, Color, DrawClock, Game, Move, MovePath, Outcome, Position, Square, SquareSet};

/// Why an [`Episode`] is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// The rules ended it. Learning libraries call this "terminated".
    Outcome(Outcome),
    /// It reached the environment's [limit](crate::EnvironmentBuilder::ply_limit), which they call "truncated".
    PlyLimit,
}

impl End {
    /// The winner and the reason, unless the game was cut short.
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Outcome(outcome) => Some(outcome),
            Self::PlyLimit => None,
        }
    }

    /// 1 if `side` has won, −1 if it has lost, and otherwise 0.
    pub fn reward(self, side: Color) -> f32 {
        self.outcome().and_then(Outcome::winner).map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 })
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcome(outcome) => outcome.fmt(f),
            Self::PlyLimit => pad(f, &|out| out.write_str("cut short (ply limit)")),
        }
    }
}

/// All that it takes to show an episode's mask and to check its action. These lie apart from the episodes, which
/// take many times as long to read through.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pending {
    /// The next steps. There are none just if the episode is over.
    pub next: u64,
    pub turn: Color,
    /// The step that the caller has chosen, kept while the other games' are checked.
    pub action_bit: u8,
}

/// One game of an [`Environment`](crate::Environment): a position, the steps taken so far in its turn, and
/// what the draw rules need of its past.
///
/// Make one from a position or from a [`Game`]. A search can clone one to keep it, and
/// [`set`](crate::Environment::set) it again. It shows the real board, even if the environment shows the mover's
/// side.
///
/// ```
/// use lautapelit_core::{Episode, Game, Position, Tammi};
///
/// let mut game = Game::new(Tammi::new());
/// game.play(game.position().parse_move("c3-d4")?)?;
/// assert_eq!(Episode::from(&game).plies(), 1);
/// assert_eq!(Episode::from(game.position()).plies(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Episode {
    pub(super) position: AnyPosition,
    /// It has no next step just if the episode is over.
    pub(super) open: OpenTurn,
    pub(super) clock: DrawClock,
    pub(super) plies: u32,
    pub(super) occurrences: u8,
    pub(super) end: Option<End>,
    pub(super) history: History,
}

impl Episode {
    /// The position at the start of the turn.
    #[inline]
    pub fn position(&self) -> AnyPosition {
        self.position
    }

    /// The side whose action is next. It stays the same until a move is whole.
    #[inline]
    pub fn turn(&self) -> Color {
        self.position.turn()
    }

    /// The squares that its mask allows.
    pub fn next_steps(&self) -> SquareSet {
        SquareSet::new(self.position.variant().board(), self.open.next)
    }

    /// Where the piece that was picked up in this turn began.
    pub fn picked(&self) -> Option<Square> {
        self.square(self.open.picked)
    }

    /// Where a piece has last landed or been placed in this turn.
    pub fn landed(&self) -> Option<Square> {
        self.square(self.open.landed)
    }

    /// The enemy pieces that have been taken in this turn. They stay in [`position`](Self::position).
    pub fn captures(&self) -> SquareSet {
        SquareSet::new(self.position.variant().board(), self.open.captured)
    }

    /// Steps that lead from [`position`](Self::position) to its half-made turn. Where several paths do, it is any one.
    #[inline]
    pub fn steps(&self) -> MovePath {
        let (goal, board) = (self.open, self.position.variant().board());
        let (mut waiting, mut tried) =
            (alloc::vec![(self.position.begin_turn(), MovePath::EMPTY)], BTreeSet::new());
        while let Some((open, path)) = waiting.pop() {
            // A finished episode has no next steps to compare.
            if (OpenTurn { next: if self.end.is_some() { 0 } else { open.next }, ..open }) == goal {
                return path;
            }
            for bit in (0..u64::BITS).filter(|&bit| open.next.has(bit)) {
                let on = self.step_within_turn(open, bit).filter(|on| {
                    let may_lead_there = on.picked == goal.picked && on.captured & !goal.captured == 0;
                    may_lead_there && tried.insert((on.landed, on.captured, on.crowned, on.next))
                });
                waiting.extend(on.zip(path.then(board.square_of(bit))));
            }
        }
        MovePath::EMPTY
    }

    /// The whole moves that have been played in it.
    #[inline]
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// The draw counts.
    pub fn clock(&self) -> DrawClock {
        self.clock
    }

    /// How many times the position has come up, this time included. With `repetition=off` nothing is counted,
    /// and this is 1.
    pub fn occurrences(&self) -> u32 {
        self.occurrences.into()
    }

    /// Why it is over, if it is.
    #[inline]
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The turn after one of its next steps, unless that makes the move whole.
    #[inline]
    pub(super) fn step_within_turn(&self, open: OpenTurn, bit: u32) -> Option<OpenTurn> {
        match self.position.take_step(open, bit) {
            Progress::Open(open) => Some(open),
            Progress::Done(_) => None,
        }
    }

    /// The packed positions that could be repeated. The history keeps older ones until the next quiet move.
    #[inline]
    pub(super) fn seen(&self) -> impl Iterator<Item = u128> {
        self.history.all().filter(|_| self.clock.quiet_plies() > 0)
    }

    /// As much of it as the planes show, as if that side were to move.
    #[inline]
    pub(super) fn seen_by(&self, side: Color) -> Self {
        let position = if side == self.turn() { self.position } else { self.position.pass() };
        Self { position, history: History::default(), ..*self }
    }

    fn square(&self, bit: Option<u8>) -> Option<Square> {
        bit.map(|bit| self.position.variant().board().square_of(bit.into()))
    }

    #[inline]
    fn new(position: AnyPosition) -> Self {
        let (clock, history) = (DrawClock::new(&position), History::default());
        let open = OpenTurn::default();
        let mut episode = Self { position, open, clock, plies: 0, occurrences: 1, end: None, history };
        episode.begin_turn();
        episode
    }

    #[inline(always)]
    pub(super) fn pending(&self) -> Pending {
        Pending { next: self.open.next, turn: self.turn(), action_bit: 0 }
    }

    /// Asks for the memory that a quiet move will write.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        self.history.prefetch();
    }

    /// Takes one of the next steps.
    #[inline(always)]
    pub(super) fn step(&mut self, bit: u32) {
        match self.position.take_step(self.open, bit) {
            Progress::Open(open) => self.open = open,
            Progress::Done(m) => self.play(m),
        }
    }

    /// Becomes a copy of `start`, in the memory that it has.
    #[inline]
    pub(super) fn restart(&mut self, start: &Self) {
        self.history.copy_from(&start.history);
        *self = Self { history: core::mem::take(&mut self.history), ..*start };
    }

    pub(super) fn finish(&mut self, end: End) {
        (self.end, self.open.next) = (Some(end), 0);
    }

    #[inline(always)]
    fn play(&mut self, m: Move) {
        let (before, after) = (self.position, self.position.play_unchecked(m));
        (self.position, self.clock) = (after, self.clock.after(&before, m, &after));
        self.plies = self.plies.saturating_add(1);
        let counts = self.clock.quiet_plies() > 0 && after.variant().draws().repetition().is_some();
        self.occurrences = if counts { self.count_occurrences(before) } else { 1 };
        self.begin_turn();
    }

    /// After a quiet move from `before`.
    #[inline(always)]
    fn count_occurrences(&mut self, before: AnyPosition) -> u8 {
        if self.clock.quiet_plies() == 1 {
            self.history.clear();
            self.history.add(before.pack());
        }
        self.history.add(self.position.pack()).try_into().unwrap_or(u8::MAX)
    }

    #[inline(always)]
    fn begin_turn(&mut self) {
        (self.open, self.end) = (self.position.begin_turn(), None);
        let outcome = match self.open.next {
            0 => self.position.outcome(),
            _ => self.clock.draw(&self.position, self.occurrences.into()),
        };
        if let Some(outcome) = outcome {
            self.finish(End::Outcome(outcome));
        }
    }

    #[inline]
    fn replay(start: AnyPosition, moves: &[Move], outcome: Option<Outcome>) -> Self {
        let mut episode = Self::new(start);
        moves.iter().for_each(|&m| episode.play(m));
        match outcome {
            Some(outcome) => episode.finish(End::Outcome(outcome)),
            // The game may have waived a draw.
            None => (episode.open, episode.end) = (episode.position.begin_turn(), None),
        }
        episode
    }
}

impl PartialEq for Episode {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let state =
            |episode: &Self| (episode.plies, episode.position, episode.open, episode.clock, episode.end);
        state(self) == state(other) && self.seen().eq(other.seen())
    }
}

impl Eq for Episode {}

/// A game with no past.
impl<P: Position> From<P> for Episode {
    fn from(position: P) -> Self {
        Self::new(position.into())
    }
}

/// The game as it stands, with its plies, draw counts and outcome. An episode never plays on past a draw.
impl<P: Position> From<&Game<P>> for Episode {
    fn from(game: &Game<P>) -> Self {
        Self::replay(game.start().into(), game.moves(), game.outcome())
    }
}
