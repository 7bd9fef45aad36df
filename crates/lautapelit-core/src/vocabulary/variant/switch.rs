//! The rules that can be changed on a preset.

use core::fmt;

use super::Variant;
use super::draughts_rules::{
    BACKWARD, BLACK_FIRST, CROWN_IN_PASSING, CapturePriority, FLYING_KINGS, TAKE_KINGS,
};
use super::morris_rules::{DIAGONALS, FLYING, MOVE_WHILE_PLACING, PROTECT_MILLS};
use super::preset::Preset;
use crate::ground::color::Color;
use crate::ground::pad::pad;

/// One rule and its value. It displays as in a variant's text: `flying-kings=no`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Switch {
    /// Draughts: who starts.
    First(Color),
    /// Draughts: men capture backward as well as forward.
    MenCaptureBackward(bool),
    /// Draughts: men may capture kings.
    MenCaptureKings(bool),
    /// Draughts: kings move and capture at any distance.
    FlyingKings(bool),
    /// Draughts: a man that reaches the last row mid-capture goes on as a king.
    CrownInPassing(bool),
    /// Draughts: which capture must be chosen.
    CapturePriority(CapturePriority),
    /// Morris: the men that each side starts with, 3 to 12.
    Men(u8),
    /// Morris: a side with three men moves to any free point.
    Flying(bool),
    /// Morris: the corners are joined, for moves and for mills.
    Diagonals(bool),
    /// Morris: men may move while others are still in hand.
    MoveWhilePlacing(bool),
    /// Morris: men in a mill are safe while others are not in one.
    ProtectMills(bool),
    /// The occurrence of a position that draws: 2 to 255, or `None` for off.
    Repetition(Option<u8>),
    /// The moves without progress that draw: 1 to 255, or `None` for off.
    QuietMoves(Option<u8>),
    /// The preset's limits on endings apply.
    Endings(bool),
}

impl Switch {
    /// Its name in a variant's text, such as `"flying-kings"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First(_) => "first",
            Self::MenCaptureBackward(_) => "men-capture-backward",
            Self::MenCaptureKings(_) => "men-capture-kings",
            Self::FlyingKings(_) => "flying-kings",
            Self::CrownInPassing(_) => "crown-in-passing",
            Self::CapturePriority(_) => "capture-priority",
            Self::Men(_) => "men",
            Self::Flying(_) => "flying",
            Self::Diagonals(_) => "diagonals",
            Self::MoveWhilePlacing(_) => "move-while-placing",
            Self::ProtectMills(_) => "protect-mills",
            Self::Repetition(_) => "repetition",
            Self::QuietMoves(_) => "quiet-moves",
            Self::Endings(_) => "endings",
        }
    }

    const fn allowed_values(self) -> &'static str {
        match self {
            Self::First(_) => "white or black",
            Self::CapturePriority(_) => "free, king-first, most, most-then-kings or italian",
            Self::Men(_) => "3 to 12",
            Self::Repetition(_) => "2 to 255, or off",
            Self::QuietMoves(_) => "1 to 255, or off",
            _ => "yes or no",
        }
    }

    fn write(self, f: &mut dyn fmt::Write) -> fmt::Result {
        write!(f, "{}=", self.name())?;
        match self {
            Self::First(color) => f.write_str(color.name()),
            Self::CapturePriority(priority) => f.write_str(priority.name()),
            Self::Men(n) | Self::Repetition(Some(n)) | Self::QuietMoves(Some(n)) => write!(f, "{n}"),
            Self::Repetition(None) | Self::QuietMoves(None) => f.write_str("off"),
            Self::MenCaptureBackward(on)
            | Self::MenCaptureKings(on)
            | Self::FlyingKings(on)
            | Self::CrownInPassing(on)
            | Self::Flying(on)
            | Self::Diagonals(on)
            | Self::MoveWhilePlacing(on)
            | Self::ProtectMills(on)
            | Self::Endings(on) => f.write_str(if on { "yes" } else { "no" }),
        }
    }

    pub(crate) const fn bad_value(self) -> SwitchError {
        SwitchError::BadValue { switch: self.name(), allowed: self.allowed_values() }
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|out| self.write(out))
    }
}

/// Why a switch cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SwitchError {
    /// The switch belongs to the other game.
    #[error("{preset} has no switch {switch}")]
    #[non_exhaustive]
    OtherGame {
        /// The variant's preset.
        preset: Preset,
        /// The switch's name.
        switch: &'static str,
    },
    /// The value is not one that the switch takes.
    #[error("{switch} takes {allowed}")]
    #[non_exhaustive]
    BadValue {
        /// The switch's name.
        switch: &'static str,
        /// Its values, in English words that may change.
        allowed: &'static str,
    },
}

impl Variant {
    /// Every switch that this variant has, with its value, in the order of its text.
    pub fn switches(self) -> impl Iterator<Item = Switch> {
        let draughts = self.draughts().map(|rules| {
            [
                Switch::First(rules.first()),
                Switch::MenCaptureBackward(rules.men_capture_backward()),
                Switch::MenCaptureKings(rules.men_capture_kings()),
                Switch::FlyingKings(rules.flying_kings()),
                Switch::CrownInPassing(rules.crown_in_passing()),
                Switch::CapturePriority(rules.capture_priority()),
            ]
        });
        let morris = self.morris().map(|rules| {
            [
                Switch::Men(rules.men()),
                Switch::Flying(rules.flying()),
                Switch::Diagonals(rules.diagonals()),
                Switch::MoveWhilePlacing(rules.move_while_placing()),
                Switch::ProtectMills(rules.protect_mills()),
            ]
        });
        let draws = [
            Switch::Repetition(self.draws.repetition()),
            Switch::QuietMoves(self.draws.quiet_moves()),
            Switch::Endings(self.draws.endings()),
        ];
        draughts.into_iter().flatten().chain(morris.into_iter().flatten()).chain(draws)
    }

    /// The switches that differ from the preset.
    pub fn house_rules(self) -> impl Iterator<Item = Switch> {
        let pairs = self.switches().zip(self.preset.variant().switches());
        pairs.filter_map(|(ours, presets)| (ours != presets).then_some(ours))
    }

    /// The variant with one switch set.
    ///
    /// # Errors
    /// If the switch is the other game's, or its value is out of range.
    pub fn with(mut self, switch: Switch) -> Result<Self, SwitchError> {
        if self.switches().all(|own| own.name() != switch.name()) {
            return Err(SwitchError::OtherGame { preset: self.preset, switch: switch.name() });
        }
        match switch {
            Switch::First(color) => self.set(BLACK_FIRST, color == Color::Black),
            Switch::MenCaptureBackward(on) => self.set(BACKWARD, on),
            Switch::MenCaptureKings(on) => self.set(TAKE_KINGS, on),
            Switch::FlyingKings(on) => self.set(FLYING_KINGS, on),
            Switch::CrownInPassing(on) => self.set(CROWN_IN_PASSING, on),
            Switch::CapturePriority(priority) => self.moves = self.as_draughts().with_priority(priority).0,
            Switch::Men(men @ 3..=12) => self.moves = self.as_morris().with_men(men).0,
            Switch::Flying(on) => self.set(FLYING, on),
            Switch::Diagonals(on) => self.set(DIAGONALS, on),
            Switch::MoveWhilePlacing(on) => self.set(MOVE_WHILE_PLACING, on),
            Switch::ProtectMills(on) => self.set(PROTECT_MILLS, on),
            Switch::Repetition(limit @ (None | Some(2..))) => self.draws.repetition = limit.unwrap_or(0),
            Switch::QuietMoves(limit @ (None | Some(1..))) => self.draws.quiet_moves = limit.unwrap_or(0),
            Switch::Endings(on) => self.draws.endings = on,
            Switch::Men(_) | Switch::Repetition(_) | Switch::QuietMoves(_) => {
                return Err(switch.bad_value());
            }
        }
        Ok(self)
    }

    const fn set(&mut self, flag: u8, on: bool) {
        self.moves = if on { self.moves | flag } else { self.moves & !flag };
    }
}
