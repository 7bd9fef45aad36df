//! Finding again the squares that a capture lands on.

use core::ops::ControlFlow;

use super::capture_value::CaptureValue;
use super::chain::{Capturer, Chain, Jump};
use super::kings::each_axis;
use super::merging::Seen;
use super::partial::PartialCapture;
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::board::layout::chequered::{Layout, union};
use crate::board::layout::rays::Rays;
use crate::cpu::bits::{Bits, Word};
use crate::{Move, MovePath};

impl<R: GameRules> DraughtsPosition<R> {
    pub(crate) fn trace(&self, m: Move) -> MovePath {
        let ends = MovePath::of([m.start_bit(), m.end_bit()].map(|bit| self.square(bit)));
        if m.captures().len() < 2 {
            return ends;
        }
        self.best_path(m.start_bit(), m.end_bit(), Some(self.captured_by(m))).unwrap_or(ends)
    }

    /// Of the paths of jumps between two squares, whole captures or not, the one that ranks best.
    /// Among equals, the first by the coordinates of its squares, or where paths multiply, by its directions.
    pub(super) fn best_path(&self, from: u32, to: u32, captured: Option<WordOf<R>>) -> Option<MovePath> {
        let PartialCapture { capturer, chain, .. } = PartialCapture::new(self, from);
        let lines = each_axis!(axis of capturer.field() => Rays::of::<R::Layout>(to, axis).sight::<R::Layout>(Bits::splat(R::Layout::ALL)));
        let last_victims = captured.map_or(chain.jumpable, |captured| captured & union(lines));
        let mut search = PathSearch {
            position: self,
            capturer,
            to,
            captured,
            last_victims,
            best: None,
            seen: Seen::default(),
        };
        let _ = search.extend(chain, from, MovePath::of([self.square(from)]));
        search.best.map(|(_, path)| path)
    }
}

struct PathSearch<'a, R: GameRules> {
    position: &'a DraughtsPosition<R>,
    capturer: Capturer<R>,
    to: u32,
    /// What the path must take, if that is known.
    captured: Option<WordOf<R>>,
    /// Those of them that are in line with the end. One must be left for the last jump.
    last_victims: WordOf<R>,
    /// A path that stops early has no rank, and so loses to any whole capture.
    best: Option<(Option<CaptureValue>, MovePath)>,
    seen: Seen<WordOf<R>>,
}

impl<R: GameRules> PathSearch<'_, R> {
    /// Follows the same sets of landing squares as the generator, and so does no more work than it.
    /// `path` ends before the last landing, which is chosen once the next victim is known.
    fn extend(&mut self, chain: Chain<WordOf<R>>, last_victim: u32, path: MovePath) -> ControlFlow<()> {
        let (capturer, position) = (self.capturer, self.position);
        let started = capturer.captured(chain).any();
        let land = |bit| if started { path.then(position.square(bit)) } else { Some(path) };

        let takes_all = self.captured.is_none_or(|captured| captured == capturer.captured(chain));
        if started
            && takes_all
            && chain.at.has(self.to)
            && let Some(path) = land(self.to)
        {
            self.offer((!capturer.all_victims(chain).any()).then(|| capturer.rank(chain)), path)?;
        }
        if !(chain.jumpable & self.last_victims).any() {
            return ControlFlow::Continue(());
        }
        capturer.visit_jumps(chain, |jump| {
            if self.captured.is_some_and(|captured| !captured.has(jump.victim))
                || !self.seen.is_new(capturer.rules(), jump.chain)
            {
                return ControlFlow::Continue(());
            }
            let Some(longer) = self.pause(chain, last_victim, jump).and_then(land) else {
                return ControlFlow::Continue(());
            };
            self.extend(jump.chain, jump.victim, longer)
        })
    }

    /// Of the squares from which a chain can make a jump, the nearest to its last victim.
    fn pause(&self, chain: Chain<WordOf<R>>, last_victim: u32, jump: Jump<WordOf<R>>) -> Option<u32> {
        let (field, behind) = (self.capturer.field_with(chain.jumpable), self.position.square(last_victim));
        let launches = R::Layout::shift(
            field.flight(Word::bit(jump.victim), jump.way.opposite()),
            jump.way.opposite(),
            1,
        );
        let distance = |&at: &u32| {
            let square = self.position.square(at);
            square.file().abs_diff(behind.file()) + square.rank().abs_diff(behind.rank())
        };
        (chain.at & launches).indexes().min_by_key(distance)
    }

    /// Breaks if no later path could be chosen before this one.
    fn offer(&mut self, rank: Option<CaptureValue>, path: MovePath) -> ControlFlow<()> {
        let rules = self.capturer.rules();
        let is_first = |known: MovePath| !rules.paths_multiply() && *path < *known;
        if self.best.is_none_or(|(best, known)| rank > best || (rank == best && is_first(known))) {
            self.best = Some((rank, path));
        }
        let all_rank_alike = self.captured.is_some() && !rules.capture_priority().orders_kings();
        if rank.is_some() && all_rank_alike && rules.paths_multiply() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
