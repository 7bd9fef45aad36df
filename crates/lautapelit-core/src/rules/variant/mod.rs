//! Variants: a preset, and the switches that are set differently from it.

pub mod capture_priority;
pub mod choices;
mod definition;
pub mod draughts_rules;
pub mod draw_rules;
pub mod endings;
mod fields;
pub mod morris_rules;
pub mod preset;
pub mod switch;
mod switch_value;

use core::fmt;

use self::choices::Goal;
use self::draughts_rules::{BLACK_FIRST, DraughtsRules, GOAL};
use self::draw_rules::{DrawRules, MOVE_RULE_BITS, QUIET_MOVES};
use self::endings::EndingLimit;
use self::morris_rules::MorrisRules;
use self::preset::Preset;
use crate::board::Board;
use crate::board::color::Color;
use crate::board::pad::pad;
use crate::cpu::bit_field::BitField;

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
    /// A word that has a field for each switch, lowest byte first. In bytes it fits the padding of a position.
    switches: [u8; SWITCH_BYTES],
}

const SWITCH_BYTES: usize = 5;
const _: () = assert!(QUIET_MOVES.end() as usize <= 8 * SWITCH_BYTES);

/// The game that a variant is one of, with its rules for moving. Match on it with no wildcard, so that a
/// forgotten game does not compile.
#[derive(Clone, Copy)]
pub enum Family {
    Draughts(DraughtsRules),
    Morris(MorrisRules),
}

impl Variant {
    #[inline(always)]
    const fn new(preset: Preset, switches: u64) -> Self {
        let [a, b, c, d, e, ..] = switches.to_le_bytes();
        Self { preset, switches: [a, b, c, d, e] }
    }

    #[inline(always)]
    const fn switch_word(self) -> u64 {
        let [a, b, c, d, e] = self.switches;
        u64::from_le_bytes([a, b, c, d, e, 0, 0, 0])
    }

    #[inline(always)]
    const fn move_rules(self) -> u32 {
        BitField::lowest(MOVE_RULE_BITS).get(self.switch_word()) as u32
    }

    #[inline(always)]
    pub(crate) const fn family(self) -> Family {
        match self.board() {
            Board::Draughts8 | Board::Draughts8Mirrored | Board::Draughts10 => {
                Family::Draughts(self.as_draughts())
            }
            Board::Morris => Family::Morris(self.as_morris()),
        }
    }

    /// The preset that it starts from, which decides the board and the names of the squares.
    #[inline]
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// The board that it is played on.
    #[inline(always)]
    pub const fn board(self) -> Board {
        self.preset.board()
    }

    /// How pieces move, if this is draughts.
    #[inline]
    pub const fn draughts(self) -> Option<DraughtsRules> {
        match self.family() {
            Family::Draughts(rules) => Some(rules),
            Family::Morris(_) => None,
        }
    }

    /// How men move, if this is morris.
    #[inline]
    pub const fn morris(self) -> Option<MorrisRules> {
        match self.family() {
            Family::Draughts(_) => None,
            Family::Morris(rules) => Some(rules),
        }
    }

    /// When a game is drawn.
    #[inline]
    pub const fn draws(self) -> DrawRules {
        DrawRules::of(self.switch_word())
    }

    /// The limits on endings that apply: the preset's, or none with `endings=no`. Each has its own count.
    #[inline]
    pub const fn ending_limits(self) -> &'static [EndingLimit] {
        if self.draws().endings() { self.preset.definition().endings } else { &[] }
    }

    /// The side that moves first.
    #[inline]
    pub const fn first(self) -> Color {
        match self.family() {
            Family::Draughts(rules) => rules.first(),
            Family::Morris(_) => Color::White,
        }
    }

    /// The men that each side starts with, on the board or in hand.
    #[inline]
    pub const fn men(self) -> u8 {
        match self.board() {
            Board::Draughts8 | Board::Draughts8Mirrored => 4 * self.preset.rows(),
            Board::Draughts10 => 5 * self.preset.rows(),
            Board::Morris => self.as_morris().men(),
        }
    }

    /// Whether its positions hold a [`Memory`](crate::rules::memory::Memory) of each side's last moves.
    #[inline(always)]
    pub(crate) const fn has_memory(self) -> bool {
        match self.family() {
            Family::Draughts(rules) => rules.king_step_limit().is_some(),
            Family::Morris(rules) => rules.bars_return(),
        }
    }

    /// Whether the pieces move as in another variant of the same board. Who starts is no part of that, nor whether
    /// the side with no move wins or loses.
    #[inline(always)]
    pub(crate) const fn moves_like(self, other: Self) -> bool {
        let ignored =
            if self.draughts().is_some() { BLACK_FIRST.mask() | GOAL.with(Goal::Giveaway as u64) } else { 0 };
        (self.move_rules() ^ other.move_rules()) as u64 & !ignored == 0
    }

    /// The variant without the rare rules of its game, which most presets lack.
    #[inline(always)]
    pub(crate) const fn plain(self, is_morris: bool) -> Self {
        let word = self.switch_word();
        Self::new(
            self.preset,
            if is_morris { morris_rules::plain(word) } else { draughts_rules::plain(word) },
        )
    }

    #[inline]
    pub(crate) const fn is_plain(self) -> bool {
        self.plain(self.has_hands()).switch_word() == self.switch_word()
    }

    /// Whether one capture can have thousands of paths.
    #[inline(always)]
    pub(crate) const fn paths_multiply(self) -> bool {
        matches!(self.family(), Family::Draughts(rules) if rules.paths_multiply())
    }

    /// Whether the men start in hand.
    #[inline(always)]
    pub(crate) const fn has_hands(self) -> bool {
        match self.family() {
            Family::Draughts(_) => false,
            Family::Morris(_) => true,
        }
    }

    /// For code that only draughts reaches.
    #[inline(always)]
    pub(crate) const fn as_draughts(self) -> DraughtsRules {
        DraughtsRules(self.move_rules())
    }

    /// For code that only morris reaches.
    #[inline(always)]
    pub(crate) const fn as_morris(self) -> MorrisRules {
        MorrisRules(self.move_rules())
    }
}

impl Preset {
    /// The preset with no house rules.
    #[inline]
    pub const fn variant(self) -> Variant {
        Variant::new(self, self.definition().switches)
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
