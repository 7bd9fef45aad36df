//! What a capture is worth to each priority.

use crate::{CapturePriority, Violation};

/// All that a priority can ask about a capture, weightiest first, in one comparable number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CaptureValue(u64);

impl CaptureValue {
    const PIECE: u64 = 1 << 48;
    const BY_KING: u64 = 1 << 47;
    const KING: u64 = 1 << 42;
    /// A king taken first. Each later jump has the next lower bit.
    const EARLY_KING: u64 = 1 << 41;

    /// Where the count that doubles kings lies, in a rank that has one.
    const DOUBLED: u64 = 1 << 56;

    /// The value of no jumps.
    #[inline(always)]
    pub fn by(king: bool) -> Self {
        Self(if king { Self::BY_KING } else { 0 })
    }

    #[inline(always)]
    pub fn pieces(self) -> u32 {
        (self.0 / Self::PIECE) as u32
    }

    #[inline(always)]
    pub fn after_taking(self, king: bool) -> Self {
        let for_king = Self::KING + Self::EARLY_KING.wrapping_shr(self.pieces());
        Self(self.0 + Self::PIECE + if king { for_king } else { 0 })
    }

    /// The part that a priority compares.
    #[inline(always)]
    pub fn under(self, priority: CapturePriority) -> Self {
        if priority.doubles_kings() {
            let doubled = u64::from(self.pieces()) + self.0 % Self::BY_KING / Self::KING;
            return Self((doubled * Self::DOUBLED) | (self.0 & !(Self::BY_KING - 1)));
        }
        let part = |matters: bool, bits: u64| if matters { bits } else { 0 };
        let compared = part(priority.counts_pieces(), !(Self::PIECE - 1))
            | part(priority.prefers_king(), Self::BY_KING)
            | part(priority.counts_kings(), Self::BY_KING - Self::KING)
            | part(priority.orders_kings(), Self::KING - 1);
        Self(self.0 & compared)
    }

    /// The first point on which this loses to `best`.
    pub fn shortfall(self, best: Self) -> Violation {
        match self.0 ^ best.0 {
            Self::PIECE.. if best.0 >= Self::DOUBLED => Violation::LessValue,
            Self::PIECE.. => Violation::FewerPieces,
            Self::BY_KING.. => Violation::NotWithKing,
            Self::KING.. => Violation::FewerKings,
            _ => Violation::LaterKing,
        }
    }
}
