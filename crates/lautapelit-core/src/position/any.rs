//! Positions whose variant is chosen at run time.

use core::ops::ControlFlow;

use crate::board::layout::chequered::{Eight, Ten};
use crate::board::layout::rings::Rings;
use crate::draughts::position::DraughtsPosition;
use crate::generator::raw::Raw;
use crate::generator::rule_source::House;
use crate::generator::{
    Generator, OpenTurn, Progress, Unreadable, VisitCandidate, Visitor, WrittenMove, erased,
};
use crate::morris::position::MorrisPosition;
use crate::position::sealed::impl_position;
use crate::position::text::position::parse_position;
use crate::rules::memory::Memory;
use crate::{Board, Color, Job, Move, MovePath, Outcome, ParseError, SetupError, Square, Variant, Violation};
use crate::{draughts, morris};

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

/// Methods that only pass a question on to the game.
macro_rules! ask_the_game {
    ($($(#[$meta:meta])* $vis:vis fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty;)*) => {$(
        $(#[$meta])*
        $vis fn $name(&self, $($argument: $type),*) -> $output {
            on_board!(self, position => position.$name($($argument),*))
        }
    )*};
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
        // Each type here is another copy of every job in a program, so the less played presets share the code of house rules.
        #[cfg(feature = "specialize")]
        macro_rules! on_one_of {
            ($($name:ident)*) => {
                match self.variant {
                    $(crate::$name::VARIANT => job.run::<crate::$name>(super::sealed::Sealed::from_raw(self.variant, self.raw())),)*
                    _ => on_board!(self, position => job.run(position)),
                }
            };
        }
        #[cfg(feature = "specialize")]
        return on_one_of!(Tammi English International Frisian Myllari);
        #[cfg(not(feature = "specialize"))]
        job.run(self)
    }

    #[inline(always)]
    pub(crate) fn of(position: &impl Generator) -> Self {
        Self::from_raw(position.rule_set(), position.raw())
    }

    // The slower questions. Every type asks them of this one, so they are compiled only once a board.
    ask_the_game! {
        /// In how many orders a legal move can take its victims.
        #[inline] pub(crate) fn orders(m: Move) -> u64;
        /// Visits, once each, moves that lead here and the valid positions before them. All the legal ones are among them.
        #[inline] pub(crate) fn visit_candidates(most_captured: u32, visit: &mut VisitCandidate) -> ControlFlow<()>;
        /// Judges the squares touched so far in a turn. The position must have a move.
        #[inline(never)] pub(crate) fn follow(path: &[Square]) -> Result<Progress, Violation>;
        /// The path that a move is written by; for an illegal move, its best likeness.
        #[inline(never)] pub(crate) fn trace(m: Move) -> MovePath;
        /// The rule that an illegal move of this board breaks. The position must have a move.
        #[inline(never)] pub(crate) fn violation(m: Move) -> Violation;
        /// The legal move that a text means. The position must have a move.
        #[inline(never)] pub(crate) fn interpret(written: &WrittenMove) -> Result<Move, Unreadable>;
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

    #[inline]
    fn after(&self, m: Move) -> Self {
        on_board!(self, position => position.after(m).into())
    }

    ask_the_game! {
        fn count_legal() -> usize;
        fn captures_any() -> bool;
        fn allows(m: Move) -> bool;
        #[inline] fn nth_legal(n: usize) -> Option<Move>;
        #[inline] fn validate_memory(color: Color, memory: Memory) -> Result<(), SetupError>;
        #[inline] fn variant_outcome() -> Option<Outcome>;
        #[inline] fn blocked_outcome() -> Outcome;
        #[inline] fn resume_after(last: Move, visit: &mut Visitor) -> bool;
        #[inline(always)] fn hand(color: Color) -> u8;
        #[inline(always)] fn mills(color: Color) -> u64;
        #[inline(always)] fn is_reversible(m: Move) -> bool;
        #[inline(always)] fn quiet_starts(to: u32) -> u64;
        #[inline(always)] fn begin_turn() -> OpenTurn;
        #[inline(always)] fn take_step(turn: OpenTurn, bit: u32) -> Progress;
    }
}

impl_position!([] AnyPosition: Self);

// A job gets the games' own types for house rules.
impl_position!([R: draughts::GameRules] DraughtsPosition<R>: Self);
impl_position!([R: morris::GameRules] MorrisPosition<R>: Self);

impl<R: draughts::GameRules> From<DraughtsPosition<R>> for AnyPosition {
    #[inline]
    fn from(position: DraughtsPosition<R>) -> Self {
        Self::of(&position)
    }
}

impl<R: morris::GameRules> From<MorrisPosition<R>> for AnyPosition {
    #[inline]
    fn from(position: MorrisPosition<R>) -> Self {
        Self::of(&position)
    }
}
