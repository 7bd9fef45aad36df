//! All that a preset decides, and the words in which the presets are written.

use super::draughts_rules::{BACKWARD, FLYING_KINGS, MUST_CAPTURE, PRIORITY, TAKE_KINGS};
use super::draw_rules::{ENDINGS, QUIET_MOVES, REPETITION};
use super::endings::MOST_LIMITS;
use super::morris_rules::{MEN, PROTECT_MILLS};
use crate::board::numbering::Numbering;
use crate::cpu::bit_field::BitField;
use crate::{Board, CapturePriority, EndingLimit};

#[derive(Clone, Copy)]
pub struct Definition {
    /// Every name that parses, its own first.
    pub names: &'static [&'static str],
    pub board: Board,
    /// The rows that each side fills at the start, in draughts.
    pub rows: u8,
    /// The value of every switch, as a variant holds them.
    pub switches: u64,
    pub endings: &'static [EndingLimit],
    /// The squares' numbers, if they have any.
    pub numbering: Option<Numbering>,
    /// Whether its text has those numbers, and not coordinates.
    pub uses_numbers: bool,
}

impl Definition {
    const fn new(names: &'static [&'static str], board: Board) -> Self {
        let switches = REPETITION.with(3) | ENDINGS.mask();
        Self { names, board, rows: 0, switches, endings: &[], numbering: None, uses_numbers: false }
    }

    /// Draughts on all but the two middle rows, in which kings fly, and men must capture, kings and backward too.
    pub const fn draughts(names: &'static [&'static str], board: Board, priority: CapturePriority) -> Self {
        let plain = Self { numbering: Some(Numbering::Standard), ..Self::new(names, board) }
            .rows(board.size() / 2 - 1);
        plain
            .with(FLYING_KINGS)
            .with(TAKE_KINGS)
            .with(BACKWARD)
            .with(MUST_CAPTURE)
            .set(PRIORITY, priority as u8)
    }

    /// Morris in which mills are protected, and 50 quiet moves draw.
    pub const fn morris(names: &'static [&'static str], men: u8) -> Self {
        Self::new(names, Board::Morris).set(MEN, men).with(PROTECT_MILLS).quiet_moves(50)
    }

    /// The same rules by other names.
    pub const fn named(self, names: &'static [&'static str]) -> Self {
        Self { names, ..self }
    }

    pub const fn rows(self, rows: u8) -> Self {
        Self { rows, ..self }
    }

    pub const fn set(self, switch: BitField, value: u8) -> Self {
        assert!(value as u64 <= switch.max());
        Self { switches: switch.set(self.switches, value as u64), ..self }
    }

    pub const fn with(self, switch: BitField) -> Self {
        self.set(switch, 1)
    }

    pub const fn without(self, switch: BitField) -> Self {
        self.set(switch, 0)
    }

    pub const fn quiet_moves(self, moves: u8) -> Self {
        self.set(QUIET_MOVES, moves)
    }

    pub const fn endings(self, endings: &'static [EndingLimit]) -> Self {
        assert!(endings.len() <= MOST_LIMITS);
        Self { endings, ..self }
    }

    pub const fn numbered(self, numbering: Numbering) -> Self {
        Self { numbering: Some(numbering), uses_numbers: true, ..self }
    }
}
