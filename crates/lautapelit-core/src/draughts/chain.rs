//! Following one piece through its jumps.

use core::ops::ControlFlow;

use super::capture_value::CaptureValue;
use super::scan::{Field, Scan, fill};
use super::{GameRules, WordOf};
use crate::board::layout::chequered::{Direction, Layout, Lines, union};
use crate::cpu::bits::{Bits, Word};
use crate::rules::moves::Move;
use crate::rules::variant::draughts_rules::DraughtsRules;

/// A capture under way.
#[derive(Clone, Copy)]
pub struct Chain<W> {
    /// Where the piece may stand. A flying king keeps all its landing squares at once, so that
    /// pausing on one or another of them never makes two paths.
    pub at: W,
    /// The enemies that are yet to be jumped. Those that were still block, unless they are removed at once.
    pub jumpable: W,
    pub king: bool,
    pub value: CaptureValue,
}

/// One jump, and the chain after it.
#[derive(Clone, Copy)]
pub struct Jump<W> {
    pub way: Direction,
    pub victim: u32,
    pub chain: Chain<W>,
}

/// Receives each capture that cannot go on: one move for each square that it may end on.
pub trait CaptureSink<R: GameRules> {
    /// Whether it must get every path, and not just one of those that have come to the same state.
    const COUNTS_PATHS: bool = false;

    fn add(&mut self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>);

    /// Whether the piece on `from` is worth searching. Pieces are offered in ascending order.
    #[inline(always)]
    fn wants(&self, _from: u32) -> bool {
        true
    }

    /// Whether a chain is worth following. Only rules whose paths multiply ask.
    #[inline(always)]
    fn wants_more(&self, _: &Capturer<R>, _: Chain<WordOf<R>>) -> bool {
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
        let value = CaptureValue::by(self.was_king);
        Chain { at: Word::bit(self.from), jumpable: self.jumpable, king: self.was_king, value }
    }

    #[inline(always)]
    pub fn rules(&self) -> DraughtsRules {
        self.rules.variant().as_draughts()
    }

    /// The board with all its enemies still on it.
    #[inline(always)]
    fn field(&self) -> Field<R::Layout, WordOf<R>> {
        Field::new(self.rules(), self.free, self.white)
    }

    /// The board when only `jumpable` have not been jumped.
    #[inline(always)]
    pub fn field_with(&self, jumpable: WordOf<R>) -> Field<R::Layout, WordOf<R>> {
        let removed = (self.jumpable ^ jumpable) & Word::when(self.rules().remove_at_once());
        Field::new(self.rules(), self.free | removed, self.white)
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
        let captured = self.captured(chain).into();
        let captured = if self.field().is_orthogonal() { Move::fold(captured) } else { captured };
        Move::new(self.rules.variant().board(), self.from, to, captured, crowns)
    }

    /// What a chain can jump next, by direction.
    #[inline(always)]
    fn victims(&self, lines: Lines, chain: Chain<WordOf<R>>) -> [WordOf<R>; 4] {
        if chain.king {
            self.field_with(chain.jumpable).victims_of_kings(lines, chain.at, chain.jumpable)
        } else {
            // A man never lands where its victims stood.
            let field = self.field();
            field.victims_of_men(lines, chain.at, field.jumpable_by_men(chain.jumpable, self.enemy_kings))
        }
    }

    /// The same in every direction together.
    #[inline(always)]
    pub fn all_victims(&self, chain: Chain<WordOf<R>>) -> WordOf<R> {
        let diagonal = union(self.victims(Lines::Diagonal, chain));
        if self.field().is_orthogonal() {
            diagonal | union(self.victims(Lines::Orthogonal, chain))
        } else {
            diagonal
        }
    }

    /// Calls `visit` with each jump that a chain can make next.
    #[inline(always)]
    pub fn visit_jumps<B>(
        &self,
        chain: Chain<WordOf<R>>,
        mut visit: impl FnMut(Jump<WordOf<R>>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let diagonal = self.victims(Lines::Diagonal, chain);
        let orthogonal = if self.field().is_orthogonal() {
            self.victims(Lines::Orthogonal, chain)
        } else {
            Default::default()
        };
        // From a row of landing squares, a king may reach one victim along several axes.
        let mut ways = (0..8)
            .fold(0_u32, |ways, way| ways | u32::from([diagonal, orthogonal][way / 4][way % 4].any()) << way);
        while ways != 0 {
            let way = Direction::ALL[ways.lowest_index() as usize % 8];
            for victim in [diagonal, orthogonal][way as usize / 4][way.place()].indexes() {
                let stride = R::Layout::stride(way.ascends(), way.axis() as u32);
                visit(Jump { way, victim, chain: self.jump_along(chain, victim, way.axis(), || stride) })?;
            }
            ways = ways.without_lowest();
        }
        ControlFlow::Continue(())
    }

    /// The chain after jumping `victim`, which is one of its diagonal `victims`.
    #[inline(always)]
    fn jump(&self, chain: Chain<WordOf<R>>, victims: [WordOf<R>; 4], victim: u32) -> Chain<WordOf<R>> {
        self.jump_along(
            chain,
            victim,
            0,
            #[inline(always)]
            || {
                let [north_east, north_west, _, south_east] = victims;
                R::Layout::stride(
                    (north_east | north_west).has(victim),
                    (north_west | south_east).bit_at(victim),
                )
            },
        )
    }

    /// Either diagonal will do for `axis`. Only a flying king asks what a step adds to its index.
    #[inline(always)]
    fn jump_along(
        &self,
        chain: Chain<WordOf<R>>,
        victim: u32,
        axis: usize,
        stride: impl FnOnce() -> u32,
    ) -> Chain<WordOf<R>> {
        let (field, taken) = (self.field(), WordOf::<R>::bit(victim));
        let jumpable = chain.jumpable ^ taken;
        let at = if chain.king && field.rules.flying_kings() {
            let (field, stride) = (self.field_with(jumpable), stride());
            let passed = fill(taken, field.open(axis), |bits, steps| bits.rotate_up(stride * steps));
            let landings = [taken.rotate_up(stride), passed.rotate_up(stride) & field.free];
            field.king_landings(landings, taken & self.enemy_kings, jumpable)
        } else {
            Word::bit((2 * victim).wrapping_sub(chain.at.lowest_index()))
        };
        let crowned = field.rules.crown_in_passing() & (at & field.crowning_row()).any();
        let took_king = field.rules.capture_priority().counts_kings() & self.enemy_kings.has(victim);
        Chain { at, jumpable, king: chain.king | crowned, value: chain.value.after_taking(took_king) }
    }

    /// Gives `sink` every way to finish a chain that has at least one jump to go.
    #[inline(always)]
    pub fn explore(&self, chain: Chain<WordOf<R>>, sink: &mut impl CaptureSink<R>) {
        if self.rules().paths_multiply() {
            return self.explore_merging(chain, sink);
        }
        if chain.king {
            self.explore_king(chain.at, chain.jumpable, chain.value, sink);
        } else {
            self.explore_man(
                chain.at,
                chain.jumpable,
                chain.value,
                union(self.victims(Lines::Diagonal, chain)),
                sink,
            );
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
            (chain, victims) = (next, union(self.victims(Lines::Diagonal, next)));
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
        let mut victims = self.victims(Lines::Diagonal, chain);
        let mut untried = union(victims);
        while untried.any() {
            let next = self.jump(chain, victims, untried.lowest_index());
            untried = untried.without_lowest();
            if untried.any() {
                self.explore_king(next.at, next.jumpable, next.value, sink);
            } else {
                // Spelled out, so that the compiler drops the code for men.
                chain = Chain { king: true, ..next };
                victims = self.victims(Lines::Diagonal, chain);
                untried = union(victims);
            }
        }
        if self.captured(chain).any() {
            sink.add(self, chain);
        }
    }
}
