//! The rules that can be changed on a preset. One list gives each its name, its text and its stored form.

use core::fmt;

use super::Family;
use super::draughts_rules::{
    BACKWARD, BLACK_FIRST, CROWN_IN_PASSING, FLYING_KINGS, GOAL, KING_LANDING, MUST_CAPTURE, PRIORITY,
    REMOVE_AT_ONCE, TAKE_KINGS,
};
use super::draw_rules::{ENDINGS, MOVE_RULE_BITS, QUIET_MOVES, REPETITION};
use super::morris_rules::{DIAGONALS, FLYING, MEN, MOST_MEN, MOVE_WHILE_PLACING, PROTECT_MILLS, REMOVALS};
use super::switch_value::SwitchValue;
use crate::board::pad::pad;
use crate::cpu::bit_field::BitField;
use crate::{CapturePriority, Color, Goal, KingLanding, Preset, Removals, Variant};

/// The variants that have a switch.
#[derive(Clone, Copy)]
enum Scope {
    Draughts,
    /// Draughts in which pieces capture on the diagonals alone.
    Diagonal,
    Morris,
    Draws,
}

/// What is known of a switch, whatever its value.
#[derive(Clone, Copy)]
struct Spec {
    code: u8,
    name: &'static str,
    scope: Scope,
    field: BitField,
    /// Its values, in words.
    allowed: &'static str,
}

macro_rules! switches {
    ($(
        $(#[$doc:meta])*
        $code:literal $switch:ident($value:ty) = $name:literal, $scope:ident $field:ident, $valid:pat => $allowed:literal;
    )*) => {
        /// One rule and its value. It displays as in a variant's text: `flying-kings=no`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Switch {
            $($(#[$doc])* $switch($value),)*
        }

        const SPECS: &[Spec] = &[$(Spec { code: $code, name: $name, scope: Scope::$scope, field: $field, allowed: $allowed }),*];

        impl Switch {
            const fn spec(self) -> Spec {
                /// The switches without their values, which numbers them as `SPECS` does.
                enum Place { $($switch),* }
                SPECS[match self { $(Self::$switch(_) => Place::$switch,)* } as usize]
            }

            const fn is_in_range(self) -> bool {
                match self { $(Self::$switch(value) => matches!(value, $valid),)* }
            }

            /// The stored codes of the switch and of its value.
            pub(crate) fn codes(self) -> [u8; 2] {
                match self { $(Self::$switch(value) => [$code, value.code()],)* }
            }

            #[deny(unreachable_patterns, reason = "each switch needs a code of its own")]
            pub(crate) fn from_codes([code, value]: [u8; 2]) -> Option<Self> {
                match code {
                    $($code => SwitchValue::from_code(value).map(Self::$switch),)*
                    _ => None,
                }
            }

            /// The same switch with the value that a word names.
            pub(crate) fn with_word(self, word: &str) -> Option<Self> {
                match self { $(Self::$switch(_) => SwitchValue::read(word).map(Self::$switch),)* }
            }

            fn write_value(self, out: &mut dyn fmt::Write) -> fmt::Result {
                match self { $(Self::$switch(value) => value.write(out),)* }
            }
        }
    };
}

// In the order of a variant's text. Each has its stored code, its name, the variants that have it, its
// field, and the values that it takes.
switches! {
    /// Draughts: who starts.
    0 First(Color) = "first", Draughts BLACK_FIRST, _ => "white or black";
    /// Draughts: men capture backward as well as forward.
    1 MenCaptureBackward(bool) = "men-capture-backward", Diagonal BACKWARD, _ => "yes or no";
    /// Draughts: men may capture kings.
    2 MenCaptureKings(bool) = "men-capture-kings", Diagonal TAKE_KINGS, _ => "yes or no";
    /// Draughts: kings move and capture at any distance.
    3 FlyingKings(bool) = "flying-kings", Diagonal FLYING_KINGS, _ => "yes or no";
    /// Draughts: a man that reaches the last row mid-capture goes on as a king.
    4 CrownInPassing(bool) = "crown-in-passing", Diagonal CROWN_IN_PASSING, _ => "yes or no";
    /// Draughts: which capture must be chosen.
    5 CapturePriority(CapturePriority) = "capture-priority", Diagonal PRIORITY,
        _ => "free, king-first, most, most-then-kings, italian or value";
    /// Draughts: a side that can capture must do so.
    14 MustCapture(bool) = "must-capture", Draughts MUST_CAPTURE, _ => "yes or no";
    /// Draughts: how the game is won.
    15 Goal(Goal) = "goal", Draughts GOAL, _ => "capture, giveaway or breakthrough";
    /// Draughts: where a flying king may land.
    16 KingLanding(KingLanding) = "king-landing", Draughts KING_LANDING, _ => "any, behind-king or behind";
    /// Draughts: a piece leaves the board as it is jumped.
    17 RemoveAtOnce(bool) = "remove-at-once", Diagonal REMOVE_AT_ONCE, _ => "yes or no";
    /// Morris: the men that each side starts with, 3 to 12.
    6 Men(u8) = "men", Morris MEN, 3..=MOST_MEN => "3 to 12";
    /// Morris: a side with three men moves to any free point.
    7 Flying(bool) = "flying", Morris FLYING, _ => "yes or no";
    /// Morris: the corners are joined, for moves and for mills.
    8 Diagonals(bool) = "diagonals", Morris DIAGONALS, _ => "yes or no";
    /// Morris: men may move while others are still in hand.
    9 MoveWhilePlacing(bool) = "move-while-placing", Morris MOVE_WHILE_PLACING, _ => "yes or no";
    /// Morris: men in a mill are safe while others are not in one.
    10 ProtectMills(bool) = "protect-mills", Morris PROTECT_MILLS, _ => "yes or no";
    /// Morris: how many men a move removes if it closes several mills.
    18 Removals(Removals) = "removals", Morris REMOVALS, _ => "one or each";
    /// The occurrence of a position that draws: 2 to 255, or `None` for off.
    11 Repetition(Option<u8>) = "repetition", Draws REPETITION, None | Some(2..) => "2 to 255, or off";
    /// The moves without progress that draw: 1 to 255, or `None` for off.
    12 QuietMoves(Option<u8>) = "quiet-moves", Draws QUIET_MOVES, None | Some(1..) => "1 to 255, or off";
    /// The preset's limits on endings apply.
    13 Endings(bool) = "endings", Draws ENDINGS, _ => "yes or no";
}

const _: () = {
    assert!(MOST_MEN as u64 <= MEN.max() && CapturePriority::ALL.len() as u64 <= PRIORITY.max() + 1);
    let mut place = 0;
    while place < SPECS.len() {
        let Spec { code, scope, field, .. } = SPECS[place];
        assert!((code as usize) < Switch::COUNT);
        assert!(matches!(scope, Scope::Draws) || field.end() <= MOVE_RULE_BITS);
        place += 1;
    }
};

impl Switch {
    /// Their codes run from 0 up to this.
    pub(crate) const COUNT: usize = SPECS.len();

    /// Its name in a variant's text, such as `"flying-kings"`.
    pub const fn name(self) -> &'static str {
        self.spec().name
    }

    /// This switch with each value that it takes, for a menu of house rules.
    ///
    /// ```
    /// use lautapelit_core::Switch;
    ///
    /// assert!(Switch::Men(9).values().eq((3..=12).map(Switch::Men)));
    /// ```
    pub fn values(self) -> impl Iterator<Item = Self> {
        let code = self.spec().code;
        (0..=u8::MAX)
            .filter_map(move |value| Self::from_codes([code, value]))
            .filter(|switch| switch.is_in_range())
    }

    pub(crate) const fn bad_value(self) -> SwitchError {
        SwitchError::BadValue { switch: self.name(), allowed: self.spec().allowed }
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|out| {
            write!(out, "{}=", self.name())?;
            self.write_value(out)
        })
    }
}

/// Why a switch cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SwitchError {
    /// The switch belongs to the other game, or makes no sense in this preset.
    #[non_exhaustive]
    OtherGame {
        /// The variant's preset.
        preset: Preset,
        /// The switch's name.
        switch: &'static str,
    },
    /// The value is not one that the switch takes.
    #[non_exhaustive]
    BadValue {
        /// The switch's name.
        switch: &'static str,
        /// Its values, in English words that may change.
        allowed: &'static str,
    },
}

error!(SwitchError {
    Self::OtherGame { preset, switch } => "{preset} has no switch {switch}",
    Self::BadValue { switch, allowed } => "{switch} takes {allowed}",
});

impl Variant {
    const fn has(self, scope: Scope) -> bool {
        match self.family() {
            Family::Draughts(rules) => match scope {
                Scope::Draughts | Scope::Draws => true,
                Scope::Diagonal => !rules.captures_orthogonally(),
                Scope::Morris => false,
            },
            Family::Morris(_) => matches!(scope, Scope::Morris | Scope::Draws),
        }
    }

    /// Every switch that this variant has, with its value, in the order of its text.
    pub fn switches(self) -> impl Iterator<Item = Switch> {
        let own = SPECS.iter().filter(move |spec| self.has(spec.scope));
        own.filter_map(move |spec| Switch::from_codes([spec.code, spec.field.get(self.switch_word()) as u8]))
    }

    /// The switches that differ from the preset.
    pub fn house_rules(self) -> impl Iterator<Item = Switch> {
        let changed = self.switch_word() ^ self.preset.variant().switch_word();
        self.switches().filter(move |switch| switch.spec().field.is_set(changed))
    }

    /// The variant with one switch set.
    ///
    /// # Errors
    /// If the variant has no such switch, or its value is out of range.
    pub fn with(self, switch: Switch) -> Result<Self, SwitchError> {
        let (Spec { name, scope, field, .. }, [_, value]) = (switch.spec(), switch.codes());
        if !self.has(scope) {
            Err(SwitchError::OtherGame { preset: self.preset, switch: name })
        } else if !switch.is_in_range() {
            Err(switch.bad_value())
        } else {
            Ok(Self::new(self.preset, field.set(self.switch_word(), value.into())))
        }
    }
}
