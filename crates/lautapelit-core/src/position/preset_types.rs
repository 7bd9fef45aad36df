//! A position type for each preset.

use core::str::FromStr;

use crate::board::layout::chequered::{Eight, Ten};
use crate::board::layout::rings::Rings;
use crate::draughts::position::DraughtsPosition;
use crate::generator::Generator;
use crate::generator::rule_source::Fixed;
use crate::morris::position::MorrisPosition;
use crate::position::pack;
use crate::position::sealed::impl_position;
use crate::position::text::position::parse_position;
use crate::{AnyPosition, ParseError, Position, Preset, SetupError, UnpackError, Variant};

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
            impl_position!([] $name: $game<Fixed<$layout, { Preset::$name as usize }>>, wrapping 0 of Self::VARIANT);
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
                Self(Generator::start(Self::VARIANT))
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
                    found if found == Self::VARIANT => Ok(Self(Generator::from_raw(found, any.raw()))),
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
