//! A position type for each preset.

use core::ops::ControlFlow;
use core::str::FromStr;

use crate::board::layout::chequered::{Eight, Ten};
use crate::board::layout::rings::Rings;
use crate::draughts::position::DraughtsPosition;
use crate::generator::Generator;
use crate::generator::raw::Raw;
use crate::generator::rule_source::Fixed;
use crate::morris::position::MorrisPosition;
#[cfg(feature = "specialize")]
use crate::position::job::Job;
use crate::position::pack;
use crate::position::sealed::{Sealed, forward_questions};
use crate::position::text::position::{display_as_position, parse_position};
use crate::{AnyPosition, Move, ParseError, Position, Preset, SetupError, UnpackError, Variant};

// Every method is `inline`, so that a preset is compiled only by the programs that use it.
macro_rules! define_types {
    ($($(#[$doc:meta])* $name:ident = $game:ident on $layout:ident;)*) => {
        $(
            $(#[$doc])*
            ///
            /// Its rules are known when compiling. Its methods are those of [`Position`].
            #[derive(Clone, Copy, PartialEq, Eq, Hash)]
            pub struct $name($game<Fixed<$layout, { Preset::$name as usize }>>);

            const _: () = assert!(size_of::<$name>() <= 32);

            conversions!($name);
            forward_to_game!($name, $game<Fixed<$layout, { Preset::$name as usize }>>);
            display_as_position!([] $name);
        )*

        // This does not compile if a preset has no type.
        const _: fn(Preset) = |($(Preset::$name)|*)| ();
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
                Self::start(Self::VARIANT)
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

macro_rules! in_game {
    ($preset:expr, $game:ident => $body:expr) => {{
        let $game = &$preset.0;
        $body
    }};
}

macro_rules! forward_to_game {
    ($name:ident, $game:ty) => {
        impl Position for $name {}

        impl Sealed for $name {
            const FIXED: Option<Variant> = Some(Self::VARIANT);
        }

        impl Generator for $name {
            #[inline]
            fn start(variant: Variant) -> Self {
                Self(<$game>::start(variant))
            }
            #[inline]
            fn validate(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Result<(), SetupError> {
                <$game>::validate(variant, pieces, hands)
            }
            #[inline(always)]
            fn from_pieces(variant: Variant, pieces: Raw, hands: [u8; 2]) -> Self {
                Self(<$game>::from_pieces(variant, pieces, hands))
            }
            #[inline(always)]
            fn from_raw(variant: Variant, raw: Raw) -> Self {
                Self(<$game>::from_raw(variant, raw))
            }
            #[inline(always)]
            fn raw(&self) -> Raw {
                self.0.raw()
            }
            #[inline(always)]
            fn rule_set(&self) -> Variant {
                self.0.rule_set()
            }
            #[inline(always)]
            fn visit_legal<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
                self.0.visit_legal(visit)
            }
            #[inline(always)]
            fn visit_chosen<B>(
                &self,
                chosen: u64,
                visit: impl FnMut(Move) -> ControlFlow<B>,
            ) -> ControlFlow<B> {
                self.0.visit_chosen(chosen, visit)
            }
            #[inline(always)]
            fn count_legal(&self) -> usize {
                self.0.count_legal()
            }
            #[inline(always)]
            fn nth_legal(&self, n: usize) -> Option<Move> {
                self.0.nth_legal(n)
            }
            #[inline(always)]
            fn after(&self, m: Move) -> Self {
                Self(self.0.after(m))
            }

            forward_questions!(in_game);
            forward_questions! { in_game:
                #[inline(always)] fn captures_any() -> bool;
                #[inline] fn allows(m: Move) -> bool;
            }
        }
    };
}

/// Passes the list of the presets' types to a macro.
macro_rules! with_preset_types {
    ($callback:ident) => {
        $callback! {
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
            /// A position of antidraughts.
            Antidraughts = DraughtsPosition on Ten;
            /// A position of poddavki.
            Poddavki = DraughtsPosition on Eight;
            /// A position of breakthrough.
            Breakthrough = DraughtsPosition on Ten;
            /// A position of killer draughts.
            Killer = DraughtsPosition on Ten;
            /// A position of Thai draughts.
            Thai = DraughtsPosition on Eight;
            /// A position of Frisian draughts.
            Frisian = DraughtsPosition on Ten;
            /// A position of Frysk!.
            Frysk = DraughtsPosition on Ten;
            /// A position of morabaraba.
            Morabaraba = MorrisPosition on Rings;
        }
    };
}
#[cfg(feature = "serde")]
pub(crate) use with_preset_types;

with_preset_types!(define_types);

/// Runs a job on the variant's own type, or gives it back if it gets none. Each type here is another copy of every job
/// in a program, so the less played presets share the code of house rules.
#[cfg(feature = "specialize")]
pub(crate) fn run_job<J: Job>(variant: Variant, raw: Raw, job: J) -> Result<J::Output, J> {
    macro_rules! on_one_of {
        ($($name:ident)*) => {
            match variant.preset() {
                preset if preset.variant() != variant => Err(job),
                $(Preset::$name => Ok(job.run($name::from_raw($name::VARIANT, raw))),)*
                _ => Err(job),
            }
        };
    }
    on_one_of!(Tammi English International Frisian Myllari)
}
