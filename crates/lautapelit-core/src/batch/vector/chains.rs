//! The positions of a chunk that have capture chains: turning the ends of their trails into counts and moves.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::scan_of;
use super::trails::{Tag, Trails};
use crate::batch::rows::Positions;
use crate::bits::{Bits, Word};
use crate::cpu::lanes::Lanes;
use crate::draughts::captures::Tally;
use crate::draughts::chain::Merit;
use crate::draughts::layout::Layout;
use crate::raw::Internal;
use crate::rules::House;
use crate::{CapturePriority, DraughtsPosition, DraughtsRules, Move, Position, Variant};

/// The positions that are handled together: enough to fill vectors with their few chains, and to stay in cache.
pub const CHUNK: usize = 1 << Tag::<u32>::INDEX_BITS;

const NO_END: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct Chains<L: Layout> {
    /// Their tags have their place in the chunk where a parent's index would be.
    positions: Positions<L::Word>,
    unsorted: Positions<L::Word>,
    short_counts: Vec<u32>,
    trails: Trails<L::Word>,
    tallies: Vec<Tally>,
    /// For each position its last end, and for each end the one before it of the same position.
    last_ends: Vec<u32>,
    earlier_ends: Vec<u32>,
    moves: Vec<Move>,
}

impl<L: Layout> Chains<L> {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.positions.truncate(0);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.positions.len() == 0
    }

    /// Keeps the rows in which `which` has a one. `place` is that of the first lane in the chunk.
    #[inline(always)]
    pub fn set_aside<V: Lanes<Word = L::Word>>(
        &mut self,
        which: V,
        [own, enemy, tags, kings]: [V; 4],
        place: usize,
    ) {
        let tags = V::counting_from(place).shift_up(1) | (tags & V::splat(1));
        self.positions.push(which, [own, enemy, tags, kings]);
    }

    /// Sets the counts of the positions that have only short chains of men, and drops those positions.
    #[inline(always)]
    pub fn count_short<V: Lanes<Word = L::Word>>(&mut self, rules: DraughtsRules, counts: &mut [u32]) {
        core::mem::swap(&mut self.positions, &mut self.unsorted);
        self.clear();
        let len = self.unsorted.len();
        self.short_counts.resize(CHUNK + V::LANES, 0);
        for row in (0..len).step_by(V::LANES) {
            let position = self.unsorted.load::<V>(row, len);
            let scan = scan_of::<L, V>(rules, position);
            let short = scan.short_chains();
            let doubts = short.doubts | scan.victims_of_kings();
            self.positions.push(doubts, position);
            (short.count & doubts.is_empty()).store_narrow(&mut self.short_counts[row..]);
        }
        for (place, &count) in self.unsorted.parents(0..len).zip(&self.short_counts) {
            counts[place] = count;
        }
    }

    #[inline(always)]
    pub fn follow<V: Lanes<Word = L::Word>>(&mut self, rules: DraughtsRules) {
        self.trails.follow::<L, V>(rules, &self.positions);
    }

    /// Sets the counts of these positions, which are zero, among those of the chunk.
    #[inline(always)]
    pub fn count(&mut self, variant: Variant, counts: &mut [u32]) {
        let (ends, priority) = (&self.trails.ends, variant.as_draughts().capture_priority());
        let (landings, tags) = (ends.column(0, 0..ends.len()), ends.column(1, 0..ends.len()));
        // Where nothing is ranked and no ring fits, ends only have to be added up.
        let plain = if priority == CapturePriority::Free { self.trails.short_ends } else { 0 };
        for (at, &tag) in landings[..plain].iter().zip(tags) {
            counts[self.positions.parent(Tag(tag).index())] += at.count();
        }
        let mut abandoned = self.trails.abandoned().peekable();
        if plain == ends.len() && abandoned.peek().is_none() {
            return;
        }
        self.tallies.clear();
        self.tallies.resize(self.positions.len(), Tally::default());
        for end in plain..ends.len() {
            let merit = self.merit(end);
            self.tallies[Tag(tags[end]).index()].add(merit, priority, landings[end].count());
        }
        for index in abandoned {
            self.tallies[index] = Tally::UNSURE;
        }
        for (index, tally) in self.tallies.iter().enumerate() {
            let count = &mut counts[self.positions.parent(index)];
            *count = match tally.sure_count() {
                Some(moves) => *count + moves,
                None => self.position(variant, index).count_moves() as u32,
            };
        }
    }

    /// Calls `visit` with each position's place in the chunk, the position, and its moves in any order.
    #[inline(always)]
    pub fn list(
        &mut self,
        variant: Variant,
        mut visit: impl FnMut(usize, DraughtsPosition<House<L>>, &mut [Move]),
    ) {
        self.link_ends();
        let mut moves = core::mem::take(&mut self.moves);
        for index in 0..self.positions.len() {
            let position = self.position(variant, index);
            moves.clear();
            match self.last_ends[index] {
                NO_END => list_one_by_one(position, &mut moves),
                last => self.list_ends(position, last, &mut moves),
            }
            visit(self.positions.parent(index), position, &mut moves);
        }
        self.moves = moves;
    }

    /// Positions whose trails were given up are left with no end.
    #[inline(always)]
    fn link_ends(&mut self) {
        self.last_ends.clear();
        self.last_ends.resize(self.positions.len(), NO_END);
        self.earlier_ends.clear();
        let tags = self.trails.ends.column(1, 0..self.trails.ends.len()).iter().zip(0..);
        self.earlier_ends
            .extend(tags.map(|(&tag, end)| core::mem::replace(&mut self.last_ends[Tag(tag).index()], end)));
        for index in self.trails.abandoned() {
            self.last_ends[index] = NO_END;
        }
    }

    #[inline(always)]
    fn list_ends(&self, position: DraughtsPosition<House<L>>, last: u32, moves: &mut Vec<Move>) {
        let (variant, raw) = (position.variant(), position.raw());
        let (priority, crowning_row) =
            (variant.as_draughts().capture_priority(), L::CROWNING_ROWS[raw.turn as usize]);
        let (mut end, mut best) = (last, Merit::default());
        while end != NO_END {
            let [at, tag, prey, free] = self.trails.ends.row(end as usize);
            let (at, prey, free): (u64, u64, u64) = (at.into(), prey.into(), free.into());
            let (tag, captured) = (Tag(tag), raw.enemy & L::INNER & !prey);
            let rank = tag.merit(captured.count()).under(priority);
            if rank > best {
                best = rank;
                moves.clear();
            }
            if rank == best {
                let (from, crowns) = (
                    (free & raw.own).lowest_index(),
                    !tag.was_king() & (tag.is_king_now() | (at & crowning_row).any()),
                );
                for to in at.indexes() {
                    moves.push(Move::new(variant.board(), from, to, captured, crowns));
                }
            }
            end = self.earlier_ends[end as usize];
        }
        if last as usize >= self.trails.short_ends {
            moves.sort_unstable();
            moves.dedup();
        }
    }

    #[inline(always)]
    fn merit(&self, end: usize) -> Merit {
        let [_, tag, prey, _] = self.trails.ends.row(end);
        let [_, enemy, ..] = self.positions.row(Tag(tag).index());
        Tag(tag).merit((enemy & Bits::splat(L::INNER) & !prey).count())
    }

    #[inline(always)]
    fn position(&self, variant: Variant, index: usize) -> DraughtsPosition<House<L>> {
        DraughtsPosition::from_raw(variant, self.positions.get(index))
    }
}

#[cold]
fn list_one_by_one(position: impl Position, moves: &mut Vec<Move>) {
    let _ = position.visit_moves(|m| {
        moves.push(m);
        ControlFlow::<()>::Continue(())
    });
}
