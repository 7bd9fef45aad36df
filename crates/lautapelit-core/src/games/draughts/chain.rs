//! Following one piece through its jumps.

use super::scan::{Field, Scan, fill};
use super::{GameRules, WordOf};
use crate::ground::bits::{Bits, Word};
use crate::ground::layout::chequered::{Layout, union};
use crate::vocabulary::moves::Move;
use crate::vocabulary::variant::draughts_rules::CapturePriority;
use crate::vocabulary::violation::Violation;

/// All that a priority can ask about a capture, weightiest first, in one comparable number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CaptureValue(u64);

impl CaptureValue {
    const PIECE: u64 = 1 << 48;
    const BY_KING: u64 = 1 << 47;
    const KING: u64 = 1 << 42;
    /// A king taken first. Each later jump has the next lower bit.
    const EARLY_KING: u64 = 1 << 41;

    #[inline(always)]
    pub fn pieces(self) -> u32 {
        (self.0 / Self::PIECE) as u32
    }

    #[inline(always)]
    fn after_taking(self, king: bool) -> Self {
        let for_king = Self::KING + Self::EARLY_KING.wrapping_shr(self.pieces());
        Self(self.0 + Self::PIECE + if king { for_king } else { 0 })
    }

    /// The part that a priority compares.
    #[inline(always)]
    pub fn under(self, priority: CapturePriority) -> Self {
        let part = |matters: bool, bits: u64| if matters { bits } else { 0 };
        let compared = part(priority.counts_pieces(), !(Self::PIECE - 1))
            | part(priority.prefers_king(), Self::BY_KING)
            | part(priority.counts_kings(), Self::BY_KING - Self::KING)
            | part(priority.orders_kings(), Self::KING - 1);
        Self(self.0 & compared)
    }

    /// The first point on which this loses to `best`.
    pub fn shortfall(self, best: Self) -> Violation {
        match self.0 ^ best.0 {
            Self::PIECE.. => Violation::FewerPieces,
            Self::BY_KING.. => Violation::NotWithKing,
            Self::KING.. => Violation::FewerKings,
            _ => Violation::LaterKing,
        }
    }
}

/// A capture under way.
#[derive(Clone, Copy)]
pub struct Chain<W> {
    /// Where the piece may stand. A flying king keeps all its landing squares at once, so that
    /// pausing on one or another of them never makes two paths.
    pub at: W,
    /// The enemies that are yet to be jumped. Those that were still block.
    pub jumpable: W,
    pub king: bool,
    pub value: CaptureValue,
}

/// Receives each capture that cannot go on: one move for each square that it may end on.
pub trait CaptureSink<R: GameRules> {
    fn add(&mut self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>);

    /// Whether the piece on `from` is worth searching. Pieces are offered in ascending order.
    #[inline(always)]
    fn wants(&self, _from: u32) -> bool {
        true
    }
}

/// A piece that has left its square to capture.
#[derive(Clone, Copy)]
pub struct Capturer<R: GameRules> {
    rules: R,
    from: u32,
    was_king: bool,
    free: WordOf<R>,
    white: WordOf<R>,
    jumpable: WordOf<R>,
    enemy_kings: WordOf<R>,
}

impl<R: GameRules> Capturer<R> {
    #[inline(always)]
    pub fn new(rules: R, scan: &Scan<R::Layout, WordOf<R>>, from: u32) -> Self {
        Self {
            rules,
            from,
            was_king: scan.kings.has(from),
            free: scan.field.free | Word::bit(from),
            white: scan.field.white,
            jumpable: scan.jumpable,
            enemy_kings: scan.enemy_kings,
        }
    }

    /// The chain of no jumps.
    #[inline(always)]
    pub fn start(&self) -> Chain<WordOf<R>> {
        let value = if self.was_king { CaptureValue(CaptureValue::BY_KING) } else { CaptureValue::default() };
        Chain { at: Word::bit(self.from), jumpable: self.jumpable, king: self.was_king, value }
    }

    #[inline(always)]
    fn field(&self) -> Field<R::Layout, WordOf<R>> {
        Field::new(self.rules.variant().as_draughts(), self.free, self.white)
    }

    #[inline(always)]
    pub fn rank(&self, chain: Chain<WordOf<R>>) -> CaptureValue {
        chain.value.under(self.field().rules.capture_priority())
    }

    #[inline(always)]
    pub fn captured(&self, chain: Chain<WordOf<R>>) -> WordOf<R> {
        self.jumpable ^ chain.jumpable
    }

    /// The move that a finished chain makes by ending on `to`.
    #[inline(always)]
    pub fn move_to(&self, chain: Chain<WordOf<R>>, to: u32) -> Move {
        let crowns = !self.was_king & (chain.king | self.field().crowning_row().has(to));
        Move::new(self.rules.variant().board(), self.from, to, self.captured(chain).into(), crowns)
    }

    /// What a chain can jump next, by direction.
    #[inline(always)]
    pub fn victims(&self, chain: Chain<WordOf<R>>) -> [WordOf<R>; 4] {
        let field = self.field();
        if chain.king {
            field.victims_of_kings(chain.at, chain.jumpable)
        } else {
            field.victims_of_men(chain.at, field.jumpable_by_men(chain.jumpable, self.enemy_kings))
        }
    }

    /// The chain after jumping `victim`, which is one of its `victims`.
    #[inline(always)]
    pub fn jump(&self, chain: Chain<WordOf<R>>, victims: [WordOf<R>; 4], victim: u32) -> Chain<WordOf<R>> {
        let (field, taken) = (self.field(), WordOf::<R>::bit(victim));
        let at = if chain.king && field.rules.flying_kings() {
            let [north_east, north_west, _, south_east] = victims;
            let (north, across) = (north_east | north_west, north_west | south_east);
            let stride = R::Layout::stride(north.has(victim), across.bit_at(victim));
            let passed = fill(taken, field.open(), |bits, steps| bits.rotate_up(stride * steps));
            passed.rotate_up(stride) & self.free
        } else {
            Word::bit((2 * victim).wrapping_sub(chain.at.lowest_index()))
        };
        let crowned = field.rules.crown_in_passing() & (at & field.crowning_row()).any();
        let took_king = field.rules.capture_priority().counts_kings() & self.enemy_kings.has(victim);
        let value = chain.value.after_taking(took_king);
        Chain { at, jumpable: chain.jumpable ^ taken, king: chain.king | crowned, value }
    }

    /// Gives `sink` every way to finish a chain that has at least one jump to go.
    #[inline(always)]
    pub fn explore(&self, chain: Chain<WordOf<R>>, sink: &mut impl CaptureSink<R>) {
        if chain.king {
            self.explore_king(chain.at, chain.jumpable, chain.value, sink);
        } else {
            self.explore_man(chain.at, chain.jumpable, chain.value, union(self.victims(chain)), sink);
        }
    }

    // Most chains are a man's and never fork, so that case is a loop with no call in it.
    #[inline(always)]
    fn explore_man(
        &self,
        at: WordOf<R>,
        jumpable: WordOf<R>,
        value: CaptureValue,
        victims: WordOf<R>,
        sink: &mut impl CaptureSink<R>,
    ) {
        let (mut chain, mut victims) = (Chain { at, jumpable, king: false, value }, victims);
        loop {
            let next = self.jump(chain, [victims; 4], victims.lowest_index());
            victims = victims.without_lowest();
            if victims.any() {
                self.fork(chain.at, chain.jumpable, chain.value, victims, sink);
            }
            if next.king {
                return self.explore_king(next.at, next.jumpable, next.value, sink);
            }
            (chain, victims) = (next, union(self.victims(next)));
            if !victims.any() {
                return sink.add(self, chain);
            }
        }
    }

    #[inline(never)]
    fn fork(
        &self,
        at: WordOf<R>,
        jumpable: WordOf<R>,
        value: CaptureValue,
        victims: WordOf<R>,
        sink: &mut impl CaptureSink<R>,
    ) {
        self.explore_man(at, jumpable, value, victims, sink);
    }

    // Only a fork calls itself, which keeps the stack of a long capture small.
    #[inline(never)]
    fn explore_king(
        &self,
        at: WordOf<R>,
        jumpable: WordOf<R>,
        value: CaptureValue,
        sink: &mut impl CaptureSink<R>,
    ) {
        let mut chain = Chain { at, jumpable, king: true, value };
        let mut victims = self.victims(chain);
        let mut untried = union(victims);
        while untried.any() {
            let next = self.jump(chain, victims, untried.lowest_index());
            untried = untried.without_lowest();
            if untried.any() {
                self.explore_king(next.at, next.jumpable, next.value, sink);
            } else {
                // Spelled out, so that the compiler drops the code for men.
                chain = Chain { king: true, ..next };
                victims = self.victims(chain);
                untried = union(victims);
            }
        }
        if self.captured(chain).any() {
            sink.add(self, chain);
        }
    }
}
