//! A turn as numbers, for learning code: actions, their mask, and observation planes.

use crate::ground::board::Board;
use crate::ground::color::Color;
use crate::ground::square::Square;
use crate::ground::square_set::SquareSet;
use crate::position::Position;
use crate::position::illegal::IllegalMove;
use crate::uses::turn::TurnBuilder;
use crate::vocabulary::moves::Move;
use crate::vocabulary::violation::Violation;

/// What one plane of an observation shows; see [`TurnBuilder::write_planes`].
///
/// "Own" is the side to move. Pieces and hands are as they were when the turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// 1 on each own man.
    OwnMen,
    /// 1 on each own king.
    OwnKings,
    /// 1 on each enemy man.
    EnemyMen,
    /// 1 on each enemy king.
    EnemyKings,
    /// The number of own men in hand, everywhere.
    OwnHand,
    /// The number of enemy men in hand, everywhere.
    EnemyHand,
    /// 1 everywhere if Black is to move.
    BlackToMove,
    /// 1 where the piece that was picked up in this turn began.
    Picked,
    /// 1 where the piece has last landed or been placed in this turn.
    Landed,
    /// 1 on each enemy piece that has been jumped or removed in this turn.
    Taken,
    /// 1 where the piece has last landed, if it has been crowned in this turn.
    Crowned,
}

impl Plane {
    /// The planes in the order that they are written. Later releases write these and no more.
    pub const ALL: &[Self] = &[
        Self::OwnMen,
        Self::OwnKings,
        Self::EnemyMen,
        Self::EnemyKings,
        Self::OwnHand,
        Self::EnemyHand,
        Self::BlackToMove,
        Self::Picked,
        Self::Landed,
        Self::Taken,
        Self::Crowned,
    ];
}

impl Board {
    /// The size of the action space: one action for each square, numbered by
    /// [`index_of`](Self::index_of).
    pub const fn action_count(self) -> usize {
        self.squares().len()
    }

    /// The shape of an observation: planes, ranks, files.
    pub const fn observation_shape(self) -> [usize; 3] {
        [Plane::ALL.len(), self.size() as usize, self.size() as usize]
    }
}

impl<P: Position> TurnBuilder<P> {
    /// Takes the [`step`](Self::step) that has a number in the action space.
    ///
    /// # Errors
    /// If the mask does not allow the action. The turn is then unchanged.
    pub fn act(&mut self, action: usize) -> Result<Option<Move>, IllegalMove> {
        match self.board().square_at(action) {
            Some(square) => self.step(square),
            None => Err(IllegalMove::along(&self.position(), Violation::OffBoard, &[])),
        }
    }

    /// Writes for each action whether it is one of the [`next_steps`](Self::next_steps).
    ///
    /// ```
    /// use lautapelit_core::{Tammi, TurnBuilder};
    ///
    /// let mut turn = TurnBuilder::new(Tammi::new());
    /// let mut mask = [false; 32];
    /// while turn.finished().is_none() {
    ///     turn.write_mask(&mut mask)?;
    ///     turn.act(mask.iter().position(|&allowed| allowed).unwrap())?;
    /// }
    /// assert_eq!(turn.steps(), ["a3".parse()?, "b4".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the slice's length is not [`Board::action_count`].
    pub fn write_mask<T: From<bool>>(&self, mask: &mut [T]) -> Result<(), LengthError> {
        LengthError::check(mask, self.board().action_count())?;
        mask.fill_with(|| false.into());
        for action in self.next_steps().iter().filter_map(|square| self.board().index_of(square)) {
            mask[action] = true.into();
        }
        Ok(())
    }

    /// Writes each [`Plane`] as a grid, rank by rank from a1. The board is not turned for Black:
    /// build the turn on the [colour-swapped](crate::Symmetry::COLOR_SWAP) position for that.
    ///
    /// ```
    /// use lautapelit_core::{Plane, Tammi, TurnBuilder};
    ///
    /// let mut planes = [[[0.0_f32; 8]; 8]; Plane::ALL.len()];
    /// TurnBuilder::new(Tammi::new()).write_planes(planes.as_flattened_mut().as_flattened_mut())?;
    /// assert_eq!(planes[Plane::OwnMen as usize][0], [1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0]);
    /// # Ok::<(), lautapelit_core::LengthError>(())
    /// ```
    ///
    /// # Errors
    /// If the slice's length is not the product of [`Board::observation_shape`].
    pub fn write_planes<T: From<u8>>(&self, planes: &mut [T]) -> Result<(), LengthError> {
        let [count, ranks, files] = self.board().observation_shape();
        LengthError::check(planes, count * ranks * files)?;
        for (&plane, cells) in Plane::ALL.iter().zip(planes.chunks_exact_mut(ranks * files)) {
            let background = self.background(plane);
            cells.fill_with(|| background.into());
            for square in self.marks(plane).into_iter().flatten() {
                cells[usize::from(square.rank()) * files + usize::from(square.file())] = 1.into();
            }
        }
        Ok(())
    }

    fn board(&self) -> Board {
        self.position().variant().board()
    }

    fn background(&self, plane: Plane) -> u8 {
        let position = self.position();
        match plane {
            Plane::OwnHand => position.in_hand(position.turn()),
            Plane::EnemyHand => position.in_hand(!position.turn()),
            Plane::BlackToMove => (position.turn() == Color::Black).into(),
            _ => 0,
        }
    }

    fn marks(&self, plane: Plane) -> Option<SquareSet> {
        let (position, board) = (self.position(), self.board());
        let (own, enemy) = (position.pieces(position.turn()), position.pieces(!position.turn()));
        let only = |square: &Square| Some(SquareSet::new(board, 1 << board.bit_of(*square)?));
        let picked = self.steps().first().filter(|&&first| own.contains(first));
        let mut landings =
            self.steps().iter().skip(picked.iter().len()).filter(|&&step| !enemy.contains(step));
        match plane {
            Plane::OwnMen => Some(own - position.kings()),
            Plane::OwnKings => Some(own & position.kings()),
            Plane::EnemyMen => Some(enemy - position.kings()),
            Plane::EnemyKings => Some(enemy & position.kings()),
            Plane::OwnHand | Plane::EnemyHand | Plane::BlackToMove => None,
            Plane::Picked => only(picked?),
            Plane::Landed => only(landings.next_back()?),
            Plane::Taken => Some(self.captures()),
            Plane::Crowned => only(landings.next_back().filter(|_| self.crowns())?),
        }
    }
}

/// A slice for a mask or for planes has the wrong length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the slice holds {found} values, and this board needs {expected}")]
pub struct LengthError {
    expected: usize,
    found: usize,
}

impl LengthError {
    fn check<T>(slice: &[T], expected: usize) -> Result<(), Self> {
        if slice.len() == expected { Ok(()) } else { Err(Self { expected, found: slice.len() }) }
    }
}
