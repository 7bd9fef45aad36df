//! The switches of draughts.

use super::fields::read_fields;
use crate::cpu::bit_field::BitField;
use crate::{CapturePriority, Color, Goal, KingLanding};

pub(super) const BLACK_FIRST: BitField = BitField::lowest(1);
pub(super) const BACKWARD: BitField = BLACK_FIRST.then(1);
pub(super) const TAKE_KINGS: BitField = BACKWARD.then(1);
pub(super) const FLYING_KINGS: BitField = TAKE_KINGS.then(1);
pub(super) const CROWN_IN_PASSING: BitField = FLYING_KINGS.then(1);
pub(super) const PRIORITY: BitField = CROWN_IN_PASSING.then(3);
pub(super) const MUST_CAPTURE: BitField = PRIORITY.then(1);
pub(super) const GOAL: BitField = MUST_CAPTURE.then(2);
pub(super) const KING_LANDING: BitField = GOAL.then(2);
pub(super) const REMOVE_AT_ONCE: BitField = KING_LANDING.then(1);
// No switch sets these.
pub(super) const ORTHOGONAL: BitField = REMOVE_AT_ONCE.then(1);
pub(super) const KING_STEP_LIMIT: BitField = ORTHOGONAL.then(2);

#[inline(always)]
pub(super) const fn plain(word: u64) -> u64 {
    let rare = GOAL.mask()
        | KING_LANDING.mask()
        | REMOVE_AT_ONCE.mask()
        | ORTHOGONAL.mask()
        | KING_STEP_LIMIT.mask();
    word & !(rare | CROWN_IN_PASSING.mask()) | MUST_CAPTURE.mask()
}

/// How the pieces of a draughts variant move.
///
/// ```
/// use lautapelit_core::Preset;
///
/// assert!(!Preset::English.variant().draughts().unwrap().flying_kings());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DraughtsRules(pub(super) u32);

read_fields! {
    DraughtsRules:
    /// The side that starts.
    first: Color = BLACK_FIRST { 0 => Color::White, _ => Color::Black };
    /// Whether men capture backward as well as forward.
    men_capture_backward: bool = BACKWARD;
    /// Whether men may capture kings.
    men_capture_kings: bool = TAKE_KINGS;
    /// Whether kings move and capture at any distance.
    flying_kings: bool = FLYING_KINGS;
    /// Whether a man that reaches the last row mid-capture goes on as a king.
    crown_in_passing: bool = CROWN_IN_PASSING;
    /// Which capture must be chosen.
    capture_priority: CapturePriority = PRIORITY {
        0 => CapturePriority::Free,
        1 => CapturePriority::KingFirst,
        2 => CapturePriority::Most,
        3 => CapturePriority::MostThenKings,
        4 => CapturePriority::Italian,
        _ => CapturePriority::Value,
    };
    /// Whether a side that can capture must do so. Either way, a capture that is begun must be finished.
    must_capture: bool = MUST_CAPTURE;
    /// How the game is won.
    goal: Goal = GOAL { 0 => Goal::Capture, 1 => Goal::Giveaway, _ => Goal::Breakthrough };
    /// Where a flying king may land.
    king_landing: KingLanding = KING_LANDING { 0 => KingLanding::Any, 1 => KingLanding::BehindKing, _ => KingLanding::Behind };
    /// Whether a piece leaves the board as it is jumped, and not when the move ends.
    remove_at_once: bool = REMOVE_AT_ONCE;
    /// Whether pieces capture along ranks and files as well as diagonals.
    captures_orthogonally: bool = ORTHOGONAL;
    /// How many times in a row one king may step while its side has a man, if that is limited.
    king_step_limit: Option<u8> = KING_STEP_LIMIT { 0 => None, limit => Some(limit as u8) };
}

impl DraughtsRules {
    /// The fewest pieces that two paths of one move can take.
    #[inline(always)]
    pub(crate) const fn shortest_ring(self) -> u32 {
        if self.captures_orthogonally() {
            // A king takes two pieces in either order, and stops where their lines cross.
            2
        } else if self.remove_at_once() {
            // A king takes the pieces on both sides of it in either order, and then a third on that line.
            3
        } else {
            4
        }
    }

    /// Whether one capture can have so many paths that they must be merged while they are followed.
    #[inline(always)]
    pub(crate) const fn paths_multiply(self) -> bool {
        self.captures_orthogonally() | self.remove_at_once()
    }
}

const _: () = {
    let mut code = 0;
    while code < CapturePriority::ALL.len() {
        let read_back = DraughtsRules(PRIORITY.with(code as u64) as u32).capture_priority();
        assert!(read_back as usize == code && CapturePriority::ALL[code] as usize == code);
        code += 1;
    }
};
