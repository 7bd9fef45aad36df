//! Following many capture chains at once, breadth first. A lane is no longer a position but a trail: one
//! piece, part of the way through one path. Each round makes one more jump on every trail.

use core::ops::Range;

use super::simple::jump_ends;
use crate::batch::row::{Row, TURN_BITS, tagged_row};
use crate::batch::vector::loops::{for_each_bit, for_each_bit_of_pair};
use crate::batch::vector::queue::{CAPACITY, Column, Queue};
use crate::board::direction::{Lines, each_direction};
use crate::board::layout::chequered::{Layout, by_axis, union};
use crate::cpu::bit_field::BitField;
use crate::cpu::bits::Word;
use crate::cpu::lanes::Lanes;
use crate::draughts::GameRules;
use crate::draughts::scan::Field;
use crate::{CapturePriority, DraughtsRules, KingLanding};

#[derive(Clone, Copy, Debug)]
pub struct Trail<B> {
    /// Where the piece may stand. A flying king keeps all its landing squares at once.
    pub at: B,
    /// The position without that piece. One that has been jumped and still blocks is kept among the kings,
    /// and on neither side. The tag has the trail's rank above its row.
    pub rest: Row<B>,
}

impl<B> From<[B; 5]> for Trail<B> {
    #[inline(always)]
    fn from([at, own, enemy, tag, kings]: [B; 5]) -> Self {
        Self { at, rest: Row { own, enemy, tag, kings } }
    }
}

impl<B> From<Trail<B>> for [B; 5] {
    #[inline(always)]
    fn from(Trail { at, rest: Row { own, enemy, tag, kings } }: Trail<B>) -> Self {
        [at, own, enemy, tag, kings]
    }
}

/// The part of a trail's tag that its position's tag has.
const ORIGIN: BitField = BitField::lowest(TURN_BITS + CAPACITY.ilog2());

/// The row of the position that a trail began in.
#[inline(always)]
pub fn row_of<W: Word>(tag: W) -> usize {
    tagged_row(tag) % CAPACITY
}

/// A finished trail has its landing squares among the kings if the piece ends as one.
impl<V: Lanes> Trail<V> {
    /// The rest, tagged as the position was.
    #[inline(always)]
    pub fn origin(&self) -> Row<V> {
        Row { tag: self.rest.tag & V::splat(ORIGIN.mask()), ..self.rest }
    }

    /// The position after ending on `to`.
    #[inline(always)]
    pub fn successor(&self, to: V, tag: V) -> Row<V> {
        let Row { own, enemy, kings, .. } = self.rest;
        Row { own: enemy, enemy: own | to, tag, kings: kings & (own | enemy | to) }
    }
}

/// What a trail adds to its tag as it goes, so that tags compare as the priority ranks the captures.
#[derive(Clone, Copy)]
struct Weights {
    piece: u64,
    by_king: u64,
    king: u64,
    /// For a king taken first. Each later jump has the next lower bit.
    early_king: u64,
}

impl Weights {
    #[inline(always)]
    fn of<L: Layout>(priority: CapturePriority) -> Self {
        let [order, kings, by_king, pieces] = const {
            let most = L::MOST_PIECES;
            let order = ORIGIN.then(most);
            let kings = order.then(most.ilog2() + 1);
            let by_king = kings.then(1);
            let pieces = by_king.then(most.ilog2() + 1);
            assert!(pieces.end() <= L::Word::BITS);
            [order, kings, by_king, pieces]
        };
        if priority.doubles_kings() {
            // The fields that the other priorities use have room for these, from the least weighty.
            let (by_king, piece) = (1 << ORIGIN.end(), 2 << ORIGIN.end());
            return Self { piece: kings.with(1) + piece, by_king, king: kings.with(1), early_king: 0 };
        }
        Self {
            piece: pieces.with(priority.counts_pieces().into()),
            by_king: by_king.with(priority.prefers_king().into()),
            king: kings.with(priority.counts_kings().into()),
            early_king: u64::from(priority.orders_kings()) << (order.end() - 1),
        }
    }
}

pub struct Trails<'a, W> {
    rules: DraughtsRules,
    weights: Weights,
    /// The trails of the next round.
    men: Queue<'a, W, 5>,
    kings: Queue<'a, W, 5>,
    /// The trails that could not go on, shortest first.
    ends: Queue<'a, W, 5>,
}

impl<'a, W: Word> Trails<'a, W> {
    /// The finished trails of some positions, and how many of them are too short to be the same move as another.
    /// There are none if the trails did not fit.
    pub fn follow<R: GameRules<Layout: Layout<Word = W>>, V: Lanes<Word = W>>(
        rules: R,
        positions: &Queue<'_, W, 4>,
        rows: Range<usize>,
        columns: &'a mut [[Column<W>; 5]; 5],
    ) -> Option<(Queue<'a, W, 5>, usize)> {
        inline_into!(V::enable, {
            let rules = rules.draughts();
            let [mut men, mut kings, next_men, next_kings, ends] = columns.each_mut().map(Queue::new);
            let weights = Weights::of::<R::Layout>(rules.capture_priority());
            let mut next = Self { rules, weights, men: next_men, kings: next_kings, ends };
            for row in rows.step_by(V::LANES) {
                next.start::<R::Layout, V>(positions.load(row), &mut kings);
            }
            // Where captures are orthogonal, only men come here, and their shortest ring is a triangle.
            let (mut jumps, mut short, shortest_ring) = (0, 0, rules.shortest_ring().max(3));
            loop {
                for row in men.seal::<V>() {
                    next.advance::<R::Layout, V, false>(men.load(row), jumps);
                }
                for row in kings.seal::<V>() {
                    next.advance::<R::Layout, V, true>(kings.load(row), jumps);
                }
                jumps += 1;
                if jumps <= shortest_ring {
                    short = next.ends.len();
                }
                if kings.overflowed()
                    || next.men.overflowed()
                    || next.kings.overflowed()
                    || next.ends.overflowed()
                {
                    return None;
                }
                if next.men.len() + next.kings.len() == 0 {
                    return Some((next.ends, short));
                }
                (men, kings, next.men, next.kings) = (next.men, next.kings, men, kings);
                next.men.clear();
                next.kings.clear();
            }
        })
    }

    /// Makes the men's first jumps. The kings go to `kings` as they stand.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn start<L: Layout, V: Lanes<Word = W>>(&mut self, position: Row<V>, kings: &mut Queue<'_, W, 5>) {
        let scan = position.scan::<L>(self.rules);
        for_each_bit_of_pair!([along, across], lanes in scan.victims_by_axis() => {
            let ends = jump_ends::<L, V>([along, across]);
            let rest = self.without(Row { own: position.own & !ends, ..position }, along | across, 0);
            self.push_man(lanes, Trail { at: ends & scan.field.free, rest }, scan.field.crowning_row())
        });
        if scan.field.is_orthogonal() {
            for_each_bit_of_pair!([on_file, on_rank], lanes in by_axis(scan.orthogonal_victims()) => {
                let ends = union(each_direction!(way in Lines::Orthogonal => L::shift([on_file, on_rank][way.place() % 2], way, 1)));
                let rest = self.without(Row { own: position.own & !ends, ..position }, on_file | on_rank, 0);
                self.men.push(lanes, Trail { at: ends & scan.field.free, rest })
            });
        }
        let tag = position.tag.add(V::splat(self.weights.by_king));
        for_each_bit!(at, lanes in scan.kings => {
            kings.push(lanes, Trail { at, rest: Row { own: position.own ^ at, kings: position.kings ^ at, tag, ..position } })
        });
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn advance<L: Layout, V: Lanes<Word = W>, const KINGS: bool>(
        &mut self,
        Trail { at, rest }: Trail<V>,
        jumps: u32,
    ) {
        let free = V::splat(L::ALL) & !(rest.own | rest.enemy | rest.kings);
        let field = Field::<L, V>::new(self.rules, free, rest.white());
        let jumpable = field.jumpable(rest.enemy);
        let victims = if KINGS {
            field.victims_of_kings(Lines::Diagonal, at, jumpable)
        } else {
            field.victims_of_men(Lines::Diagonal, at, field.jumpable_by_men(jumpable, rest.kings))
        };
        let mut all_victims = union(victims);
        if !KINGS && field.is_orthogonal() {
            let victims = field.victims_of_men(Lines::Orthogonal, at, jumpable);
            all_victims = all_victims | union(victims);
            for_each_bit!(victim, lanes in union(victims) => {
                let at = union(each_direction!(way in Lines::Orthogonal => L::shift(victim & victims[way.place()], way, 1)));
                self.men.push(lanes, Trail { at, rest: self.without(rest, victim, jumps) })
            });
        }
        if jumps > 0 {
            let kings = rest.kings | if KINGS { at } else { at & field.crowning_row() };
            self.ends.push(at.unless(all_victims).occupied(), Trail { at, rest: Row { kings, ..rest } });
        }
        for_each_bit!(victim, lanes in union(victims) => {
            let (jumped, left) = (each_direction!(way => victim & victims[way.place()]), self.without(rest, victim, jumps));
            if KINGS {
                self.kings.push(lanes, Trail { at: Self::landings(field, jumped, rest.kings, jumpable), rest: left })
            } else {
                let at = union(each_direction!(way => L::shift(jumped[way.place()], way, 1)));
                self.push_man(lanes, Trail { at, rest: left }, field.crowning_row())
            }
        });
    }

    /// Where a king may land after jumping one piece, which is given by direction.
    #[inline(always)]
    fn landings<L: Layout, V: Lanes>(field: Field<L, V>, jumped: [V; 4], kings: V, jumpable: V) -> V {
        let beyond = field.free
            & union(each_direction!(way => L::shift(field.flight(jumped[way.place()], way), way, 1)));
        if field.rules.king_landing() == KingLanding::Any {
            return beyond;
        }
        let (victim, behind) =
            (union(jumped), union(each_direction!(way => L::shift(jumped[way.place()], way, 1))));
        let free = if field.rules.remove_at_once() { field.free | victim } else { field.free };
        Field::<L, V>::new(field.rules, free, field.white).king_landings(
            [behind, beyond],
            victim & kings,
            jumpable ^ victim,
        )
    }

    /// `rest` once `victim` has been jumped, after `jumps` others.
    #[inline(always)]
    fn without<V: Lanes>(&self, rest: Row<V>, victim: V, jumps: u32) -> Row<V> {
        let Weights { piece, king, early_king, .. } = self.weights;
        let mut tag = rest.tag.add(V::splat(piece));
        if king != 0 {
            let for_king = king + (early_king.wrapping_shr(jumps) & !ORIGIN.mask());
            tag = tag.add(V::splat(for_king) & !(victim & rest.kings).is_empty());
        }
        let kings = if self.rules.remove_at_once() { rest.kings & !victim } else { rest.kings | victim };
        Row { own: rest.own, enemy: rest.enemy ^ victim, tag, kings }
    }

    #[inline(always)]
    fn push_man<V: Lanes<Word = W>>(&mut self, mut lanes: u32, trail: Trail<V>, crowning_row: V) {
        if self.rules.crown_in_passing() {
            let crowned = (trail.at & crowning_row).occupied();
            if crowned != 0 {
                self.kings.push(crowned, trail);
                lanes &= !crowned;
            }
        }
        self.men.push(lanes, trail);
    }
}
