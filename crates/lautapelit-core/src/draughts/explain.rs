//! Finding the move that a text means, or the rule that it breaks.

use core::ops::ControlFlow;

use super::generate::Kind;
use super::partial::PartialCapture;
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::board::layout::chequered::Layout;
use crate::cpu::bits::{Bits, Word};
use crate::generator::{Generator, Progress, Unreadable, WrittenMove};
use crate::{Color, Move, Square, Violation};

impl<R: GameRules> DraughtsPosition<R> {
    pub(crate) fn interpret(&self, written: &WrittenMove) -> Result<Move, Unreadable> {
        let path = &*written.path;
        let m = match *path {
            [] | [_] => return Err(Unreadable::Expected("a start and an end, joined by - or x")),
            [from, to] => match self.between(from, to, written.crosses != 0) {
                (Some(m), 1) => m,
                (Some(m), _) if m.captures().len() == 1 => m,
                (Some(_), _) => return Err(Unreadable::Ambiguous { from, to }),
                (None, _) => return Err(Unreadable::Illegal(self.explain_ends(from, to, None))),
            },
            _ => self.whole_move(path).map_err(Unreadable::Illegal)?,
        };
        let crosses = if m.is_capture() { path.len() - 1 } else { 0 };
        if written.crosses.count() as usize == crosses {
            Ok(m)
        } else {
            Err(Unreadable::Illegal(Violation::WrongSeparator))
        }
    }

    /// How many legal moves have this start and end, and the one of them that takes the fewest pieces.
    /// If that takes just one, the two squares are its full path. If a step and a capture both have them, the
    /// text's separator tells which is meant.
    fn between(&self, from: Square, to: Square, has_cross: bool) -> (Option<Move>, usize) {
        let (ends, mut step, mut shortest, mut count) =
            ((self.bit(from), self.bit(to)), None, None::<Move>, 0);
        let _ = self.visit_shared(|m| {
            let fits = (Ok(m.start_bit()), Ok(m.end_bit())) == ends;
            if fits && m.is_capture() {
                count += 1;
                shortest = shortest.filter(|known| known.captures().len() <= m.captures().len()).or(Some(m));
            } else if fits {
                step = Some(m);
            }
            ControlFlow::<()>::Continue(())
        });
        if step.is_some() && (count == 0 || !has_cross) { (step, 1) } else { (shortest, count) }
    }

    fn whole_move(&self, path: &[Square]) -> Result<Move, Violation> {
        match self.follow(path)? {
            Progress::Done(m) => Ok(m),
            Progress::Open(_) => Err(Violation::CaptureUnfinished),
        }
    }

    pub(crate) fn violation(&self, m: Move) -> Violation {
        let captured = self.captured_by(m);
        if (captured & !self.raw.enemy).any() {
            return Violation::WrongPosition;
        }
        self.explain_ends(self.square(m.start_bit()), m.to(), Some(captured))
    }

    /// Why no legal move has this start and end, and these victims if they are given.
    fn explain_ends(&self, from: Square, to: Square, captured: Option<WordOf<R>>) -> Violation {
        let jumps = self.bit(from).ok().zip(self.bit(to).ok());
        let path = jumps.and_then(|(from, to)| self.best_path(from, to, captured));
        self.whole_move(path.as_deref().unwrap_or(&[from, to])).err().unwrap_or(Violation::WrongPosition)
    }

    /// Why a piece cannot go on to `to`.
    pub(super) fn explain_hop(&self, partial: &PartialCapture<R>, to: u32) -> Violation {
        let (rules, scan) = (self.rules.draughts(), self.scan());
        let (here, there) = (self.square(partial.at()), self.square(to));
        let distance = here.rank().abs_diff(there.rank());
        let diagonal = distance == here.file().abs_diff(there.file());
        let forward = (there.rank() > here.rank()) == (self.raw.turn == Color::White);
        let (king, first_hop) = (partial.chain.king, partial.chain.jumpable == scan.jumpable);
        let middle = Square::at((here.file() + there.file()) / 2, (here.rank() + there.rank()) / 2);
        let jumped =
            self.bit(middle).ok().filter(|&bit| diagonal && distance == 2 && partial.chain.jumpable.has(bit));
        let is_step = if king {
            scan.field.slides_from(partial.at()).has(to)
        } else {
            diagonal && distance == 1 && forward
        };

        let field = partial.capturer.field_with(partial.chain.jumpable);
        let lies_beyond = |way| {
            let victim = field.victim_of_king(partial.chain.at, partial.chain.jumpable, way);
            R::Layout::shift(field.flight(victim, way), way, 1).has(to)
        };

        match jumped {
            _ if !field.free.has(to) => Violation::Occupied,
            _ if king && field.directions().any(lies_beyond) => Violation::LandsTooFar,
            Some(_) if !king && !forward && !rules.men_capture_backward() => Violation::ManCapturesBackward,
            Some(bit) if !king && scan.enemy_kings.has(bit) => Violation::ManCapturesKing,
            _ if !first_hop => Violation::NoSuchJump,
            _ if is_step && rules.must_capture() && !matches!(scan.kind(), Kind::Quiet) => {
                Violation::CaptureCompulsory
            }
            _ if is_step => Violation::KingStepLimit,
            _ if !matches!(scan.kind(), Kind::Quiet) && distance > 1 => Violation::NoSuchJump,
            _ if !king => Violation::ManStep,
            _ if rules.flying_kings() => Violation::KingSlide,
            _ => Violation::KingStep,
        }
    }
}
