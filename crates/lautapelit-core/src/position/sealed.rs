//! The private half of [`Position`], and the way in which a type hands its rules over to a game.

use crate::Variant;
use crate::generator::Generator;

pub(crate) trait Sealed: Generator {
    /// The only variant that this type holds, if it is a preset's.
    const FIXED: Option<Variant> = None;
}

/// The methods of [`Generator`] that only pass a question on. `$ask!(position, game => answer)` must evaluate
/// the answer with `game` bound to the game's own position.
macro_rules! forward_questions {
    ($ask:ident) => {
        forward_questions! { $ask:
            #[inline(always)] fn hand(color: $crate::Color) -> u8;
            #[inline(always)] fn mills(color: $crate::Color) -> u64;
            #[inline(always)] fn is_reversible(m: $crate::Move) -> bool;
            #[inline] fn validate_memory(color: $crate::Color, memory: $crate::rules::memory::Memory) -> Result<(), $crate::SetupError>;
            #[inline(always)] fn quiet_starts(to: u32) -> u64;
            #[inline] fn variant_outcome() -> Option<$crate::Outcome>;
            #[inline] fn blocked_outcome() -> $crate::Outcome;
            #[inline] fn resume_after(last: $crate::Move, visit: &mut $crate::generator::Visitor) -> bool;
            #[inline(always)] fn begin_turn() -> $crate::generator::OpenTurn;
            #[inline(always)] fn take_step(turn: $crate::generator::OpenTurn, bit: u32) -> $crate::generator::Progress;
        }
    };
    ($ask:ident: $(#[$inline:meta] fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty;)*) => {$(
        #[$inline]
        fn $name(&self, $($argument: $type),*) -> $output {
            $ask!(self, game => game.$name($($argument),*))
        }
    )*};
}
pub(crate) use forward_questions;
