//! Positions whose variant is chosen at run time.

use core::ops::ControlFlow;

use crate::board::layout::chequered::{Eight, Ten};
use crate::board::layout::rings::Rings;
use crate::draughts::position::DraughtsPosition;
use crate::generator::raw::Raw;
use crate::generator::rule_source::House;
use crate::generator::{
    Generator, Progress, Referee, Unreadable, VisitCandidate, Visitor, WrittenMove, erased,
};
use crate::morris::position::MorrisPosition;
use crate::position::sealed::{Sealed, forward_questions};
use crate::position::text::position::{display_as_position, parse_position};
use crate::{
    Board, Color, Job, Move, MovePath, ParseError, Position, SetupError, Square, Variant, Violation,
};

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

const _: () = assert!(size_of::<AnyPosition>() <= 32);

/// Evaluates `$body` with `$game` as the house-rules type of a variant's board.
macro_rules! for_board {
    ($variant:expr, $game:ident => $body:expr) => {
        match $variant.board() {
            Board::Draughts8 | Board::Draughts8Mirrored => {
                type $game = DraughtsPosition<House<Eight>>;
                $body
            }
            Board::Draughts10 => {
                type $game = DraughtsPosition<House<Ten>>;
                $body
            }
            Board::Morris => {
                type $game = MorrisPosition<House<Rings>>;
                $body
            }
        }
    };
}

/// Evaluates `$body` with `$position` bound to a position as that type.
macro_rules! on_board {
    ($any:expr, $position:ident => $body:expr) => {
        for_board!($any.variant, Game => {
            let $position = Game::from_raw($any.variant, $any.raw());
            $body
        })
    };
}

impl AnyPosition {
    /// The start position of a variant.
    #[inline]
    pub fn new(variant: Variant) -> Self {
        Self::start(variant)
    }

    /// Reads a position: `W:Wa1,Kc3:Bh8` or `B:W18,K24:B12` in draughts, `B:Wa1,d2:Bg7:H7,8` in
    /// morris. The fields are the turn, White, Black and the men in hand. Frisian and morabaraba may add what
    /// a side remembers, as in `:+0+246` and `:Xd2-d3`.
    ///
    /// It also takes either case, spaces, Black before White, ranges (`31-50`), a final dot, numbers
    /// for coordinates and the reverse, and the word `start`.
    ///
    /// # Errors
    /// If the text is malformed or the rules cannot play the position.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, ParseError> {
        parse_position(variant, text)
    }

    /// Runs a job on this position as a faster type: the preset's own for tammi, English, international, Frisian
    /// and mylläri, and otherwise one that knows the board. Without the feature `specialize`, it stays as it is.
    pub fn specialize<J: Job>(self, job: J) -> J::Output {
        #[cfg(feature = "specialize")]
        return super::preset_types::run_job(self.variant, self.raw(), job)
            .unwrap_or_else(|job| on_board!(self, position => job.run(position)));
        #[cfg(not(feature = "specialize"))]
        job.run(self)
    }

    #[inline(always)]
    pub(crate) fn of(position: &impl Generator) -> Self {
        Self::from_raw(position.rule_set(), position.raw())
    }

    // Every visitor shares these two, so that a program's many uses of this type are not as many generators.

    fn visit_all(&self, visit: &mut Visitor) -> ControlFlow<()> {
        on_board!(self, position => position.visit_erased(visit))
    }

    #[inline]
    fn visit_some(&self, chosen: u64, visit: &mut Visitor) -> ControlFlow<()> {
        on_board!(self, position => position.visit_chosen(chosen, visit))
    }
}

impl Position for AnyPosition {}

impl Sealed for AnyPosition {}

impl Referee for AnyPosition {
    forward_questions! { on_board:
        #[inline] fn orders(m: Move) -> u64;
        #[inline] fn visit_candidates(most_captured: u32, visit: &mut VisitCandidate) -> ControlFlow<()>;
        #[inline(never)] fn follow(path: &[Square]) -> Result<Progress, Violation>;
        #[inline(never)] fn trace(m: Move) -> MovePath;
        #[inline(never)] fn violation(m: Move) -> Violation;
        #[inline(never)] fn interpret(written: &WrittenMove) -> Result<Move, Unreadable>;
    }
}

impl Generator for AnyPosition {
    #[inline]
    fn start(variant: Variant) -> Self {
        for_board!(variant, Game => Game::start(variant).into())
    }

    #[inline(always)]
    fn validate(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Result<(), SetupError> {
        for_board!(variant, Game => Game::validate(variant, pieces, hands))
    }

    #[inline(always)]
    fn from_pieces(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Self {
        for_board!(variant, Game => Game::from_pieces(variant, pieces, hands).into())
    }

    #[inline(always)]
    fn from_raw(variant: Variant, Raw { own, enemy, kings, turn }: Raw) -> Self {
        Self { own, enemy, kings, turn, variant }
    }

    #[inline(always)]
    fn raw(&self) -> Raw {
        Raw { own: self.own, enemy: self.enemy, kings: self.kings, turn: self.turn }
    }

    #[inline(always)]
    fn rule_set(&self) -> Variant {
        self.variant
    }

    #[inline]
    fn visit_legal<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        erased(visit, |visit| self.visit_all(visit))
    }

    #[inline]
    fn visit_chosen<B>(&self, chosen: u64, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        erased(visit, |visit| self.visit_some(chosen, visit))
    }

    fn count_legal(&self) -> usize {
        on_board!(self, position => position.count_legal())
    }

    #[inline]
    fn nth_legal(&self, n: usize) -> Option<Move> {
        on_board!(self, position => position.nth_legal(n))
    }

    #[inline]
    fn after(&self, m: Move) -> Self {
        on_board!(self, position => position.after(m).into())
    }

    fn captures_any(&self) -> bool {
        on_board!(self, position => position.captures_any())
    }

    fn allows(&self, m: Move) -> bool {
        on_board!(self, position => position.allows(m))
    }

    forward_questions!(on_board);
}

display_as_position!([] AnyPosition);
