//! A turn as numbers, for learning code: actions, their mask, and observation planes.

#[cfg(feature = "alloc")]
pub mod environment;

use crate::cpu::bits::Word;
use crate::generator::OpenTurn;
use crate::rules::variant::Family;
use crate::{Board, Color, IllegalMove, Move, Position, Square, SquareSet, TurnBuilder, Violation};

/// What one plane of an observation shows; see [`TurnBuilder::write_planes`].
///
/// "Own" is the side to move. Pieces and hands are as they were when the turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// 1 on each own man.
    OwnMen,
    /// 1 on each own king. In morris, 1 on both ends of the own [barred return](Position::barred_return).
    OwnKings,
    /// 1 on each enemy man.
    EnemyMen,
    /// The same for the enemy.
    EnemyKings,
    /// The number of own men in hand, everywhere. In draughts, the own [count of steps](Position::king_steps), on its king.
    OwnHand,
    /// The same for the enemy.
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

    /// The place of a square in a plane.
    #[inline]
    pub(crate) const fn cell_of(self, square: Square) -> usize {
        (square.rank() * self.size() + square.file()) as usize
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
            None => Err(IllegalMove::along(self.position().into(), Violation::OffBoard, &[])),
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
        let mut grids = planes.chunks_exact_mut(ranks * files);
        each_plane(&self.position(), self.so_far(), |_, layer| {
            let cells = grids.next().unwrap_or_default();
            let (background, marks, mark) = match layer {
                Layer::Marks(bits) => (0, bits, 1),
                Layer::Count(bit, count) => (0, u64::bit(bit), count),
                Layer::Everywhere(value) => (value, 0, 0),
            };
            cells.fill_with(|| background.into());
            for square in SquareSet::new(self.board(), marks) {
                cells[self.board().cell_of(square)] = mark.into();
            }
        });
        Ok(())
    }

    fn board(&self) -> Board {
        self.position().variant().board()
    }
}

/// What a plane holds.
pub(crate) enum Layer {
    /// 1 on the squares of a bitboard.
    Marks(u64),
    /// A number on the square of one bit.
    Count(u32, u8),
    Everywhere(u8),
}

/// Gives `write` each plane of a turn, in the order of [`Plane::ALL`].
#[inline(always)]
pub(crate) fn each_plane(position: &impl Position, turn: OpenTurn, mut write: impl FnMut(Plane, Layer)) {
    let (raw, board) = (position.raw(), position.variant().board());
    let (all, kings) = (board.all_bits(), raw.crowned(board));
    let only = |bit: Option<u8>| bit.map_or(0, |bit| u64::bit(bit.into()));
    // What a side remembers takes the plane that its game has no other use for, so every variant of a board has one shape.
    let (mut crowns, mut hands) = ([raw.own & kings, raw.enemy & kings], [None; 2]);
    if raw.remembers(board) {
        for (side, color) in [raw.turn, !raw.turn].into_iter().enumerate() {
            let memory = raw.memory(board, color);
            match position.variant().family() {
                Family::Draughts(_) => hands[side] = memory.king_steps(),
                Family::Morris(_) => {
                    crowns[side] =
                        memory.barred_slide().map_or(0, |(from, to)| u64::bit(from) | u64::bit(to)) & all
                }
            }
        }
    }
    let hand = |side: usize, color| {
        hands[side]
            .map_or(Layer::Everywhere(position.in_hand(color)), |(king, steps)| Layer::Count(king, steps))
    };
    write(Plane::OwnMen, Layer::Marks(raw.own & all & !kings));
    write(Plane::OwnKings, Layer::Marks(crowns[0]));
    write(Plane::EnemyMen, Layer::Marks(raw.enemy & all & !kings));
    write(Plane::EnemyKings, Layer::Marks(crowns[1]));
    write(Plane::OwnHand, hand(0, raw.turn));
    write(Plane::EnemyHand, hand(1, !raw.turn));
    write(Plane::BlackToMove, Layer::Everywhere((raw.turn == Color::Black).into()));
    write(Plane::Picked, Layer::Marks(only(turn.picked)));
    write(Plane::Landed, Layer::Marks(only(turn.landed)));
    write(Plane::Taken, Layer::Marks(turn.captured));
    write(Plane::Crowned, Layer::Marks(only(turn.landed) & u64::when(turn.crowned)));
}

/// A slice for a mask or for planes has the wrong length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LengthError {
    expected: usize,
    found: usize,
}

error!(LengthError {
    Self { expected, found } => "the slice holds {found} values, and this board needs {expected}",
});

impl LengthError {
    fn check<T>(slice: &[T], expected: usize) -> Result<(), Self> {
        if slice.len() == expected { Ok(()) } else { Err(Self { expected, found: slice.len() }) }
    }
}
