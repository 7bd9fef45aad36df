//! The switches of draughts.

use core::fmt;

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

/// How the pieces of a draughts variant move.
///
/// ```
/// use lautapelit_core::Preset;
///
/// assert!(!Preset::English.variant().draughts().unwrap().flying_kings());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DraughtsRules(pub(super) u32);

impl DraughtsRules {
    /// The side that starts.
    #[inline(always)]
    pub const fn first(self) -> Color {
        if BLACK_FIRST.is_set(self.0 as u64) { Color::Black } else { Color::White }
    }

    /// Whether men capture backward as well as forward.
    #[inline(always)]
    pub const fn men_capture_backward(self) -> bool {
        BACKWARD.is_set(self.0 as u64)
    }

    /// Whether men may capture kings.
    #[inline(always)]
    pub const fn men_capture_kings(self) -> bool {
        TAKE_KINGS.is_set(self.0 as u64)
    }

    /// Whether kings move and capture at any distance.
    #[inline(always)]
    pub const fn flying_kings(self) -> bool {
        FLYING_KINGS.is_set(self.0 as u64)
    }

    /// Whether a man that reaches the last row mid-capture goes on as a king.
    #[inline(always)]
    pub const fn crown_in_passing(self) -> bool {
        CROWN_IN_PASSING.is_set(self.0 as u64)
    }

    /// Which capture must be chosen.
    #[inline(always)]
    pub const fn capture_priority(self) -> CapturePriority {
        match PRIORITY.get(self.0 as u64) {
            0 => CapturePriority::Free,
            1 => CapturePriority::KingFirst,
            2 => CapturePriority::Most,
            3 => CapturePriority::MostThenKings,
            4 => CapturePriority::Italian,
            _ => CapturePriority::Value,
        }
    }

    /// Whether a side that can capture must do so. Either way, a capture that is begun must be finished.
    #[inline(always)]
    pub const fn must_capture(self) -> bool {
        MUST_CAPTURE.is_set(self.0 as u64)
    }

    /// How the game is won.
    #[inline(always)]
    pub const fn goal(self) -> Goal {
        match GOAL.get(self.0 as u64) {
            0 => Goal::Capture,
            1 => Goal::Giveaway,
            _ => Goal::Breakthrough,
        }
    }

    /// Where a flying king may land.
    #[inline(always)]
    pub const fn king_landing(self) -> KingLanding {
        match KING_LANDING.get(self.0 as u64) {
            0 => KingLanding::Any,
            1 => KingLanding::BehindKing,
            _ => KingLanding::Behind,
        }
    }

    /// Whether a piece leaves the board as it is jumped, and not when the move ends.
    #[inline(always)]
    pub const fn remove_at_once(self) -> bool {
        REMOVE_AT_ONCE.is_set(self.0 as u64)
    }

    /// Whether pieces capture along ranks and files as well as diagonals.
    #[inline(always)]
    pub const fn captures_orthogonally(self) -> bool {
        ORTHOGONAL.is_set(self.0 as u64)
    }

    /// How many times in a row one king may step while its side has a man, if that is limited.
    #[inline(always)]
    pub const fn king_step_limit(self) -> Option<u8> {
        match KING_STEP_LIMIT.get(self.0 as u64) as u8 {
            0 => None,
            limit => Some(limit),
        }
    }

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

impl fmt::Debug for DraughtsRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DraughtsRules")
            .field("first", &self.first())
            .field("men_capture_backward", &self.men_capture_backward())
            .field("men_capture_kings", &self.men_capture_kings())
            .field("flying_kings", &self.flying_kings())
            .field("crown_in_passing", &self.crown_in_passing())
            .field("capture_priority", &self.capture_priority())
            .field("must_capture", &self.must_capture())
            .field("goal", &self.goal())
            .field("king_landing", &self.king_landing())
            .field("remove_at_once", &self.remove_at_once())
            .field("captures_orthogonally", &self.captures_orthogonally())
            .field("king_step_limit", &self.king_step_limit())
            .finish()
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
