//! Following many capture chains at once, breadth first. A lane is no longer a position but a trail: one
//! piece, part of the way through one path. Each round makes one more jump on every trail.

use super::{for_each_bit, scan_of, white_of};
use crate::games::draughts::captures::SHORTEST_RING;
use crate::games::draughts::chain::CaptureValue;
use crate::games::draughts::scan::Field;
use crate::ground::bits::Word;
use crate::ground::cpu::lanes::Lanes;
use crate::ground::layout::chequered::{Layout, each_direction, union};
use crate::uses::batch::columns::Columns;
use crate::uses::batch::rows::Positions;
use crate::vocabulary::variant::draughts_rules::DraughtsRules;

/// A round with more trails than this is given up, so that no position can take much memory.
const MOST_TRAILS: usize = 1 << 12;

/// The rest of what is known of a trail. From the low end: White moves, the piece is now a king, the index
/// of its position, which jumps took kings (the first highest), how many did, and the piece began as a king.
#[derive(Clone, Copy)]
pub struct Tag<W>(pub W);

impl<W: Word> Tag<W> {
    const KING_NOW: u64 = 2;
    const INDEX_SHIFT: u32 = 2;
    pub const INDEX_BITS: u32 = 10;
    const ORDER_BITS: u32 = W::BITS - 6 - Self::INDEX_BITS - Self::INDEX_SHIFT;
    const KING_TAKEN: u64 = 1 << (W::BITS - 6);
    const BY_KING: u64 = 1 << (W::BITS - 1);

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0.into() >> Self::INDEX_SHIFT) as usize % (1 << Self::INDEX_BITS)
    }

    #[inline(always)]
    pub fn is_king_now(self) -> bool {
        self.0.into() & Self::KING_NOW != 0
    }

    #[inline(always)]
    pub fn was_king(self) -> bool {
        self.0.into() & Self::BY_KING != 0
    }

    #[inline(always)]
    pub fn value(self, pieces: u32) -> CaptureValue {
        let kings_and_order = (self.0.into() & !Self::BY_KING) << (64 - W::BITS + 1);
        CaptureValue::new(pieces, self.was_king(), kings_and_order & !(u64::MAX >> (5 + Self::ORDER_BITS)))
    }
}

/// The columns are where the piece may stand, its tag, the enemies left to jump, the free squares and the enemy kings.
type Round<W> = Columns<W, 5>;

#[derive(Clone, Default)]
pub struct Trails<W> {
    men: Round<W>,
    kings: Round<W>,
    next_men: Round<W>,
    next_kings: Round<W>,
    /// The trails that could not go on, shortest first, without their last column.
    pub ends: Columns<W, 4>,
    /// How many of the ends are too short to be the same move as another.
    pub short_ends: usize,
}

impl<W: Word> Trails<W> {
    /// Finds the ends of all the captures of `positions`.
    #[inline(always)]
    pub fn follow<L: Layout<Word = W>, V: Lanes<Word = W>>(
        &mut self,
        rules: DraughtsRules,
        positions: &Positions<W>,
    ) {
        for round in [&mut self.next_men, &mut self.next_kings] {
            round.truncate(0);
        }
        self.ends.truncate(0);
        for row in (0..positions.len()).step_by(V::LANES) {
            self.start::<L, V>(rules, positions.load(row, positions.len()), row);
        }
        for jumps in 0.. {
            if jumps <= SHORTEST_RING {
                self.short_ends = self.ends.len();
            }
            if !(1..=MOST_TRAILS).contains(&(self.next_men.len() + self.next_kings.len())) {
                break;
            }
            core::mem::swap(&mut self.men, &mut self.next_men);
            core::mem::swap(&mut self.kings, &mut self.next_kings);
            self.next_men.truncate(0);
            self.next_kings.truncate(0);
            for row in (0..self.men.len()).step_by(V::LANES) {
                self.advance::<L, V, false>(rules, self.men.load(row, self.men.len()), jumps);
            }
            for row in (0..self.kings.len()).step_by(V::LANES) {
                self.advance::<L, V, true>(rules, self.kings.load(row, self.kings.len()), jumps);
            }
        }
    }

    #[inline(always)]
    pub fn gave_up(&self) -> bool {
        self.next_men.len() + self.next_kings.len() > 0
    }

    /// The indexes of the positions whose trails were given up, perhaps more than once each.
    pub fn unfinished(&self) -> impl Iterator<Item = usize> {
        let tags = [&self.next_men, &self.next_kings].map(|round| round.column(1, 0..round.len()));
        tags.into_iter().flatten().map(|&tag| Tag(tag).index())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn start<L: Layout, V: Lanes<Word = W>>(&mut self, rules: DraughtsRules, position: [V; 4], row: usize) {
        let scan = scan_of::<L, V>(rules, position);
        let white = scan.field.white & V::splat(1);
        let (tag, free) = (V::counting_from(row).shift_up(Tag::<W>::INDEX_SHIFT) | white, scan.field.free);
        for_each_bit!(man in scan.jumpers() => self.next_men.push(man, [man, tag, scan.jumpable, free | man, scan.enemy_kings]));

        let tag = tag | V::splat(Tag::<W>::KING_NOW | Tag::<W>::BY_KING);
        for_each_bit!(king in scan.kings & !scan.victims_of_kings().is_empty() => {
            self.next_kings.push(king, [king, tag, scan.jumpable, free | king, scan.enemy_kings])
        });
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance<L: Layout, V: Lanes<Word = W>, const KINGS: bool>(
        &mut self,
        rules: DraughtsRules,
        trail: [V; 5],
        jumps: u32,
    ) {
        let [at, tag, jumpable, free, enemy_kings] = trail;
        let field = Field::<L, V>::new(rules, free, white_of(tag));
        let victims = if KINGS {
            field.victims_of_kings(at, jumpable)
        } else {
            field.victims_of_men(at, field.jumpable_by_men(jumpable, enemy_kings))
        };
        if jumps > 0 {
            self.ends.push(at & union(victims).is_empty(), [at, tag, jumpable, free]);
        }
        let for_king =
            Tag::<W>::KING_TAKEN + (Tag::<W>::KING_TAKEN >> (1 + jumps.min(Tag::<W>::ORDER_BITS - 1)));
        for_each_bit!(victim in union(victims) => {
            let at = free & union(each_direction!(way => {
                let jumped = victim & victims[way as usize];
                L::shift(if KINGS { field.flight(jumped, way) } else { jumped }, way, 1)
            }));
            let tag = tag.add(V::splat(for_king) & !(victim & enemy_kings).is_empty());
            let mut trail = [at, tag, jumpable ^ victim, free, enemy_kings];
            let crowned = if rules.crown_in_passing() { at & field.crowning_row() } else { V::splat(0) };
            if KINGS {
                self.next_kings.push(at, trail);
            } else {
                self.next_men.push(at ^ crowned, trail);
                if crowned.any() {
                    trail[1] = tag | V::splat(Tag::<W>::KING_NOW);
                    self.next_kings.push(crowned, trail);
                }
            }
        });
    }
}
