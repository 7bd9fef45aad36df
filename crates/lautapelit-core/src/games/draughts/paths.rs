//! Finding again the squares that a capture lands on.

use super::chain::{CaptureValue, Chain};
use super::partial::PartialCapture;
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::ground::bits::{Bits, Word};
use crate::ground::layout::chequered::union;
use crate::vocabulary::moves::Move;
use crate::vocabulary::path::MovePath;

impl<R: GameRules> DraughtsPosition<R> {
    pub(super) fn trace_move(&self, m: Move) -> MovePath {
        let ends = MovePath::of([m.start_bit(), m.end_bit()].map(|bit| self.square(bit)));
        if m.captures().len() < 2 {
            return ends;
        }
        let captured = m.captured::<WordOf<R>>();
        self.best_path(m.start_bit(), m.end_bit(), Some(captured)).unwrap_or(ends)
    }

    /// Of the paths of jumps between two squares, whole captures or not, the one that ranks best.
    /// Among equals, the first by the coordinates of its squares.
    pub(super) fn best_path(&self, from: u32, to: u32, captured: Option<WordOf<R>>) -> Option<MovePath> {
        let partial = PartialCapture::new(self, from);
        let mut search = PathSearch { position: self, to, captured, best: None };
        search.extend(partial, partial.chain.at, MovePath::of([self.square(from)]));
        search.best.map(|(_, path)| path)
    }
}

struct PathSearch<'a, R: GameRules> {
    position: &'a DraughtsPosition<R>,
    to: u32,
    /// What the path must take, if that is known.
    captured: Option<WordOf<R>>,
    /// A path that stops early has no rank, and so loses to any whole capture.
    best: Option<(Option<CaptureValue>, MovePath)>,
}

impl<R: GameRules> PathSearch<'_, R> {
    /// Follows the same sets of landing squares as the generator, and so does no more work than it.
    /// `path` ends before the last landing, which is chosen once the next victim is known.
    fn extend(&mut self, partial: PartialCapture<R>, last_victim: WordOf<R>, path: MovePath) {
        let PartialCapture { capturer, chain, .. } = partial;
        let started = capturer.captured(chain).any();
        let position = self.position;
        let land = |bit| if started { path.then(position.square(bit)) } else { Some(path) };
        let victims = capturer.victims(chain);

        let takes_all = self.captured.is_none_or(|captured| captured == capturer.captured(chain));
        if let Some(path) = land(self.to).filter(|_| started && takes_all && chain.at.has(self.to)) {
            self.offer((!union(victims).any()).then(|| capturer.rank(chain)), path);
        }
        let wanted = self.captured.map_or(union(victims), |captured| captured & union(victims));
        for victim in wanted.indexes() {
            let sees_victim =
                |&at: &u32| union(capturer.victims(Chain { at: Word::bit(at), ..chain })).has(victim);
            let behind = position.square(last_victim.lowest_index());
            let distance = |&at: &u32| position.square(at).file().abs_diff(behind.file());
            let pause = chain.at.indexes().filter(sees_victim).min_by_key(distance);
            if let Some(longer) = pause.and_then(land) {
                self.extend(
                    PartialCapture { chain: capturer.jump(chain, victims, victim), ..partial },
                    Word::bit(victim),
                    longer,
                );
            }
        }
    }

    fn offer(&mut self, rank: Option<CaptureValue>, path: MovePath) {
        if self.best.is_none_or(|(best, known)| rank > best || (rank == best && *path < *known)) {
            self.best = Some((rank, path));
        }
    }
}
