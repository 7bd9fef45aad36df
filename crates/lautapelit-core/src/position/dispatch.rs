//! Which copy of a generator a variant gets, for work that depends only on how the pieces move.

use crate::{Board, Preset, Variant};

/// A copy of a generator. The most played rules have one each, in which they are constants. The others share one for
/// a board, with or without the rare rules, since each copy is compiled again for every kind of work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Instance {
    Tammi,
    English,
    International,
    Frisian,
    Myllari,
    PlainEight,
    PlainRings,
    Eight,
    Ten,
    Rings,
}

impl Instance {
    #[inline]
    pub const fn of(variant: Variant) -> Self {
        const fn is_like(variant: Variant, preset: Preset) -> bool {
            cfg!(feature = "specialize") && variant.moves_like(preset.variant())
        }
        let is_plain = cfg!(feature = "specialize") && variant.is_plain();
        match variant.board() {
            Board::Draughts8 if is_like(variant, Preset::Tammi) => Self::Tammi,
            Board::Draughts8 if is_like(variant, Preset::English) => Self::English,
            Board::Draughts8 | Board::Draughts8Mirrored if is_plain => Self::PlainEight,
            Board::Draughts8 | Board::Draughts8Mirrored => Self::Eight,
            Board::Draughts10 if is_like(variant, Preset::International) => Self::International,
            Board::Draughts10 if is_like(variant, Preset::Frisian) => Self::Frisian,
            Board::Draughts10 => Self::Ten,
            Board::Morris if is_like(variant, Preset::Myllari) => Self::Myllari,
            Board::Morris if is_plain => Self::PlainRings,
            Board::Morris => Self::Rings,
        }
    }

    /// Whether a type of position can get this copy. `fixed` is the type's only variant, if it has just one.
    pub const fn serves(self, fixed: Option<Variant>) -> bool {
        match fixed {
            Some(variant) => Self::of(variant) as u8 == self as u8,
            None => cfg!(feature = "specialize") || matches!(self, Self::Eight | Self::Ten | Self::Rings),
        }
    }
}

/// Evaluates `$draughts` or `$morris` with `$rules` as the type of a variant's rules. Only the copies that the type
/// `$position` can get are compiled. `$plain` is the type for plain rules on 8×8.
macro_rules! with_rules {
    ($position:ty, $variant:expr, $plain:ty, $rules:ident => draughts $draughts:expr, morris $morris:expr) => {{
        use $crate::board::layout::{chequered::{Eight, Ten}, rings::Rings};
        use $crate::generator::rule_source::{Fixed, House, Plain};
        use $crate::rules::variant::preset::Preset;
        with_rules!(@ $position, $variant, $rules;
            Tammi: Fixed<Eight, { Preset::Tammi as usize }> => $draughts,
            English: Fixed<Eight, { Preset::English as usize }> => $draughts,
            International: Fixed<Ten, { Preset::International as usize }> => $draughts,
            Frisian: Fixed<Ten, { Preset::Frisian as usize }> => $draughts,
            Myllari: Fixed<Rings, { Preset::Myllari as usize }> => $morris,
            PlainEight: $plain => $draughts,
            PlainRings: Plain<Rings, true> => $morris,
            Eight: House<Eight> => $draughts,
            Ten: House<Ten> => $draughts,
            Rings: House<Rings> => $morris
        )
    }};
    (@ $position:ty, $variant:expr, $rules:ident; $($copy:ident: $type:ty => $body:expr),*) => {
        match $crate::position::dispatch::Instance::of($variant) {
            $($crate::position::dispatch::Instance::$copy => {
                if const { $crate::position::dispatch::Instance::$copy.serves(<$position as $crate::position::sealed::Sealed>::FIXED) } {
                    #[allow(dead_code)]
                    type $rules = $type;
                    $body
                } else {
                    unreachable!("a position's type holds its variant")
                }
            })*
        }
    };
}
pub(crate) use with_rules;
