//! How the games look to the caller: which action and which cell each bit is.

use super::episode::Pending;
use crate::cpu::prefetch;
use crate::cpu::spread::{ByteKernel, CellMap, Spread};
use crate::learning::{Layer, each_plane};
use crate::{Backend, Board, Color, Episode, Plane, Symmetry};

/// How far ahead the planes' memory is asked for, in bytes. It is slower than all the rest.
const AHEAD: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct View {
    board: Board,
    pub backend: Backend,
    pub is_movers: bool,
    /// When White is to move, and when Black is.
    sides: [Side; 2],
}

#[derive(Clone, Debug)]
struct Side {
    bits_by_action: [Option<u8>; 64],
    actions_by_bit: [u8; 64],
    mask: CellMap,
    plane: CellMap,
}

impl Side {
    fn new(board: Board, symmetry: Symmetry) -> Self {
        // By action, each square as the caller sees it and its real bit.
        let squares = (0..).map_while(|action| {
            let shown = board.square_at(action)?;
            Some((shown, symmetry.inverse().bit(board, board.bit_of(shown)?)))
        });
        let mut bits = squares.clone().map(|(_, bit)| bit as u8);
        let mut actions_by_bit = [0; 64];
        bits.clone().zip(0..).for_each(|(bit, action)| actions_by_bit[usize::from(bit)] = action);
        Self {
            actions_by_bit,
            bits_by_action: core::array::from_fn(|_| bits.next()),
            mask: CellMap::new(squares.clone().map(|(_, bit)| bit).zip(0..)),
            plane: CellMap::new(squares.map(|(shown, bit)| (bit, board.cell_of(shown)))),
        }
    }
}

impl View {
    pub fn new(board: Board, backend: Backend, is_movers: bool) -> Self {
        let for_black = if is_movers { Symmetry::COLOR_SWAP } else { Symmetry::IDENTITY };
        let sides = [Symmetry::IDENTITY, for_black].map(|symmetry| Side::new(board, symmetry));
        Self { board, backend, is_movers, sides }
    }

    #[inline]
    pub fn bit_of(&self, turn: Color, action: usize) -> Option<u8> {
        *self.sides[turn as usize].bits_by_action.get(action)?
    }

    #[inline]
    pub fn action_of(&self, turn: Color, bit: u32) -> usize {
        self.sides[turn as usize].actions_by_bit[bit as usize % 64].into()
    }

    /// `masks` has room for just these games.
    pub fn write_masks<T: From<bool>>(&self, pending: &[Pending], masks: &mut [T]) {
        self.backend.run_on_bytes(Masks { view: self, pending, masks });
    }

    /// `planes` has room for just these episodes.
    pub fn write_planes<T: From<u8>>(&self, episodes: &[Episode], planes: &mut [T]) {
        self.backend.run_on_bytes(Planes { view: self, episodes, planes });
    }
}

struct Masks<'a, T> {
    view: &'a View,
    pending: &'a [Pending],
    masks: &'a mut [T],
}

impl<T: From<bool>> ByteKernel for Masks<'_, T> {
    #[inline(always)]
    fn run<S: Spread>(self) {
        match self.view.board {
            Board::Draughts8 | Board::Draughts8Mirrored => {
                self.write::<S, { Board::Draughts8.action_count() }>()
            }
            Board::Draughts10 => self.write::<S, { Board::Draughts10.action_count() }>(),
            Board::Morris => self.write::<S, { Board::Morris.action_count() }>(),
        }
    }
}

impl<T: From<bool>> Masks<'_, T> {
    #[inline(always)]
    fn write<S: Spread, const ACTIONS: usize>(self) {
        for (pending, mask) in self.pending.iter().zip(self.masks.as_chunks_mut::<ACTIONS>().0) {
            let map = &self.view.sides[pending.turn as usize].mask;
            S::spread(pending.next, map, mask, |byte| (byte & 1 != 0).into());
        }
    }
}

struct Planes<'a, T> {
    view: &'a View,
    episodes: &'a [Episode],
    planes: &'a mut [T],
}

impl<T: From<u8>> ByteKernel for Planes<'_, T> {
    #[inline(always)]
    fn run<S: Spread>(self) {
        match self.view.board {
            Board::Draughts8 | Board::Draughts8Mirrored => self.write::<S, { 8 * 8 }>(),
            Board::Draughts10 => self.write::<S, { 10 * 10 }>(),
            Board::Morris => self.write::<S, { 7 * 7 }>(),
        }
    }
}

impl<T: From<u8>> Planes<'_, T> {
    #[inline(always)]
    fn write<S: Spread, const CELLS: usize>(self) {
        let games = self.planes.as_chunks_mut::<CELLS>().0.as_chunks_mut::<{ Plane::ALL.len() }>().0;
        for (episode, planes) in self.episodes.iter().zip(games) {
            let map = &self.view.sides[episode.turn() as usize].plane;
            each_plane(
                &episode.position,
                episode.open,
                #[inline(always)]
                |plane, layer| {
                    let cells = &mut planes[plane as usize];
                    for line in (0..size_of_val(cells)).step_by(64) {
                        prefetch(cells.as_ptr().cast::<u8>().wrapping_add(AHEAD + line));
                    }
                    match layer {
                        Layer::Marks(bits) => S::spread(bits, map, cells, T::from),
                        Layer::Count(bit, count) => {
                            S::spread(1 << (bit % 64), map, cells, |one| (one * count).into())
                        }
                        Layer::Everywhere(value) => {
                            let is_hidden = self.view.is_movers && plane == Plane::BlackToMove;
                            let value = if is_hidden { 0 } else { value };
                            cells.fill_with(|| value.into());
                        }
                    }
                },
            );
        }
    }
}
