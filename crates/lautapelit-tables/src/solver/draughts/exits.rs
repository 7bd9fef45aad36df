//! Where a capture or a crowning leads, in the tables of smaller classes.

use lautapelit_core::{Color, Material, Variant};

use super::arrangements::Translator;
use super::class::Change;
use crate::code::{self, Code};
use crate::layout::draughts::Layout;
use crate::solver::cells::View;
use crate::solver::subtables::Subtables;

/// A class after an exit.
#[derive(Clone, Copy)]
struct Target<'a> {
    layout: Layout,
    codes: View<'a>,
}

/// A position in one of those classes.
#[derive(Clone, Copy)]
pub struct Address {
    target: usize,
    slot: usize,
}

/// What a capture leaves of one row's waiting side. Many captures of a row take the same pieces.
#[derive(Clone, Copy, Default)]
struct Remains {
    /// The row's number plus one, and the bitboard of what was taken.
    key: (u32, u64),
    /// Without a crowning.
    target: usize,
    column: usize,
}

pub struct Memo([Remains; 64]);

impl Memo {
    pub fn new() -> Self {
        Self([Remains::default(); 64])
    }
}

pub struct Exits<'a> {
    /// `None` where the exit ends the game.
    targets: Vec<Option<Target<'a>>>,
    /// The code of such an end.
    pub over: Code,
    white: Translator,
    black: Translator,
}

const fn target(kings_taken: u32, men_taken: u32, crowns: bool) -> usize {
    (kings_taken as usize * 8 + men_taken as usize) * 2 + crowns as usize
}

impl<'a> Exits<'a> {
    pub fn new(variant: Variant, material: Material, subtables: &'a Subtables) -> Self {
        let board = variant.board();
        let mut targets = vec![None; target(8, 0, false)];
        for change in Change::all(material) {
            let after = change.apply(material);
            targets[target(change.kings_taken.into(), change.men_taken.into(), change.crowns)] = subtables
                .get(after)
                .map(|cells| Target { layout: Layout::new(board, after), codes: cells.view() });
        }
        Self {
            targets,
            over: code::over(variant),
            white: Translator::new(board, Color::White),
            black: Translator::new(board, Color::Black),
        }
    }

    /// Where a move by White in a row leads, from the bitboards before and after it. It is `None` for a quiet move.
    #[inline(always)]
    pub fn address(
        &self,
        before: [u64; 3],
        [white, black, kings]: [u64; 3],
        row: u32,
        memo: &mut Memo,
    ) -> Option<Address> {
        let (taken, crowns) =
            (before[1] ^ black, (white & kings).count_ones() > (before[0] & before[2]).count_ones());
        if taken == 0 && !crowns {
            return None;
        }
        let remains = &mut memo.0[(taken.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize];
        if remains.key != (row + 1, taken) {
            let target = target((taken & before[2]).count_ones(), (taken & !before[2]).count_ones(), false);
            // Black is numbered alike whether or not White has crowned a man.
            let class = self.targets[target].as_ref().or(self.targets[target + 1].as_ref());
            let column = class.map_or(0, |class| self.black.rank(class.layout.mover, black, kings));
            *remains = Remains { key: (row + 1, taken), target, column };
        }
        let target = remains.target + usize::from(crowns);
        let slot = match &self.targets[target] {
            Some(Target { layout, .. }) => {
                self.white.rank(layout.waiter, white, kings) * layout.shape.columns + remains.column
            }
            None => 0,
        };
        Some(Address { target, slot })
    }

    #[inline(always)]
    pub fn code(&self, address: Address) -> Code {
        self.targets[address.target].as_ref().map_or(self.over, |target| target.codes.get(address.slot))
    }
}
