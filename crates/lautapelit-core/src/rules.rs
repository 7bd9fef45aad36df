//! Where a generator reads its switches from: constants for a preset, fields for house rules.

use core::fmt::Debug;
use core::hash::Hash;
use core::marker::PhantomData;

use crate::Variant;

/// A marker type that rules are made of.
pub trait Marker: Copy + Eq + Hash + Debug + Send + Sync + 'static {}

impl<T: Copy + Eq + Hash + Debug + Send + Sync + 'static> Marker for T {}

pub trait Rules: Marker {
    /// How the board maps to bits.
    type Layout: Marker;

    const FIXED: Option<Variant>;

    fn new(variant: Variant) -> Self;
    fn variant(self) -> Variant;
}

/// Zero-sized rules, whose tests fold away when the generator is compiled.
pub trait PresetRules: Rules {
    const VARIANT: Variant;
}

/// Any variant of one layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House<L>(Variant, PhantomData<L>);

impl<L: Marker> Rules for House<L> {
    type Layout = L;

    const FIXED: Option<Variant> = None;

    #[inline(always)]
    fn new(variant: Variant) -> Self {
        Self(variant, PhantomData)
    }

    #[inline(always)]
    fn variant(self) -> Variant {
        self.0
    }
}
