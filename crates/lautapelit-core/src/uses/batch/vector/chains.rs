//! The positions of a chunk that have capture chains: turning the ends of their trails into counts and moves.
//! Each job is a flat pass over all the ends, since a loop for each position would be mispredicted.

use alloc::vec::Vec;

use super::scan_of;
use super::trails::{Tag, Trails};
use crate::games::draughts::chain::CaptureValue;
use crate::games::draughts::position::DraughtsPosition;
use crate::games::generator::Generator;
use crate::games::rule_source::House;
use crate::ground::bits::{Bits, Word};
use crate::ground::cpu::lanes::Lanes;
use crate::ground::layout::chequered::Layout;
use crate::position::Position;
use crate::uses::batch::rows::{Positions, row_of};
use crate::uses::batch::task::chosen;
use crate::vocabulary::moves::Move;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::variant::draughts_rules::{CapturePriority, DraughtsRules};

/// The positions that are handled together: enough to fill vectors with their few chains, and to stay in cache.
pub const CHUNK: usize = 1 << Tag::<u32>::INDEX_BITS;

#[derive(Clone, Default)]
pub struct Chains<L: Layout> {
    /// Their tags have their place in the chunk where a parent's index would be.
    positions: Positions<L::Word>,
    spare_positions: Positions<L::Word>,
    trails: Trails<L::Word>,
    /// The indexes of the positions whose trails were given up, and which the scalar search takes.
    abandoned: Vec<usize>,
    // The rest is working memory for single passes.
    numbers: Vec<u32>,
    ranks: Vec<CaptureValue>,
    best_ranks: Vec<CaptureValue>,
    long_ends: Vec<(usize, L::Word, L::Word, usize)>,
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
        core::mem::swap(&mut self.positions, &mut self.spare_positions);
        self.clear();
        let len = self.spare_positions.len();
        self.numbers.resize(self.numbers.len().max(len + V::LANES), 0);
        for row in (0..len).step_by(V::LANES) {
            let position = self.spare_positions.load::<V>(row, len);
            let scan = scan_of::<L, V>(rules, position);
            let short = scan.short_chains();
            let needs_search = short.needs_search | scan.victims_of_kings();
            self.positions.push(needs_search, position);
            (short.count & needs_search.is_empty()).store_narrow(&mut self.numbers[row..]);
        }
        for (place, &count) in self.spare_positions.parents().zip(&self.numbers) {
            counts[place] = count;
        }
    }

    /// Finds the ends of the trails, and leaves each with just the landings that are legal moves of their own.
    #[inline(always)]
    pub fn follow<V: Lanes<Word = L::Word>>(&mut self, rules: DraughtsRules) {
        self.trails.follow::<L, V>(rules, &self.positions);
        self.abandoned.clear();
        if self.trails.gave_up() {
            self.drop_abandoned();
        }
        if rules.capture_priority() != CapturePriority::Free {
            self.drop_outranked(rules.capture_priority());
        }
        if self.trails.ends.len() > self.trails.short_ends + 1 {
            self.merge_rings();
        }
    }

    #[cold]
    fn drop_abandoned(&mut self) {
        self.abandoned.extend(self.trails.unfinished());
        self.abandoned.sort_unstable();
        self.abandoned.dedup();
        let [landings, tags, ..] = self.trails.ends.columns_mut();
        for (at, &mut tag) in landings.iter_mut().zip(tags) {
            *at = *at & Word::when(self.abandoned.binary_search(&Tag(tag).index()).is_err());
        }
    }

    #[inline(always)]
    fn drop_outranked(&mut self, priority: CapturePriority) {
        let ([landings, tags, jumpable, _], [_, enemies, ..]) =
            (self.trails.ends.columns_mut(), self.positions.columns());
        self.best_ranks.clear();
        self.best_ranks.resize(enemies.len(), CaptureValue::default());
        self.ranks.resize(self.ranks.len().max(tags.len()), CaptureValue::default());
        let (best, ranks) = (&mut self.best_ranks[..], &mut self.ranks[..]);
        for ((&tag, &jumpable), rank) in tags.iter().zip(&*jumpable).zip(&mut *ranks) {
            let index = Tag(tag).index();
            *rank =
                Tag(tag).value((enemies[index] & Bits::splat(L::INNER) & !jumpable).count()).under(priority);
            best[index] = best[index].max(*rank);
        }
        for ((at, &tag), rank) in landings.iter_mut().zip(&*tags).zip(ranks) {
            *at = *at & Word::when(*rank == best[Tag(tag).index()]);
        }
    }

    /// Of the paths of one piece that take the same pieces, only the first to end on a square keeps it.
    fn merge_rings(&mut self) {
        let [landings, tags, jumpable, free] = self.trails.ends.columns_mut();
        let long = (self.trails.short_ends..tags.len()).filter(|&end| landings[end].any());
        self.long_ends.clear();
        self.long_ends.extend(long.map(|end| (Tag(tags[end]).index(), free[end], jumpable[end], end)));
        self.long_ends.sort_unstable();
        for alike in self.long_ends.chunk_by(|a, b| (a.0, a.1, a.2) == (b.0, b.1, b.2)) {
            let mut taken = L::Word::default();
            for &(.., end) in alike {
                (landings[end], taken) = (landings[end] & !taken, landings[end] | taken);
            }
        }
    }

    /// Sets the counts of these positions, which are zero, among those of the chunk.
    #[inline(always)]
    pub fn count(&self, variant: Variant, counts: &mut [u32]) {
        let [landings, tags, ..] = self.trails.ends.columns();
        for (at, &tag) in landings.iter().zip(tags) {
            counts[self.positions.parent(Tag(tag).index())] += at.count();
        }
        for &index in &self.abandoned {
            // Listed, so that `step` finds as many even in a position that unchecked play has spoilt.
            counts[self.positions.parent(index)] = self.position(variant, index).legal_moves().count() as u32;
        }
    }

    /// Adds these positions' successors. `start` is the index of the chunk's first position.
    #[inline(always)]
    pub fn expand(&self, variant: Variant, start: usize, into: &mut Positions<L::Word>) {
        self.for_each_move(
            variant,
            #[inline(always)]
            |index, position, m| {
                into.push_row(row_of(position.play_unchecked(m).raw(), start + self.positions.parent(index)));
            },
        );
    }

    /// Plays each position's chosen move, once it has been counted. The slices are the chunk's.
    #[inline(always)]
    pub fn step(
        &mut self,
        variant: Variant,
        choices: &[u32],
        counts: &[u32],
        mut set: impl FnMut(usize, [L::Word; 4]),
    ) {
        // The moves are gathered position by position, each number being where the next of its moves goes.
        let (mut next, mut moves, mut total) =
            (core::mem::take(&mut self.numbers), core::mem::take(&mut self.moves), 0);
        let places = || self.positions.parents();
        next.resize(next.len().max(self.positions.len()), 0);
        for (next, place) in next.iter_mut().zip(places()) {
            (*next, total) = (total, total + counts[place]);
        }
        moves.resize(moves.len().max(total as usize), Move::BLANK);
        self.for_each_move(
            variant,
            #[inline(always)]
            |index, _, m| {
                moves[next[index] as usize] = m;
                next[index] += 1;
            },
        );
        for ((index, place), &end) in places().enumerate().zip(&next) {
            let moves = &mut moves[(end - counts[place]) as usize..end as usize];
            if let Some(m) = nth_lowest(moves, chosen(choices[place], counts[place])) {
                set(place, row_of(self.position(variant, index).play_unchecked(m).raw(), 0));
            }
        }
        (self.numbers, self.moves) = (next, moves);
    }

    /// Calls `visit` with each legal move, after the index of its position and the position.
    #[inline(always)]
    fn for_each_move(
        &self,
        variant: Variant,
        mut visit: impl FnMut(usize, DraughtsPosition<House<L>>, Move),
    ) {
        let [landings, tags, jumpable, free] = self.trails.ends.columns();
        for (((&at, &tag), &jumpable), &free) in landings.iter().zip(tags).zip(jumpable).zip(free) {
            let (tag, position) = (Tag(tag), self.position(variant, Tag(tag).index()));
            let raw = position.raw();
            let (from, captured) =
                ((raw.own & free.into()).lowest_index(), raw.enemy & L::INNER & !jumpable.into());
            let on_last_row = (L::CROWNING_ROWS[raw.turn as usize] & at.into()).any();
            let crowns = !tag.was_king() & (tag.is_king_now() | on_last_row);
            for to in at.indexes() {
                visit(tag.index(), position, Move::new(variant.board(), from, to, captured, crowns));
            }
        }
        for &index in &self.abandoned {
            let position = self.position(variant, index);
            position.legal_moves().for_each(|m| visit(index, position, m));
        }
    }

    #[inline(always)]
    fn position(&self, variant: Variant, index: usize) -> DraughtsPosition<House<L>> {
        DraughtsPosition::from_raw(variant, self.positions.get(index))
    }
}

#[inline(always)]
fn nth_lowest(moves: &mut [Move], n: usize) -> Option<Move> {
    // One or two moves, the usual case, take no further branch.
    if moves.len() <= 2 {
        let (first, last) = (*moves.first()?, *moves.last()?);
        return Some(core::hint::select_unpredictable((first < last) == (n == 0), first, last));
    }
    moves.sort_unstable();
    moves.get(n).copied()
}
