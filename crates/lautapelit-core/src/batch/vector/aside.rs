//! The few positions of some variants that the kernels leave to the scalar generator. They are blanked while the
//! kernels run, so variants that have none pay nothing for them.

use alloc::vec::Vec;
use core::ops::Range;

use super::queue::CAPACITY;
use crate::batch::positions::Positions;
use crate::batch::row::Row;
use crate::batch::storage::Storage;
use crate::board::layout::chequered::{Eight, Layout, Ten};
use crate::cpu::bits::Word;
use crate::cpu::lanes::{Kernel, Lanes, Vectors};
use crate::generator::raw::Raw;
use crate::morris::scan as morris;
use crate::rules::variant::Family;
use crate::{Backend, Board, DraughtsRules, MorrisRules, Removals, Variant};

#[derive(Default)]
pub struct Aside {
    /// Each is one row.
    rows: Vec<Range<usize>>,
    positions: Vec<Raw>,
}

impl Aside {
    /// `picks` tells whether the task picks a move by its index.
    #[inline]
    pub const fn is_needed(variant: Variant, picks: bool) -> bool {
        variant.has_memory()
            || match variant.family() {
                Family::Draughts(rules) => !rules.must_capture() && picks,
                Family::Morris(rules) => matches!(rules.removals(), Removals::Each),
            }
    }

    /// The same for a type of position, whose only variant is `fixed` if it has just one.
    pub const fn may_be_needed(fixed: Option<Variant>, picks: bool) -> bool {
        !matches!(fixed, Some(variant) if !Self::is_needed(variant, picks))
    }

    /// Finds the positions of a task that the kernels cannot do, and leaves them with no piece to move.
    #[inline]
    pub fn take(
        &mut self,
        backend: Backend,
        variant: Variant,
        storage: &mut Storage,
        rows: Range<usize>,
        picks: bool,
    ) {
        self.rows.clear();
        backend.run(Search { variant, storage, rows, picks, found: &mut self.rows });
        self.positions.clear();
        for row in &self.rows {
            let position = storage.get(row.start);
            self.positions.push(position);
            storage.replace(row.start, Raw { own: 0, ..position });
        }
    }

    /// Restores them, and returns their rows.
    pub fn put_back(&self, storage: &mut Storage) -> &[Range<usize>] {
        self.rows
            .iter()
            .zip(&self.positions)
            .for_each(|(row, &position)| storage.replace(row.start, position));
        &self.rows
    }
}

struct Search<'a> {
    variant: Variant,
    storage: &'a Storage,
    rows: Range<usize>,
    /// Whether the task picks a move by its index.
    picks: bool,
    found: &'a mut Vec<Range<usize>>,
}

impl Kernel for Search<'_> {
    #[inline(always)]
    fn run<V: Vectors>(self) {
        let (variant, storage, picks) = (self.variant, self.storage, self.picks);
        match variant.board() {
            Board::Draughts8 | Board::Draughts8Mirrored => self.find(
                &storage.narrow,
                #[inline(always)]
                |row| in_draughts::<Eight, V::Narrow>(variant.as_draughts(), row, picks),
            ),
            Board::Draughts10 => self.find(
                &storage.wide,
                #[inline(always)]
                |row| in_draughts::<Ten, V::Wide>(variant.as_draughts(), row, picks),
            ),
            Board::Morris => self.find(
                &storage.narrow,
                #[inline(always)]
                |row| in_morris::<V::Narrow>(variant.as_morris(), row),
            ),
        }
    }
}

impl Search<'_> {
    #[inline(always)]
    fn find<V: Lanes>(self, positions: &Positions<V::Word>, is_irregular: impl Fn(Row<V>) -> V) {
        for start in self.rows.clone().step_by(CAPACITY) {
            let chunk = positions.chunk(start..self.rows.end.min(start + CAPACITY));
            for first in chunk.vectors::<V>() {
                let position = chunk.load::<V>(first);
                for lane in (is_irregular(position).occupied() & position.own.occupied()).indexes() {
                    let row = start + first + lane as usize;
                    self.found.push(row..row + 1);
                }
            }
        }
    }
}

/// Not empty where a king's steps are counted or may come to be, or where a move is picked among steps and captures.
#[inline(always)]
fn in_draughts<L: Layout, V: Lanes>(rules: DraughtsRules, position: Row<V>, picks: bool) -> V {
    let mut irregular = V::splat(0);
    if rules.king_step_limit().is_some() {
        irregular = (position.own & position.kings) | ((position.own | position.enemy) & V::splat(!L::ALL));
    }
    if picks && !rules.must_capture() {
        let scan = position.scan::<L>(rules);
        irregular = irregular | scan.jumpers() | scan.victims_of_kings();
    }
    irregular
}

/// Not empty where a move may remove several men, or where a return is barred or may come to be.
#[inline(always)]
fn in_morris<V: Lanes>(rules: MorrisRules, position: Row<V>) -> V {
    let scan = morris::Scan::new(rules, position.own, position.enemy);
    if !rules.bars_return() {
        return scan.multiple_removals();
    }
    let [a, b, c, d] = morris::Scan { men: scan.men & scan.lines.any(), ..scan }.slides();
    scan.multiple_removals() | position.kings | a.closing | b.closing | c.closing | d.closing
}
