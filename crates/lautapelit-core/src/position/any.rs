//! Positions whose variant is chosen at run time.

use core::ops::ControlFlow;

use crate::games::draughts::position::DraughtsPosition;
use crate::games::morris::position::MorrisPosition;
use crate::games::raw::Raw;
use crate::games::rule_source::House;
use crate::games::{draughts, morris};
use crate::ground::board::Board;
use crate::ground::color::Color;
use crate::ground::layout::chequered::{Eight, Ten};
use crate::ground::layout::rings::Rings;
use crate::ground::square::Square;
use crate::position::job::Job;
use crate::position::sealed::{Progress, Sealed};
use crate::position::text::error::{ParseError, ParseErrorKind};
use crate::position::text::moves::WrittenMove;
use crate::position::text::position::{display_as_position, parse_position};
use crate::position::{Position, preset_types};
use crate::vocabulary::moves::Move;
use crate::vocabulary::path::MovePath;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::violation::Violation;

/// A position of any variant, house rules included. It carries its [`Variant`] with it.
///
/// Each call looks at the variant first. For long work, [`specialize`](Self::specialize) does that
/// once, at the top.
///
/// ```
/// use lautapelit_core::{AnyPosition, Position};
///
/// let variant = "tammi,capture-priority=most".parse()?;
/// let position = AnyPosition::parse(variant, "W:Wa1,h2:Bb2,d4,g3")?;
/// assert_eq!(position.count_moves(), 1);
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AnyPosition {
    // `Raw`'s fields, spelled out so that the variant fits into what would be its padding.
    own: u64,
    enemy: u64,
    kings: u64,
    turn: Color,
    variant: Variant,
}

/// Evaluates `$body` with `$position` bound to the house-rules type of the position's board.
macro_rules! on_board {
    ($any:expr, $position:ident => $body:expr) => {{
        let (variant, raw) = ($any.variant, $any.raw());
        match variant.board() {
            Board::Draughts8 | Board::Draughts8Mirrored => {
                let $position = DraughtsPosition::<House<Eight>>::from_raw(variant, raw);
                $body
            }
            Board::Draughts10 => {
                let $position = DraughtsPosition::<House<Ten>>::from_raw(variant, raw);
                $body
            }
            Board::Morris => {
                let $position = MorrisPosition::<House<Rings>>::from_raw(variant, raw);
                $body
            }
        }
    }};
}

impl AnyPosition {
    /// The start position of a variant.
    #[inline]
    pub fn new(variant: Variant) -> Self {
        let raw = match variant.morris() {
            Some(_) => morris::position::start(variant),
            None => draughts::position::start(variant),
        };
        Self::from_raw(variant, raw)
    }

    /// Reads a position: `W:Wa1,Kc3:Bh8` or `B:W18,K24:B12` in draughts, `B:Wa1,d2:Bg7:H7,8` in
    /// morris. The fields are the turn, White, Black and the men in hand.
    ///
    /// It also takes either case, spaces, Black before White, ranges (`31-50`), a final dot, numbers
    /// for coordinates and the reverse, and the word `start`.
    ///
    /// # Errors
    /// If the text is malformed or the rules cannot play the position.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, ParseError> {
        parse_position(variant, text)
    }

    /// Runs a job on this position as its fastest type: the preset's own if the variant is a preset.
    pub fn specialize<J: Job>(self, job: J) -> J::Output {
        if self.variant == self.variant.preset().variant() {
            preset_types::run_job(self.variant.preset(), self.raw(), job)
        } else {
            on_board!(self, position => job.run(position))
        }
    }
}

impl Position for AnyPosition {
    #[inline]
    fn variant(&self) -> Variant {
        self.variant
    }

    #[inline]
    fn visit_moves<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        on_board!(self, position => position.visit_moves(visit))
    }

    fn count_moves(&self) -> usize {
        on_board!(self, position => position.count_moves())
    }

    fn nth_move(&self, n: usize) -> Option<Move> {
        on_board!(self, position => position.nth_move(n))
    }

    #[inline]
    fn play_unchecked(&self, m: Move) -> Self {
        on_board!(self, position => position.play_unchecked(m).into())
    }
}

impl Sealed for AnyPosition {
    #[inline(always)]
    fn raw(&self) -> Raw {
        Raw { own: self.own, enemy: self.enemy, kings: self.kings, turn: self.turn }
    }

    #[inline(always)]
    fn from_raw(variant: Variant, Raw { own, enemy, kings, turn }: Raw) -> Self {
        Self { own, enemy, kings, turn, variant }
    }

    fn run_job<J: Job>(self, job: J) -> J::Output {
        self.specialize(job)
    }

    fn resume_after(&self, last: Move, visit: &mut dyn FnMut(Move) -> ControlFlow<()>) -> bool {
        on_board!(self, position => position.resume_after(last, visit))
    }

    fn follow(&self, path: &[Square]) -> Result<Progress, Violation> {
        on_board!(self, position => position.follow(path))
    }

    fn trace(&self, m: Move) -> MovePath {
        on_board!(self, position => position.trace(m))
    }

    fn violation(&self, m: Move) -> Violation {
        on_board!(self, position => position.violation(m))
    }

    fn interpret(&self, written: &WrittenMove) -> Result<Move, ParseErrorKind> {
        on_board!(self, position => position.interpret(written))
    }
}

display_as_position!([] AnyPosition);
