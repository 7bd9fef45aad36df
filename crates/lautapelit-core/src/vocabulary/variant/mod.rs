//! Variants: a preset, and the switches that are set differently from it.

pub mod draughts_rules;
pub mod draw_rules;
pub mod morris_rules;
pub mod preset;
pub mod switch;

use core::fmt;

use self::draughts_rules::DraughtsRules;
use self::draw_rules::DrawRules;
use self::morris_rules::MorrisRules;
use self::preset::Preset;
use crate::ground::board::Board;
use crate::ground::color::Color;
use crate::ground::pad::pad;

/// A [`Preset`] with any house rules. Its text is its name everywhere.
///
/// Parsing ignores case and takes a preset's aliases. Display writes the preset, then the switches
/// that differ from it.
///
/// ```
/// use lautapelit_core::{Preset, Switch, Variant};
///
/// let variant: Variant = "Mylläri,flying=yes,men=9".parse()?;
/// assert_eq!(variant.to_string(), "myllari,flying=yes");
/// assert_eq!(variant, Preset::Myllari.variant().with(Switch::Flying(true))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    preset: Preset,
    board: Board,
    /// The byte of a `DraughtsRules` or a `MorrisRules`, as the board says.
    moves: u8,
    draws: DrawRules,
}

impl Variant {
    /// The preset that it starts from, which decides the board and the names of the squares.
    #[inline]
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// The board that it is played on.
    #[inline(always)]
    pub const fn board(self) -> Board {
        self.board
    }

    /// How pieces move, if this is draughts.
    #[inline]
    pub const fn draughts(self) -> Option<DraughtsRules> {
        if matches!(self.board, Board::Morris) { None } else { Some(self.as_draughts()) }
    }

    /// How men move, if this is morris.
    #[inline]
    pub const fn morris(self) -> Option<MorrisRules> {
        if matches!(self.board, Board::Morris) { Some(self.as_morris()) } else { None }
    }

    /// When a game is drawn.
    #[inline]
    pub const fn draws(self) -> DrawRules {
        self.draws
    }

    /// The side that moves first.
    pub const fn first(self) -> Color {
        match self.draughts() {
            Some(rules) => rules.first(),
            None => Color::White,
        }
    }

    /// The men that each side starts with, on the board or in hand.
    pub const fn men(self) -> u8 {
        match self.board {
            Board::Draughts8 | Board::Draughts8Mirrored => 12,
            Board::Draughts10 => 20,
            Board::Morris => self.as_morris().men(),
        }
    }

    #[inline(always)]
    pub(crate) const fn as_draughts(self) -> DraughtsRules {
        DraughtsRules(self.moves)
    }

    #[inline(always)]
    pub(crate) const fn as_morris(self) -> MorrisRules {
        MorrisRules(self.moves)
    }
}

impl From<Preset> for Variant {
    fn from(preset: Preset) -> Self {
        preset.variant()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|out| {
            out.write_str(self.preset.name())?;
            self.house_rules().try_for_each(|switch| write!(out, ",{switch}"))
        })
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
