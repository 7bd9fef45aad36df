//! A position type for each preset.

use core::ops::ControlFlow;
use core::str::FromStr;

use crate::games::draughts::position::DraughtsPosition;
use crate::games::morris::position::MorrisPosition;
use crate::games::raw::Raw;
use crate::games::rule_source::Fixed;
use crate::ground::layout::chequered::{Eight, Ten};
use crate::ground::layout::rings::Rings;
use crate::ground::square::Square;
use crate::position::any::AnyPosition;
use crate::position::job::Job;
use crate::position::pack::UnpackError;
use crate::position::sealed::{Progress, Sealed};
use crate::position::setup::SetupError;
use crate::position::text::error::{ParseError, ParseErrorKind};
use crate::position::text::moves::WrittenMove;
use crate::position::text::position::{display_as_position, parse_position};
use crate::position::{Position, pack};
use crate::vocabulary::moves::Move;
use crate::vocabulary::path::MovePath;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::variant::preset::Preset;
use crate::vocabulary::violation::Violation;

// Every method is `inline`, so that a preset is compiled only by the programs that use it.
macro_rules! presets {
    ($($(#[$doc:meta])* $name:ident = $game:ident on $layout:ident;)*) => {
        $(
            $(#[$doc])*
            ///
            /// Its rules are known when compiling. Its methods are those of [`Position`].
            #[derive(Clone, Copy, PartialEq, Eq, Hash)]
            pub struct $name($game<Fixed<$layout, { Preset::$name as usize }>>);

            conversions!($name);
            forward_to_game!($name, $game);
            display_as_position!([] $name);
            #[cfg(feature = "serde")]
            crate::uses::serialize::position::without_variant!($name);
        )*

        pub(crate) fn run_job<J: Job>(preset: Preset, raw: Raw, job: J) -> J::Output {
            match preset {
                $(Preset::$name => job.run($name::from_raw($name::VARIANT, raw)),)*
            }
        }
    };
}

/// The ways to make a position when its type alone tells the variant.
macro_rules! conversions {
    ($name:ident) => {
        impl $name {
            pub(crate) const VARIANT: Variant = Preset::$name.variant();

            /// The start position.
            #[inline]
            pub fn new() -> Self {
                Self::from_raw(Self::VARIANT, AnyPosition::new(Self::VARIANT).raw())
            }

            /// The inverse of [`Position::pack`].
            ///
            /// # Errors
            /// If no position of this preset packs to the number.
            #[inline]
            pub fn unpack(packed: u128) -> Result<Self, UnpackError> {
                pack::unpack(Self::VARIANT, packed)
            }
        }

        impl Default for $name {
            #[inline]
            fn default() -> Self {
                Self::new()
            }
        }

        /// Reads the text that [`AnyPosition::parse`] describes.
        impl FromStr for $name {
            type Err = ParseError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, ParseError> {
                parse_position(Self::VARIANT, text)
            }
        }

        /// Fails unless the variant is exactly this preset.
        impl TryFrom<AnyPosition> for $name {
            type Error = SetupError;

            #[inline]
            fn try_from(any: AnyPosition) -> Result<Self, SetupError> {
                match any.variant() {
                    found if found == Self::VARIANT => Ok(Self::from_raw(found, any.raw())),
                    found => Err(SetupError::WrongVariant { expected: Self::VARIANT, found }),
                }
            }
        }

        impl From<$name> for AnyPosition {
            #[inline]
            fn from(position: $name) -> Self {
                position.0.into()
            }
        }
    };
}

macro_rules! forward_to_game {
    ($name:ident, $game:ident) => {
        impl Position for $name {
            #[inline(always)]
            fn variant(&self) -> Variant {
                self.0.variant()
            }
            #[inline(always)]
            fn visit_moves<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
                self.0.visit_moves(visit)
            }
            #[inline(always)]
            fn count_moves(&self) -> usize {
                self.0.count_moves()
            }
            #[inline(always)]
            fn nth_move(&self, n: usize) -> Option<Move> {
                self.0.nth_move(n)
            }
            #[inline(always)]
            fn play_unchecked(&self, m: Move) -> Self {
                Self(self.0.play_unchecked(m))
            }
        }

        impl Sealed for $name {
            const FIXED: Option<Variant> = Some(Self::VARIANT);

            #[inline(always)]
            fn raw(&self) -> Raw {
                self.0.raw()
            }
            #[inline(always)]
            fn from_raw(variant: Variant, raw: Raw) -> Self {
                Self($game::from_raw(variant, raw))
            }
            #[inline]
            fn resume_after(&self, last: Move, visit: &mut dyn FnMut(Move) -> ControlFlow<()>) -> bool {
                self.0.resume_after(last, visit)
            }
            #[inline]
            fn follow(&self, path: &[Square]) -> Result<Progress, Violation> {
                self.0.follow(path)
            }
            #[inline]
            fn trace(&self, m: Move) -> MovePath {
                self.0.trace(m)
            }
            #[inline]
            fn violation(&self, m: Move) -> Violation {
                self.0.violation(m)
            }
            #[inline]
            fn interpret(&self, written: &WrittenMove) -> Result<Move, ParseErrorKind> {
                self.0.interpret(written)
            }
        }
    };
}

presets! {
    /// A position of tammi, the draughts of the Finnish boxed set.
    Tammi = DraughtsPosition on Eight;
    /// A position of Russian draughts.
    Russian = DraughtsPosition on Eight;
    /// A position of Brazilian draughts.
    Brazilian = DraughtsPosition on Eight;
    /// A position of pool checkers.
    Pool = DraughtsPosition on Eight;
    /// A position of English draughts, or American checkers.
    English = DraughtsPosition on Eight;
    /// A position of Czech draughts.
    Czech = DraughtsPosition on Eight;
    /// A position of Spanish draughts.
    Spanish = DraughtsPosition on Eight;
    /// A position of Italian draughts.
    Italian = DraughtsPosition on Eight;
    /// A position of international draughts, on 10×10.
    International = DraughtsPosition on Ten;
    /// A position of mylläri, the morris of the Finnish boxed set.
    Myllari = MorrisPosition on Rings;
    /// A position of nine men's morris, with flying.
    Morris = MorrisPosition on Rings;
    /// A position of Lasker morris.
    Lasker = MorrisPosition on Rings;
    /// A position of twelve men's morris.
    Twelve = MorrisPosition on Rings;
}
