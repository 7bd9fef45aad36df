//! What each game provides. Everything above this layer is written once, against this trait.

pub mod raw;
pub mod rule_source;

use core::ops::ControlFlow;

use crate::generator::raw::Raw;
use crate::rules::memory::Memory;
use crate::{Color, Move, MovePath, Outcome, SetupError, Square, Variant, Violation};

/// Where paths multiply, a position can have tens of thousands of captures. Past this many, they are listed on the heap,
/// since searching again for every few would take the square of the time.
pub const MANY_CAPTURES: usize = 128;

/// A position of one game, with that game's rules.
///
/// It is private to the crate, so that users can neither implement `Position` nor call these through it.
pub(crate) trait Generator: Copy {
    /// The start position. Here and below, `variant` must be one that this type holds.
    fn start(variant: Variant) -> Self;

    /// Checks what this game asks of a set-up. `pieces` has squares alone, and `hands` is White's and Black's.
    fn validate(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Result<(), SetupError>;

    /// Checks what a side is said to remember, in a position of this type that is valid without it.
    fn validate_memory(&self, color: Color, memory: Memory) -> Result<(), SetupError>;

    /// The position of a valid set-up. It is apart from the check, whose error would keep it out of registers.
    fn from_pieces(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Self;

    fn from_raw(variant: Variant, raw: Raw) -> Self;
    fn raw(&self) -> Raw;
    fn rule_set(&self) -> Variant;

    /// The men that a side has yet to place.
    fn hand(&self, color: Color) -> u8;

    /// The bits of a side's men that stand in a mill.
    fn mills(&self, color: Color) -> u64;

    fn visit_legal<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B>;

    /// The same through one copy of the code, whatever the visitor.
    #[inline]
    fn visit_shared<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        erased(visit, |visit| self.visit_erased(visit))
    }

    #[inline(never)]
    fn visit_erased(&self, visit: &mut Visitor) -> ControlFlow<()> {
        self.visit_legal(visit)
    }

    /// Visits the moves whose first step is one of the bits of `chosen`.
    fn visit_chosen<B>(&self, chosen: u64, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B>;
    fn count_legal(&self) -> usize;
    fn nth_legal(&self, n: usize) -> Option<Move>;

    /// Visits the moves that come after `last`, if that is quicker than starting over. Says if it did.
    fn resume_after(&self, last: Move, visit: &mut Visitor) -> bool;

    /// Whether a move is legal.
    fn allows(&self, m: Move) -> bool;

    /// The position after a legal move.
    fn after(&self, m: Move) -> Self;

    /// Whether play can come back to this position after a legal move.
    fn is_reversible(&self, m: Move) -> bool;

    fn captures_any(&self) -> bool;

    /// Where the waiting side's piece on `to` may have come from, by a move that kept the material.
    fn quiet_starts(&self, to: u32) -> u64;

    /// How the game has ended by a rule of its variant, if it has. There is then no legal move.
    fn variant_outcome(&self) -> Option<Outcome>;

    /// How the game ends if the side to move has no move, and no rule of the variant has ended it.
    fn blocked_outcome(&self) -> Outcome;

    /// A turn with no steps yet. It has no next step if there is no move.
    #[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only the environment asks"))]
    fn begin_turn(&self) -> OpenTurn;

    /// A turn after one more step, which must be one of its `next`.
    fn take_step(&self, turn: OpenTurn, bit: u32) -> Progress;
}

pub type Visitor<'a> = dyn FnMut(Move) -> ControlFlow<()> + 'a;

/// Lets a generator that takes a [`Visitor`] serve one that breaks with a value.
#[inline]
pub fn erased<B>(
    mut visit: impl FnMut(Move) -> ControlFlow<B>,
    generate: impl FnOnce(&mut Visitor) -> ControlFlow<()>,
) -> ControlFlow<B> {
    let mut flow = ControlFlow::Continue(());
    let _ = generate(&mut |m| visit(m).map_break(|value| flow = ControlFlow::Break(value)));
    flow
}

/// Gets a move that may have been the last, and the position before it.
pub type VisitCandidate<'a> = dyn FnMut(Move, Raw) -> ControlFlow<()> + 'a;

/// How far some touched squares have come toward a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Open(OpenTurn),
    Done(Move),
}

/// A turn that is not yet a whole move. Its sets are bits of the position's board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpenTurn {
    /// The squares that may be touched next.
    pub next: u64,
    /// Where the piece that has been picked up began.
    pub picked: Option<u8>,
    /// Where it has last landed or been placed.
    pub landed: Option<u8>,
    /// The pieces that have been jumped or removed so far.
    pub captured: u64,
    /// Whether a man has been crowned on the way.
    pub crowned: bool,
    /// Whether some piece can jump, in draughts. Knowing this spares each step a scan.
    pub jumps: bool,
}

impl OpenTurn {
    /// A turn with no steps yet.
    #[inline(always)]
    pub fn starting(next: u64) -> Self {
        Self { next, ..Self::default() }
    }

    /// A turn whose only step has picked up a piece.
    #[inline(always)]
    pub fn holding(from: u32, next: u64) -> Self {
        Self { next, picked: Some(from as u8), ..Self::default() }
    }
}

impl Progress {
    /// What has been touched so far. A whole move has no next step.
    #[inline]
    pub fn so_far(self) -> OpenTurn {
        match self {
            Self::Open(turn) => turn,
            Self::Done(m) => OpenTurn {
                picked: m.from().map(|_| m.start_bit() as u8),
                landed: Some(m.end_bit() as u8),
                captured: m.captures().bitboard(m.board()),
                crowned: m.crowns(),
                ..OpenTurn::default()
            },
        }
    }
}

/// A move as written, before the rules have seen it. Its squares are all on the board.
#[derive(Clone, Copy, Debug)]
pub struct WrittenMove {
    pub(crate) path: MovePath,
    /// Bit `i` is set if an `x` stands before square `i`.
    pub(crate) crosses: u32,
}

const _: () = assert!(MovePath::CAPACITY < u32::BITS as usize);

/// Why a written move is no legal move.
#[derive(Clone, Copy, Debug)]
pub enum Unreadable {
    /// No move of this game has that shape. This says what one looks like.
    Expected(&'static str),
    Illegal(Violation),
    /// Several captures have this start and end.
    Ambiguous {
        from: Square,
        to: Square,
    },
}

/// A visitor that breaks with the move that has `n` before it.
#[inline(always)]
pub fn stop_at(mut n: usize) -> impl FnMut(Move) -> ControlFlow<Move> {
    move |m| match n.checked_sub(1) {
        Some(fewer) => {
            n = fewer;
            ControlFlow::Continue(())
        }
        None => ControlFlow::Break(m),
    }
}

/// A visitor that breaks at one move.
#[inline(always)]
pub fn stop_on(wanted: Move) -> impl FnMut(Move) -> ControlFlow<()> {
    move |m| if m == wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
