//! Where a capture or a crowning leads, in the tables of smaller classes.

use lautapelit_core::{Material, Variant};

use crate::code::{self, Code};
use crate::layout::draughts::Layout;
use crate::retrograde::cells::View;
use crate::retrograde::subtables::Subtables;

/// What a capture or a crowning can leave of some material. The other side is then to move.
pub fn classes(material: Material) -> impl Iterator<Item = Material> {
    let ([kings, enemy_kings], [men, enemy_men]) = (material.kings(), material.men());
    let left = (0..=enemy_kings).flat_map(move |kings| (0..=enemy_men).map(move |men| (kings, men)));
    let after = left.flat_map(move |(enemy_kings, enemy_men)| {
        let after =
            move |crowned| Material::draughts([enemy_kings, kings + crowned], [enemy_men, men - crowned]);
        (0..=men.min(1)).map(after)
    });
    after.filter(move |&after| after != material.swapped())
}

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
pub struct Remains {
    /// The row's number plus one, and the bitboard of what was taken.
    key: (u32, u64),
    /// Without a crowning.
    target: usize,
    column: usize,
}

pub type Memo = [Remains; 64];

pub struct Exits<'a> {
    /// `None` where the exit ends the game.
    targets: Vec<Option<Target<'a>>>,
    /// The code of such an end.
    pub over: Code,
}

/// The place of a target, by the pieces that the waiting side has left.
const fn target(kings: u32, men: u32, crowns: bool) -> usize {
    (kings as usize * 8 + men as usize) * 2 + crowns as usize
}

impl<'a> Exits<'a> {
    pub fn new(variant: Variant, material: Material, subtables: &'a Subtables) -> Self {
        let mut targets = vec![None; target(8, 0, false)];
        for after in classes(material) {
            let (layout, crowns) = (Layout::new(variant.board(), after), after.men()[1] < material.men()[0]);
            targets[target(after.kings()[0].into(), after.men()[0].into(), crowns)] =
                subtables.get(after).map(|cells| Target { layout, codes: cells.view() });
        }
        Self { targets, over: code::over(variant) }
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
        let remains = &mut memo[(taken.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize];
        if remains.key != (row + 1, taken) {
            let target = target((black & kings).count_ones(), (black & !kings).count_ones(), false);
            // Black is numbered alike whether or not White has crowned a man.
            let class = self.targets[target].as_ref().or(self.targets[target + 1].as_ref());
            let rank =
                |Target { layout, .. }: &Target| layout.mover.rank(&layout.numberings[1], black, kings);
            *remains = Remains { key: (row + 1, taken), target, column: class.map_or(0, rank) };
        }
        let target = remains.target + usize::from(crowns);
        let slot = match &self.targets[target] {
            Some(Target { layout, .. }) => {
                layout.waiter.rank(&layout.numberings[0], white, kings) * layout.shape.columns
                    + remains.column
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
