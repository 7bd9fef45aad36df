//! The bitboards that the positions of both games are made of.

use core::hint::select_unpredictable;

use crate::board::layout::chequered::{Layout, Ten};
use crate::board::layout::rings;
use crate::cpu::bit_field::BitField;
use crate::cpu::bits::Word;
use crate::rules::memory::Memory;
use crate::{Board, Color, Symmetry};

/// The king whose steps are counted, and their number, above a side's squares on 10×10.
const STEPPING_KING: BitField = BitField::lowest(Ten::ALL.ilog2() + 1).then(6);
const KING_STEPS: BitField = STEPPING_KING.then(2);

/// The bitboards of a position of either game, from the side of the player to move.
///
/// What else the rules must know fits the same words, so it makes no position, and no batch, any larger. Morris keeps
/// its counts of men above each side's points, and 10×10 its [`Memory`]. Morris has no kings, and keeps White's
/// and Black's memory in the halves of their word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Raw<W = u64> {
    pub(crate) own: W,
    pub(crate) enemy: W,
    pub(crate) kings: W,
    pub(crate) turn: Color,
}

impl<W: Word> Raw<W> {
    #[inline(always)]
    pub(crate) fn new(turn: Color, white: W, black: W, kings: W) -> Self {
        let is_white = turn == Color::White;
        let own = select_unpredictable(is_white, white, black);
        Self { own, enemy: select_unpredictable(is_white, black, white), kings, turn }
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> W {
        select_unpredictable(color == self.turn, self.own, self.enemy)
    }

    /// The same position in words of another width.
    #[inline(always)]
    pub(crate) fn cast<V: Word>(self) -> Raw<V> {
        Raw {
            own: V::splat(self.own.into()),
            enemy: V::splat(self.enemy.into()),
            kings: V::splat(self.kings.into()),
            turn: self.turn,
        }
    }
}

impl Raw {
    /// The kings' squares.
    #[inline(always)]
    pub(crate) fn crowned(&self, board: Board) -> u64 {
        match board {
            Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => self.kings & board.all_bits(),
            Board::Morris => 0,
        }
    }

    #[inline(always)]
    pub(crate) fn remembers(&self, board: Board) -> bool {
        match board {
            Board::Draughts8 | Board::Draughts8Mirrored => false,
            Board::Draughts10 => KING_STEPS.is_set(self.own | self.enemy),
            Board::Morris => self.kings != 0,
        }
    }

    #[inline(always)]
    pub(crate) fn memory(&self, board: Board, color: Color) -> Memory {
        let side = self.side(color);
        match board {
            Board::Draughts8 | Board::Draughts8Mirrored => Memory::NONE,
            Board::Draughts10 => {
                Memory::of_king_steps(STEPPING_KING.get(side) as u32, KING_STEPS.get(side) as u8)
            }
            Board::Morris => Memory((self.kings >> (16 * color as u32)) as u16),
        }
    }

    /// The same pieces with White's and Black's memory, which must be the board's kind.
    #[inline(always)]
    pub(crate) fn with_memories(self, board: Board, memories: [Memory; 2]) -> Self {
        match board {
            Board::Draughts8 | Board::Draughts8Mirrored => self,
            Board::Draughts10 => {
                let side = |color: Color| {
                    let (king, steps) = memories[color as usize].king_steps().unwrap_or_default();
                    self.side(color) & Ten::ALL
                        | STEPPING_KING.with(king.into())
                        | KING_STEPS.with(steps.into())
                };
                Self { own: side(self.turn), enemy: side(!self.turn), ..self }
            }
            Board::Morris => {
                Self { kings: u64::from(memories[0].0) | u64::from(memories[1].0) << 16, ..self }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn transform(self, board: Board, symmetry: Symmetry) -> Self {
        let image = Self {
            own: symmetry.bits(board, self.own),
            enemy: symmetry.bits(board, self.enemy),
            kings: symmetry.bits(board, self.crowned(board)),
            turn: if symmetry.swaps_colors() { !self.turn } else { self.turn },
        };
        if self.remembers(board) {
            image.with_memories(board, self.transform_memories(board, symmetry))
        } else {
            image
        }
    }

    #[cold]
    fn transform_memories(self, board: Board, symmetry: Symmetry) -> [Memory; 2] {
        Color::ALL.map(|color| {
            let (memory, image) =
                (self.memory(board, if symmetry.swaps_colors() { !color } else { color }), |bit| {
                    symmetry.bit(board, bit)
                });
            match board {
                Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => memory
                    .king_steps()
                    .map(|(king, steps)| Memory::of_king_steps(image(king) % u64::BITS, steps)),
                Board::Morris => {
                    memory.barred_slide().map(|(from, to)| Memory::of_barred_slide(image(from), image(to)))
                }
            }
            .unwrap_or_default()
        })
    }

    /// The image with White to move that has the least packed number.
    #[inline(always)]
    pub(crate) fn canonical(self, board: Board) -> Self {
        match board {
            Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => match self.turn {
                Color::White => self,
                Color::Black => self.transform(board, Symmetry::COLOR_SWAP),
            },
            Board::Morris if self.remembers(board) => self.least_image(board),
            Board::Morris => {
                let sides = rings::least_image(self.own | self.enemy << 32);
                Self { own: (sides as u32).into(), enemy: sides >> 32, kings: 0, turn: Color::White }
            }
        }
    }

    #[cold]
    fn least_image(self, board: Board) -> Self {
        let images = Symmetry::all(board).map(|symmetry| self.transform(board, symmetry));
        let as_packed = |image: &Self| (image.kings, image.enemy, image.own);
        images.filter(|image| image.turn == Color::White).min_by_key(as_packed).unwrap_or(self)
    }
}
