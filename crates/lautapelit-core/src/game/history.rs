//! A game: a position with its history.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::{AnyPosition, DrawClock, IllegalMove, Move, Outcome, Position, Violation};

/// A start position and the moves played from it, under every draw rule of its variant.
///
/// A ply costs hardly more in a long game than in a short one. Two games are equal if they have the same start,
/// moves and outcome. It needs the feature `alloc`.
///
/// ```
/// use lautapelit_core::{Game, Position, Reason, Tammi};
///
/// let mut game = Game::new("W:WKa1:BKh2".parse::<Tammi>()?);
/// for text in ["a1-b2", "h2-g1", "b2-a1", "g1-h2"].repeat(2) {
///     game.play(game.position().parse_move(text)?)?;
/// }
/// assert_eq!(game.outcome().unwrap().reason(), Reason::Repetition);
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<P: Position = AnyPosition> {
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<P>,
    /// One for each position.
    counts: Vec<Counts>,
    /// How often quiet moves have led to each packed position. Most moves are not quiet, and so cost no look-up.
    repetitions: BTreeMap<u128, u32>,
    /// The moves to redo, the next one last.
    undone: Vec<Move>,
    /// An end that does not follow from the moves, such as a resignation.
    pub(super) declared: Option<Outcome>,
    play_on: bool,
    /// In so many positions from the start, no draw by rule counts.
    waived: usize,
}

#[derive(Clone, Copy, Debug)]
struct Counts {
    clock: DrawClock,
    occurrences: u32,
}

impl<P: Position> Game<P> {
    /// A game with no moves yet.
    pub fn new(start: P) -> Self {
        Self {
            moves: Vec::new(),
            positions: vec![start],
            counts: vec![Counts { clock: DrawClock::new(&start), occurrences: 1 }],
            repetitions: BTreeMap::new(),
            undone: Vec::new(),
            declared: None,
            play_on: false,
            waived: 0,
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> P {
        self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> P {
        self.positions[self.moves.len()]
    }

    /// The moves played. Move `i` leads from position `i` to position `i + 1`.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The draw counts after the last move.
    pub fn clock(&self) -> DrawClock {
        self.counts[self.moves.len()].clock
    }

    /// How many times the last position has come up, this time included.
    pub fn occurrences(&self) -> u32 {
        self.counts[self.moves.len()].occurrences
    }

    /// How the game has ended, if it has. A win comes before a draw on the same ply.
    ///
    /// A game that [plays on](Self::set_play_on) reports the draw that holds in its last position, and no
    /// earlier one. It then still takes a move: [`ensure_playable`](Self::ensure_playable) tells if it does.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.position().outcome()).or_else(|| self.draw_at(self.moves.len()))
    }

    /// Whether play may go past a draw by repetition, quiet moves or an ending's limit.
    pub fn plays_on(&self) -> bool {
        self.play_on
    }

    /// Lets play go past such draws, as it does between players who do not claim them. To claim one,
    /// switch this off.
    pub fn set_play_on(&mut self, play_on: bool) {
        self.play_on = play_on;
    }

    /// Lets the game go on from a draw by rule that holds now, as if no such draw had come up so far. Unlike
    /// [playing on](Self::set_play_on), this leaves no [`outcome`](Self::outcome), and later draws end the game.
    ///
    /// It is how a stored game keeps its moves and its result, whatever the draw rules say of them.
    pub fn waive_draw(&mut self) {
        if self.draw_at(self.moves.len()).is_some() {
            self.waived = self.positions.len();
        }
    }

    /// Plays a move, and forgets the moves that could be redone.
    ///
    /// # Errors
    /// If the game is over or the move is illegal. The game is then unchanged.
    pub fn play(&mut self, m: Move) -> Result<(), IllegalMove> {
        if self.is_stopped() {
            return Err(IllegalMove::along(self.position().into(), Violation::GameOver, &[]));
        }
        self.push(m, self.position().play(m)?);
        self.waived = self.waived.min(self.moves.len());
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last move and returns it. A declared end after it, such as a resignation, goes with it.
    pub fn undo(&mut self) -> Option<Move> {
        let m = self.moves.pop()?;
        self.reopen();
        let (position, counts) = (self.positions.pop()?, self.counts.pop()?);
        if counts.clock.quiet_plies() > 0 {
            self.repetitions.entry(position.pack()).and_modify(|count| *count -= 1);
        }
        self.undone.push(m);
        Some(m)
    }

    /// Plays the move that was last taken back and returns it, unless the game is over.
    pub fn redo(&mut self) -> Option<Move> {
        if self.is_stopped() {
            return None;
        }
        let m = self.undone.pop()?;
        self.push(m, self.position().play_unchecked(m));
        Some(m)
    }

    /// The same game as the type that holds any variant.
    pub fn into_any(self) -> Game {
        let Self { moves, positions, counts, repetitions, undone, declared, play_on, waived } = self;
        let positions = positions.into_iter().map(Into::into).collect();
        Game { moves, positions, counts, repetitions, undone, declared, play_on, waived }
    }

    /// Checks that a move can be played, as it can past a draw if the game plays on.
    ///
    /// # Errors
    /// If the game is over.
    pub fn ensure_playable(&self) -> Result<(), GameOver> {
        let end = if self.is_stopped() { self.outcome() } else { self.position().outcome() };
        end.map_or(Ok(()), |end| Err(GameOver(end)))
    }

    /// Whether the history forbids going on, whatever the position allows.
    fn is_stopped(&self) -> bool {
        self.declared.is_some() || !self.play_on && self.draw_at(self.moves.len()).is_some()
    }

    /// Whether a move or a declared end has followed a draw.
    #[cfg(feature = "serde")]
    pub(crate) fn went_past_a_draw(&self) -> bool {
        (0..self.moves.len() + usize::from(self.declared.is_some())).any(|ply| self.draw_at(ply).is_some())
    }

    #[cfg(feature = "serde")]
    pub(crate) fn has_waived_a_draw(&self) -> bool {
        self.waived > 0
    }

    fn draw_at(&self, ply: usize) -> Option<Outcome> {
        let Counts { clock, occurrences } = self.counts[ply];
        clock.draw(&self.positions[ply], occurrences).filter(|_| ply >= self.waived)
    }

    fn push(&mut self, m: Move, after: P) {
        let clock = self.clock().after(&self.position(), m, &after);
        let occurrences = match clock.quiet_plies() as usize {
            0 => 1,
            quiet => {
                // No quiet move led to the position that the quiet moves began in.
                let began_here = self.positions[self.positions.len() - quiet] == after;
                *self.repetitions.entry(after.pack()).and_modify(|count| *count += 1).or_insert(1)
                    + u32::from(began_here)
            }
        };
        self.moves.push(m);
        self.positions.push(after);
        self.counts.push(Counts { clock, occurrences });
    }
}

/// A game from a preset's start position.
impl<P: Position + Default> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

impl<P: Position> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), &self.moves, self.outcome()) == (other.start(), &other.moves, other.outcome())
    }
}

impl<P: Position> Eq for Game<P> {}

/// The game has ended, so it cannot be ended again or searched for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver(Outcome);

error!(GameOver {
    Self(outcome) => "the game is already over: {outcome}",
});

impl GameOver {
    /// How it ended.
    pub const fn outcome(self) -> Outcome {
        self.0
    }
}
