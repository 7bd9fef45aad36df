//! The games' own types as positions. A [`Job`](crate::Job) gets these for house rules.

use crate::draughts;
use crate::draughts::position::DraughtsPosition;
use crate::generator::Generator;
use crate::morris;
use crate::morris::position::MorrisPosition;
use crate::position::sealed::Sealed;
use crate::position::text::position::display_as_position;
use crate::{AnyPosition, Position};

macro_rules! game_as_position {
    ($game:ident, $rules:path) => {
        impl<R: $rules> Position for $game<R> {}
        impl<R: $rules> Sealed for $game<R> {}

        impl<R: $rules> From<$game<R>> for AnyPosition {
            #[inline]
            fn from(position: $game<R>) -> Self {
                Self::from_raw(position.variant(), position.raw())
            }
        }

        display_as_position!([R: $rules] $game<R>);
    };
}

game_as_position!(DraughtsPosition, draughts::GameRules);
game_as_position!(MorrisPosition, morris::GameRules);
