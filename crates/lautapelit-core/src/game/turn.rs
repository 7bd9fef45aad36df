//! A turn built one square at a time.

use crate::cpu::bits::Word;
use crate::generator::{Generator, OpenTurn, Progress};
use crate::{AnyPosition, IllegalMove, Move, MovePath, Position, Square, SquareSet, Violation};

/// A turn built one square at a time, as on a board that people click.
///
/// The steps are those of a [`MovePath`]: the piece, each landing square, each man to remove. Every
/// step that it accepts leads to a legal move, and two different moves never have the same steps.
///
/// ```
/// use lautapelit_core::{Position, Tammi, TurnBuilder};
///
/// let position: Tammi = "W:Wa1:Bb2,d4".parse()?;
/// let mut turn = TurnBuilder::new(position);
/// assert_eq!(turn.step("a1".parse()?)?, None);
/// assert_eq!(turn.step("c3".parse()?)?, None);
/// assert!(turn.next_steps().contains("e5".parse()?));
/// assert_eq!(turn.step("e5".parse()?)?, Some(position.parse_move("a1xe5")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnBuilder<P> {
    position: P,
    path: MovePath,
    progress: Progress,
}

impl<P: Position> TurnBuilder<P> {
    /// A turn with no steps yet.
    pub fn new(position: P) -> Self {
        Self::after(position, MovePath::EMPTY)
    }

    /// `path` is empty or has been accepted before.
    fn after(position: P, path: MovePath) -> Self {
        let progress = follow(position.into(), &path).unwrap_or(Progress::Open(OpenTurn::default()));
        Self { position, path, progress }
    }

    /// The position at the start of the turn.
    pub fn position(&self) -> P {
        self.position
    }

    /// The steps taken so far.
    pub fn steps(&self) -> &[Square] {
        &self.path
    }

    /// The legal next steps. There are none once the move is whole or the game is over.
    pub fn next_steps(&self) -> SquareSet {
        self.squares(self.so_far().next)
    }

    /// The enemy pieces that have been jumped or removed so far. They stay in [`position`](Self::position).
    ///
    /// ```
    /// # use lautapelit_core::{Tammi, TurnBuilder};
    /// let mut turn = TurnBuilder::new("W:Wb6:Bc7,g5".parse::<Tammi>()?);
    /// turn.step("b6".parse()?)?;
    /// turn.step("d8".parse()?)?;
    /// assert_eq!(format!("{:?}", turn.captures()), "{c7}");
    /// assert!(turn.crowns() && turn.finished().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captures(&self) -> SquareSet {
        self.squares(self.so_far().captured)
    }

    /// Whether the man that moves has become a king by now.
    pub fn crowns(&self) -> bool {
        self.so_far().crowned
    }

    pub(crate) fn so_far(&self) -> OpenTurn {
        self.progress.so_far()
    }

    fn squares(&self, bits: u64) -> SquareSet {
        SquareSet::new(self.position.variant().board(), bits)
    }

    /// The move, once it is whole.
    pub fn finished(&self) -> Option<Move> {
        match self.progress {
            Progress::Open(_) => None,
            Progress::Done(m) => Some(m),
        }
    }

    /// Takes a step, and returns the move if that made it whole.
    ///
    /// # Errors
    /// If the square is not one of [`next_steps`](Self::next_steps). The turn is then unchanged.
    pub fn step(&mut self, square: Square) -> Result<Option<Move>, IllegalMove> {
        let path = self.path.then(square).unwrap_or(self.path);
        let progress = match (self.progress, self.position.variant().board().bit_of(square)) {
            // Judging the whole path again would search all the position's captures at each step.
            (Progress::Open(turn), Some(bit)) if turn.next.has(bit) => {
                Ok(self.position.game().take_step(turn, bit))
            }
            (Progress::Open(_), _) => follow(self.position.into(), &path),
            (Progress::Done(_), _) => Err(Violation::TurnComplete),
        };
        self.progress =
            progress.map_err(|violation| IllegalMove::along(self.position.into(), violation, &path))?;
        self.path = path;
        Ok(self.finished())
    }

    /// Takes back the last step, and returns it.
    pub fn step_back(&mut self) -> Option<Square> {
        let last = self.path.pop()?;
        *self = Self::after(self.position, self.path);
        Some(last)
    }
}

fn follow(position: AnyPosition, path: &[Square]) -> Result<Progress, Violation> {
    if position.outcome().is_some() {
        return Err(Violation::GameOver);
    }
    position.follow(path)
}
