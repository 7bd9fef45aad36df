//! A move as the squares that a player touches: following them, and finding them again.

use core::ops::ControlFlow;

use super::captures::Tally;
use super::chain::{CaptureValue, Capturer, Chain};
use super::generate::Kind;
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::games::generator::{Generator, OpenTurn, Progress};
use crate::ground::bits::{Bits, Word};
use crate::ground::layout::chequered::union;
use crate::ground::square::Square;
use crate::vocabulary::moves::Move;
use crate::vocabulary::path::MovePath;
use crate::vocabulary::setup_error::SetupError;
use crate::vocabulary::violation::Violation;

/// A capture whose piece stands on one square.
#[derive(Clone, Copy)]
pub(super) struct PartialCapture<R: GameRules> {
    capturer: Capturer<R>,
    pub(super) chain: Chain<WordOf<R>>,
    /// The other squares that the last jump could have landed on allow a further jump.
    must_go_on: bool,
}

impl<R: GameRules> PartialCapture<R> {
    pub(super) fn new(position: &DraughtsPosition<R>, from: u32) -> Self {
        let capturer = Capturer::new(position.rules, &position.scan(), from);
        Self { capturer, chain: capturer.start(), must_go_on: false }
    }

    pub(super) fn at(&self) -> u32 {
        self.chain.at.lowest_index()
    }

    pub(super) fn origin(&self) -> u32 {
        self.capturer.start().at.lowest_index()
    }

    fn can_jump(&self) -> bool {
        union(self.capturer.victims(self.chain)).any()
    }

    /// Each next jump, once for each square that it can land on.
    pub(super) fn jumps(self) -> impl Iterator<Item = Self> {
        let Self { capturer, chain, .. } = self;
        let victims = capturer.victims(chain);
        union(victims).indexes().flat_map(move |victim| {
            let next = capturer.jump(chain, victims, victim);
            let must_go_on = union(capturer.victims(next)).any();
            let land = move |to| Self { capturer, chain: Chain { at: Word::bit(to), ..next }, must_go_on };
            next.at.indexes().map(land)
        })
    }

    /// The best rank that this can still reach, or `None` if it is no whole capture and cannot go on.
    fn reachable_rank(&self) -> Option<CaptureValue> {
        if !self.can_jump() {
            let whole = !self.must_go_on && self.capturer.captured(self.chain).any();
            return whole.then(|| self.capturer.rank(self.chain));
        }
        let mut tally = Tally::default();
        self.capturer.explore(self.chain, &mut tally);
        Some(tally.best)
    }
}

impl<R: GameRules> DraughtsPosition<R> {
    pub(super) fn square(&self, bit: u32) -> Square {
        self.rule_set().board().square_of(bit)
    }

    pub(super) fn bit(&self, square: Square) -> Result<u32, Violation> {
        self.rule_set().played_bit(square).map_err(|error| match error {
            SetupError::LightSquare(_) => Violation::LightSquare,
            _ => Violation::OffBoard,
        })
    }

    /// The pieces that have a legal move.
    fn movable(&self) -> u64 {
        let mut starts = 0;
        let _ = self.visit(|m| {
            starts |= u64::bit(m.start_bit());
            ControlFlow::<()>::Continue(())
        });
        starts
    }

    pub(super) fn follow_path(&self, path: &[Square]) -> Result<Progress, Violation> {
        let Some((&start, landings)) = path.split_first() else {
            return Ok(Progress::choosing(self.movable()));
        };
        let from = self.bit(start)?;
        if !self.raw.own.has(from) {
            return Err(Violation::NoPiece);
        }
        match self.scan().kind() {
            Kind::Quiet => self.follow_step(from, landings),
            Kind::SingleJumps | Kind::Chains => self.follow_capture(from, landings),
        }
    }

    fn follow_step(&self, from: u32, landings: &[Square]) -> Result<Progress, Violation> {
        let (scan, piece) = (self.scan(), WordOf::<R>::bit(from));
        let is_king = scan.kings.has(from);
        let ends = if is_king { scan.slides_from(from) } else { scan.field.steps(piece) };
        let Some((&end, beyond)) = landings.split_first() else {
            return if ends.any() { Ok(Progress::choosing(ends)) } else { Err(Violation::PieceBlocked) };
        };
        let to = self.bit(end)?;
        if !ends.has(to) {
            return Err(self.explain_hop(&PartialCapture::new(self, from), to));
        }
        let step =
            Move::new(self.rule_set().board(), from, to, 0, !is_king && scan.field.crowning_row().has(to));
        if beyond.is_empty() { Ok(Progress::Done(step)) } else { Err(Violation::NoSuchJump) }
    }

    fn follow_capture(&self, from: u32, landings: &[Square]) -> Result<Progress, Violation> {
        let mut partial = PartialCapture::new(self, from);
        for &landing in landings {
            let to = self.bit(landing)?;
            partial =
                partial.jumps().find(|next| next.at() == to).ok_or_else(|| self.explain_hop(&partial, to))?;
        }
        let best = self.best_rank();
        match partial.reachable_rank() {
            None if landings.is_empty() => Err(Violation::CaptureCompulsory),
            None => Err(Violation::CaptureUnfinished),
            Some(rank) if rank < best => Err(rank.shortfall(best)),
            Some(_) if partial.can_jump() => {
                let onward = partial.jumps().filter(|next| next.reachable_rank() == Some(best));
                Ok(Progress::Open(OpenTurn {
                    next: onward.fold(0, |bits, next| bits | next.chain.at.into()),
                    captured: partial.capturer.captured(partial.chain).into(),
                    crowned: partial.chain.king && !partial.capturer.start().king,
                }))
            }
            Some(_) => Ok(Progress::Done(partial.capturer.move_to(partial.chain, partial.at()))),
        }
    }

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
