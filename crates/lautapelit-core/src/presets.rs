//! A position type for each preset.

use core::str::FromStr;

use crate::draughts::layout::{Eight, Ten};
use crate::morris::board::Rings;
use crate::raw::{Internal, Job, Raw};
use crate::rules::{PresetRules, Rules};
use crate::{
    AnyPosition, DraughtsPosition, MorrisPosition, ParseError, Position, Preset, SetupError, UnpackError,
    Variant, draughts, morris, pack, text,
};

macro_rules! presets {
    ($($(#[$doc:meta])* $name:ident = $position:ident<$rules:ident> on $layout:ident;)*) => {
        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub struct $rules;

            impl Rules for $rules {
                type Layout = $layout;

                const FIXED: Option<Variant> = Some(Self::VARIANT);

                #[inline(always)]
                fn new(_: Variant) -> Self {
                    Self
                }

                #[inline(always)]
                fn variant(self) -> Variant {
                    Self::VARIANT
                }
            }

            impl PresetRules for $rules {
                const VARIANT: Variant = Preset::$name.variant();
            }

            $(#[$doc])*
            pub type $name = $position<$rules>;
        )*

        pub(crate) fn run_job<J: Job>(preset: Preset, raw: Raw, job: J) -> J::Output {
            match preset {
                $(Preset::$name => job.run($name::from_raw($rules::VARIANT, raw)),)*
            }
        }
    };
}

presets! {
    /// A position of tammi, the draughts of the Finnish boxed set.
    Tammi = DraughtsPosition<TammiRules> on Eight;
    /// A position of Russian draughts.
    Russian = DraughtsPosition<RussianRules> on Eight;
    /// A position of Brazilian draughts.
    Brazilian = DraughtsPosition<BrazilianRules> on Eight;
    /// A position of pool checkers.
    Pool = DraughtsPosition<PoolRules> on Eight;
    /// A position of English draughts, or American checkers.
    English = DraughtsPosition<EnglishRules> on Eight;
    /// A position of Czech draughts.
    Czech = DraughtsPosition<CzechRules> on Eight;
    /// A position of Spanish draughts.
    Spanish = DraughtsPosition<SpanishRules> on Eight;
    /// A position of Italian draughts.
    Italian = DraughtsPosition<ItalianRules> on Eight;
    /// A position of international draughts, on 10×10.
    International = DraughtsPosition<InternationalRules> on Ten;
    /// A position of mylläri, the morris of the Finnish boxed set.
    Myllari = MorrisPosition<MyllariRules> on Rings;
    /// A position of nine men's morris, with flying.
    Morris = MorrisPosition<NineMensRules> on Rings;
    /// A position of Lasker morris.
    Lasker = MorrisPosition<LaskerRules> on Rings;
    /// A position of twelve men's morris.
    Twelve = MorrisPosition<TwelveRules> on Rings;
}

/// The ways to make a position when its type alone tells the variant.
macro_rules! constructors {
    ($($position:ident in $game:ident),*) => {$(
        impl<R: $game::GameRules + PresetRules> $position<R> {
            /// The start position.
            #[inline]
            pub fn new() -> Self {
                Self::from_raw(R::VARIANT, $game::start(R::VARIANT))
            }

            /// The inverse of [`Position::pack`].
            ///
            /// # Errors
            /// If no position of this preset packs to the number.
            pub fn unpack(packed: u128) -> Result<Self, UnpackError> {
                pack::unpack(R::VARIANT, packed)
            }
        }

        impl<R: $game::GameRules + PresetRules> Default for $position<R> {
            fn default() -> Self {
                Self::new()
            }
        }

        /// Reads the text that [`AnyPosition::parse`] describes.
        impl<R: $game::GameRules + PresetRules> FromStr for $position<R> {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                text::parse_position(R::VARIANT, text)
            }
        }

        /// Fails unless the variant is exactly this preset.
        impl<R: $game::GameRules + PresetRules> TryFrom<AnyPosition> for $position<R> {
            type Error = SetupError;

            fn try_from(any: AnyPosition) -> Result<Self, SetupError> {
                match any.variant() {
                    found if found == R::VARIANT => Ok(Self::from_raw(found, any.raw())),
                    found => Err(SetupError::WrongVariant { expected: R::VARIANT, found }),
                }
            }
        }

        impl<R: $game::GameRules> From<$position<R>> for AnyPosition {
            #[inline]
            fn from(position: $position<R>) -> Self {
                Self::from_raw(position.variant(), position.raw())
            }
        }
    )*};
}

constructors!(DraughtsPosition in draughts, MorrisPosition in morris);
