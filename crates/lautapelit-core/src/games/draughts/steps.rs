//! A move as the squares that a player touches: following them, and finding them again.

use core::ops::ControlFlow;

use super::captures::Tally;
use super::chain::{Chain, Hunter, Merit};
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
pub(super) struct Walk<R: GameRules> {
    hunter: Hunter<R>,
    pub(super) chain: Chain<WordOf<R>>,
    /// The other squares that the last jump could have landed on allow a further jump.
    must_go_on: bool,
}

impl<R: GameRules> Walk<R> {
    pub(super) fn new(position: &DraughtsPosition<R>, from: u32) -> Self {
        let hunter = Hunter::new(position.rules, &position.scan(), from);
        Self { hunter, chain: hunter.start(), must_go_on: false }
    }

    pub(super) fn at(&self) -> u32 {
        self.chain.at.lowest_index()
    }

    pub(super) fn origin(&self) -> u32 {
        self.hunter.start().at.lowest_index()
    }

    fn can_jump(&self) -> bool {
        union(self.hunter.victims(self.chain)).any()
    }

    /// Each next jump, once for each square that it can land on.
    pub(super) fn jumps(self) -> impl Iterator<Item = Self> {
        let Self { hunter, chain, .. } = self;
        let victims = hunter.victims(chain);
        union(victims).indexes().flat_map(move |victim| {
            let next = hunter.jump(chain, victims, victim);
            let must_go_on = union(hunter.victims(next)).any();
            let land = move |to| Self { hunter, chain: Chain { at: Word::bit(to), ..next }, must_go_on };
            next.at.indexes().map(land)
        })
    }

    /// The best rank that this can still reach, or `None` if it is no whole capture and cannot go on.
    fn prospect(&self) -> Option<Merit> {
        if !self.can_jump() {
            let whole = !self.must_go_on && self.hunter.captured(self.chain).any();
            return whole.then(|| self.hunter.rank(self.chain));
        }
        let mut tally = Tally::default();
        self.hunter.explore(self.chain, &mut tally);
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
            return Err(self.explain_hop(&Walk::new(self, from), to));
        }
        let step =
            Move::new(self.rule_set().board(), from, to, 0, !is_king && scan.field.crowning_row().has(to));
        if beyond.is_empty() { Ok(Progress::Done(step)) } else { Err(Violation::NoSuchJump) }
    }

    fn follow_capture(&self, from: u32, landings: &[Square]) -> Result<Progress, Violation> {
        let mut walk = Walk::new(self, from);
        for &landing in landings {
            let to = self.bit(landing)?;
            walk = walk.jumps().find(|next| next.at() == to).ok_or_else(|| self.explain_hop(&walk, to))?;
        }
        let best = self.best_rank();
        match walk.prospect() {
            None if landings.is_empty() => Err(Violation::CaptureCompulsory),
            None => Err(Violation::CaptureUnfinished),
            Some(rank) if rank < best => Err(rank.shortfall(best)),
            Some(_) if walk.can_jump() => {
                let onward = walk.jumps().filter(|next| next.prospect() == Some(best));
                Ok(Progress::Open(OpenTurn {
                    next: onward.fold(0, |bits, next| bits | next.chain.at.into()),
                    captured: walk.hunter.captured(walk.chain).into(),
                    crowned: walk.chain.king && !walk.hunter.start().king,
                }))
            }
            Some(_) => Ok(Progress::Done(walk.hunter.move_to(walk.chain, walk.at()))),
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
        let walk = Walk::new(self, from);
        let mut search = PathSearch { position: self, to, captured, best: None };
        search.extend(walk, walk.chain.at, MovePath::of([self.square(from)]));
        search.best.map(|(_, path)| path)
    }
}

struct PathSearch<'a, R: GameRules> {
    position: &'a DraughtsPosition<R>,
    to: u32,
    /// What the path must take, if that is known.
    captured: Option<WordOf<R>>,
    /// A path that stops early has no rank, and so loses to any whole capture.
    best: Option<(Option<Merit>, MovePath)>,
}

impl<R: GameRules> PathSearch<'_, R> {
    /// Follows the same sets of landing squares as the generator, and so does no more work than it.
    /// `path` ends before the last landing, which is chosen once the next victim is known.
    fn extend(&mut self, walk: Walk<R>, last_victim: WordOf<R>, path: MovePath) {
        let Walk { hunter, chain, .. } = walk;
        let started = hunter.captured(chain).any();
        let position = self.position;
        let land = |bit| if started { path.then(position.square(bit)) } else { Some(path) };
        let victims = hunter.victims(chain);

        let takes_all = self.captured.is_none_or(|captured| captured == hunter.captured(chain));
        if let Some(path) = land(self.to).filter(|_| started && takes_all && chain.at.has(self.to)) {
            self.offer((!union(victims).any()).then(|| hunter.rank(chain)), path);
        }
        let wanted = self.captured.map_or(union(victims), |captured| captured & union(victims));
        for victim in wanted.indexes() {
            let sees_victim =
                |&at: &u32| union(hunter.victims(Chain { at: Word::bit(at), ..chain })).has(victim);
            let behind = position.square(last_victim.lowest_index());
            let distance = |&at: &u32| position.square(at).file().abs_diff(behind.file());
            let pause = chain.at.indexes().filter(sees_victim).min_by_key(distance);
            if let Some(longer) = pause.and_then(land) {
                self.extend(
                    Walk { chain: hunter.jump(chain, victims, victim), ..walk },
                    Word::bit(victim),
                    longer,
                );
            }
        }
    }

    fn offer(&mut self, rank: Option<Merit>, path: MovePath) {
        if self.best.is_none_or(|(best, known)| rank > best || (rank == best && *path < *known)) {
            self.best = Some((rank, path));
        }
    }
}
