//! One piece, and the jumps that it can make.

use core::ops::ControlFlow;

use super::capture_value::CaptureValue;
use super::kings::each_axis;
use super::scan::{Field, Scan, fill};
use super::{GameRules, WordOf};
use crate::board::direction::Lines;
use crate::board::layout::chequered::{Layout, union};
use crate::board::layout::rays::Rays;
use crate::cpu::bits::{Bits, Word};
use crate::{Direction, DraughtsRules, KingLanding, Move};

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
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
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
        self.rules.draughts()
    }

    /// The board with all its enemies still on it.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn field(&self) -> Field<R::Layout, WordOf<R>> {
        Field::new(self.rules(), self.free, self.white)
    }

    /// The board when only `jumpable` have not been jumped.
    #[inline(always)]
    pub fn field_with(&self, jumpable: WordOf<R>) -> Field<R::Layout, WordOf<R>> {
        self.field().with_free((self.jumpable ^ jumpable) & Word::when(self.rules().remove_at_once()))
    }

    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn rank(&self, chain: Chain<WordOf<R>>) -> CaptureValue {
        chain.value.under(self.field().rules.capture_priority())
    }

    #[inline(always)]
    pub fn captured(&self, chain: Chain<WordOf<R>>) -> WordOf<R> {
        self.jumpable ^ chain.jumpable
    }

    /// The move that a finished chain makes by ending on `to`.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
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
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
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
                let chain = if self.flies(chain) {
                    self.fly(chain, victim, way.axis())
                } else {
                    self.hop(chain, victim)
                };
                visit(Jump { way, victim, chain })?;
            }
            ways = ways.without_lowest();
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    pub fn flies(&self, chain: Chain<WordOf<R>>) -> bool {
        self.rules().flying_kings() && chain.king
    }

    /// What a piece that does not fly can jump next. It never lands where its victims stood.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn adjacent_victims(&self, chain: Chain<WordOf<R>>) -> WordOf<R> {
        let field = self.field();
        let both_ways = WordOf::<R>::when(chain.king || field.rules.men_capture_backward());
        let (north, south) = (chain.at & (both_ways | self.white), chain.at & (both_ways | !self.white));
        let victims = union(each_axis!(axis of field => {
            let way = Direction::ascending(axis);
            let adjacent = R::Layout::shift(north, way, 1) | R::Layout::shift(south, way.opposite(), 1);
            adjacent & field.exposed_on(self.jumpable, axis)
        }));
        victims & field.jumpable_by_men(chain.jumpable, self.enemy_kings & Word::when(!chain.king))
    }

    /// What a flying king that stands on one square can jump next, by axis.
    #[inline(always)]
    pub fn victims_in_sight(&self, chain: Chain<WordOf<R>>) -> [WordOf<R>; 4] {
        self.field_with(chain.jumpable).victims_in_sight(chain.at.lowest_index(), chain.jumpable)
    }

    /// The same for the `chain` that has come from the squares `before` by jumping `victim` along `axis`.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn victims_after(
        &self,
        before: WordOf<R>,
        victim: u32,
        axis: usize,
        chain: Chain<WordOf<R>>,
    ) -> [WordOf<R>; 4] {
        let field = self.field_with(chain.jumpable);
        if field.rules.paths_multiply() {
            return each_axis!(axis of field => {
                let way = Direction::ascending(axis);
                field.victim_of_king(chain.at, chain.jumpable, way)
                    | field.victim_of_king(chain.at, chain.jumpable, way.opposite())
            });
        }
        // Which diagonal it is on is unpredictable, so the other one is filled by a stride in a register.
        let straight_on =
            Rays::of::<R::Layout>(victim, axis).away_from::<R::Layout>(before).sight::<R::Layout>(field.free);
        let [up, down] = [true, false].map(
            #[inline(always)]
            |ascends| {
                let stride = R::Layout::stride(ascends, axis as u32 ^ 1);
                fill(chain.at, field.open(0), |bits, steps| bits.rotate_up(stride * steps)).rotate_up(stride)
            },
        );
        let (seen, swap) = ([straight_on, up | down], (straight_on ^ (up | down)) & Word::when(axis == 1));
        each_axis!(axis of field => (seen[axis % 2] ^ swap) & field.exposed_on(self.jumpable, axis) & chain.jumpable)
    }

    /// The chain after a piece that does not fly has jumped `victim`.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn hop(&self, chain: Chain<WordOf<R>>, victim: u32) -> Chain<WordOf<R>> {
        let at = WordOf::<R>::bit((2 * victim).wrapping_sub(chain.at.lowest_index()));
        let crowned = self.rules().crown_in_passing() & (at & self.field().crowning_row()).any();
        Chain { at, king: chain.king | crowned, ..self.taking(chain, victim) }
    }

    /// The chain after a flying king has jumped `victim` along an axis.
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub fn fly(&self, chain: Chain<WordOf<R>>, victim: u32, axis: usize) -> Chain<WordOf<R>> {
        let next = self.taking(chain, victim);
        let (field, taken) = (self.field_with(next.jumpable), WordOf::<R>::bit(victim));
        let ray = Rays::of::<R::Layout>(victim, axis).away_from::<R::Layout>(chain.at);
        let mut at = ray.sight::<R::Layout>(field.free) & field.free;
        if field.rules.king_landing() != KingLanding::Any {
            let behind = ray.sight::<R::Layout>(Bits::splat(0));
            at = field.king_landings([behind, at], taken & self.enemy_kings, next.jumpable);
        }
        Chain { at, ..next }
    }

    #[inline(always)]
    fn taking(&self, chain: Chain<WordOf<R>>, victim: u32) -> Chain<WordOf<R>> {
        let took_king = self.rules().capture_priority().counts_kings() & self.enemy_kings.has(victim);
        let jumpable = chain.jumpable ^ Word::bit(victim);
        Chain { jumpable, value: chain.value.after_taking(took_king), ..chain }
    }
}
