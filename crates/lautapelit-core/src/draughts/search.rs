//! Following one piece's captures to all their ends.

use super::chain::{Capturer, Chain};
use super::merging::Seen;
use super::{GameRules, WordOf};
use crate::board::layout::chequered::union;
use crate::cpu::bits::{Bits, Word};

/// Receives each capture that cannot go on: one move for each square that it may end on.
pub trait CaptureSink<R: GameRules> {
    /// Whether it must get every path, and not just one of those that have come to the same state.
    const COUNTS_PATHS: bool = false;

    fn add(&mut self, capturer: &Capturer<R>, chain: Chain<WordOf<R>>);

    /// Whether the piece on `from` is worth searching.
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

// Most captures never fork, so each search is a loop that calls itself only at a fork. That also keeps the stack of
// a long capture small.
impl<R: GameRules> Capturer<R> {
    /// Gives `sink` every way to finish a chain that stands on one square and has a jump to go.
    pub fn explore(&self, chain: Chain<WordOf<R>>, sink: &mut impl CaptureSink<R>) {
        if self.flies(chain) {
            self.fork_flying(&chain, &self.victims_in_sight(chain), &mut Seen::default(), sink);
        } else {
            self.fork_hopping(chain, self.adjacent_victims(chain), sink);
        }
    }

    /// The same for a man, or a king that does not fly, which begins with one of `victims`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn explore_hopping(
        &self,
        chain: Chain<WordOf<R>>,
        mut victims: WordOf<R>,
        sink: &mut impl CaptureSink<R>,
    ) {
        // Spelled out, so that the compiler drops the code for kings.
        let mut chain = Chain { king: chain.king && !self.rules().flying_kings(), ..chain };
        loop {
            let next = self.hop(chain, victims.lowest_index());
            victims = victims.without_lowest();
            if victims.any() {
                self.fork_hopping(chain, victims, sink);
            }
            if self.flies(next) {
                // A copy, or `next` would live in memory throughout the loop.
                return self.fork_flying(&{ next }, &self.victims_in_sight(next), &mut Seen::default(), sink);
            }
            (chain, victims) = (next, self.adjacent_victims(next));
            if !victims.any() {
                return sink.add(self, chain);
            }
        }
    }

    fn fork_hopping(&self, chain: Chain<WordOf<R>>, victims: WordOf<R>, sink: &mut impl CaptureSink<R>) {
        inline_into!(R::out_of_line, self.explore_hopping(chain, victims, sink));
    }

    /// The same for a flying king, whose `victims` are by axis. If it has none, the chain is whole.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn explore_flying<S: CaptureSink<R>>(
        &self,
        chain: Chain<WordOf<R>>,
        mut victims: [WordOf<R>; 4],
        seen: &mut Seen<WordOf<R>>,
        sink: &mut S,
    ) {
        let (mut chain, rules) = (Chain { king: true, ..chain }, self.rules());
        while union(victims).any() {
            let (victim, axis) = self.take_first(&mut victims);
            let next = self.fly(chain, victim, axis);
            let is_wanted = !rules.paths_multiply()
                || (sink.wants_more(self, next) && (S::COUNTS_PATHS || seen.is_new(rules, next)));
            match (is_wanted, union(victims).any()) {
                (false, false) => return,
                (false, true) => {}
                (true, has_others) => {
                    let onward = self.victims_after(chain.at, victim, axis, next);
                    if has_others {
                        self.fork_flying(&{ next }, &{ onward }, seen, sink);
                    } else {
                        (chain, victims) = (next, onward);
                    }
                }
            }
        }
        sink.add(self, chain);
    }

    /// It borrows, so that a fork's frame holds no second copy.
    fn fork_flying(
        &self,
        chain: &Chain<WordOf<R>>,
        victims: &[WordOf<R>; 4],
        seen: &mut Seen<WordOf<R>>,
        sink: &mut impl CaptureSink<R>,
    ) {
        inline_into!(R::out_of_line, self.explore_flying(*chain, *victims, seen, sink));
    }

    /// Takes one victim out of some, which are by axis, and tells its axis.
    #[inline(always)]
    fn take_first(&self, victims: &mut [WordOf<R>; 4]) -> (u32, usize) {
        let [along, across, on_file, on_rank] = *victims;
        if self.field().is_orthogonal() && !(along | across).any() {
            let victim = on_file.or_if_empty(on_rank).lowest_index();
            (victims[2], victims[3]) =
                (on_file.without_lowest(), on_rank ^ (WordOf::<R>::bit(victim).unless(on_file)));
            return (victim, 3 - usize::from(on_file.any()));
        }
        // Without orthogonal captures, no piece is a victim on two axes.
        let victim = if self.field().is_orthogonal() { along.or_if_empty(across) } else { along | across }
            .lowest_index();
        let on_along = along & Word::bit(victim);
        (victims[0], victims[1]) = (along ^ on_along, across ^ on_along ^ Word::bit(victim));
        (victim, usize::from(!on_along.any()))
    }
}
