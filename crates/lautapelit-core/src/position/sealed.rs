//! The private half of [`Position`](crate::Position).

use crate::Variant;
use crate::generator::Generator;
use crate::generator::raw::Raw;

/// A type of position is a game's generator, or wraps one.
pub(crate) trait Sealed: Sized {
    type Game: Generator;

    /// The only variant that this type holds, if it is a preset's.
    const FIXED: Option<Variant> = None;

    fn game(&self) -> &Self::Game;
    fn of_game(game: Self::Game) -> Self;

    #[inline(always)]
    fn raw(&self) -> Raw {
        self.game().raw()
    }

    /// `variant` must be one that this type holds.
    #[inline(always)]
    fn from_raw(variant: Variant, raw: Raw) -> Self {
        Self::of_game(Generator::from_raw(variant, raw))
    }
}

/// Makes a type a position, with `Display` as its text and `Debug` as its variant and that text.
macro_rules! impl_position {
    ([$($generics:tt)*] $position:ty: $game:ty $(, wrapping $field:tt of $fixed:expr)?) => {
        impl<$($generics)*> $crate::Position for $position {}

        impl<$($generics)*> $crate::position::sealed::Sealed for $position {
            type Game = $game;

            $(const FIXED: Option<$crate::Variant> = Some($fixed);)?

            #[inline(always)]
            fn game(&self) -> &$game {
                &(*self)$(.$field)?
            }

            #[inline(always)]
            fn of_game(game: $game) -> Self {
                $(let game = Self { $field: game };)?
                game
            }
        }

        impl<$($generics)*> core::fmt::Display for $position {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::board::pad::pad(f, &|out| $crate::position::text::position::write_position((*self).into(), out))
            }
        }

        impl<$($generics)*> core::fmt::Debug for $position {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{} {self}", $crate::Position::variant(self))
            }
        }
    };
}
pub(crate) use impl_position;
