//! Where a generator reads its switches from: constants for a preset, fields for house rules.

use core::fmt::Debug;
use core::hash::Hash;
use core::marker::PhantomData;

use crate::cpu::out_of_line;
use crate::{Preset, Variant, accelerate};

/// A marker type that rules are made of.
pub trait Marker: Copy + Eq + Hash + Debug + Send + Sync + 'static {}

impl<T: Copy + Eq + Hash + Debug + Send + Sync + 'static> Marker for T {}

pub trait Rules: Marker {
    /// How the board maps to bits.
    type Layout: Marker;

    fn new(variant: Variant) -> Self;
    fn variant(self) -> Variant;

    /// Runs a long piece of a generator as a function of its own.
    fn out_of_line<T>(work: impl FnOnce() -> T) -> T;
}

/// The rules of the preset at a place in [`Preset::ALL`]. They are zero-sized, and their tests fold away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixed<L, const PRESET: usize>(PhantomData<L>);

impl<L: Marker, const PRESET: usize> Rules for Fixed<L, PRESET> {
    type Layout = L;

    inlined! {
        fn new(_: Variant) -> Self = Self(PhantomData);
        fn variant(self) -> Variant = const { Preset::ALL[PRESET].variant() };
        fn out_of_line<T>(work: impl FnOnce() -> T) -> T = accelerate(work);
    }
}

/// The variants of one layout that [`Variant::plain`] leaves as they are. The tests of the rare rules fold away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Plain<L, const MORRIS: bool>(Variant, PhantomData<L>);

impl<L: Marker, const MORRIS: bool> Rules for Plain<L, MORRIS> {
    type Layout = L;

    inlined! {
        fn new(variant: Variant) -> Self = Self(variant, PhantomData);
        fn variant(self) -> Variant = self.0.plain(MORRIS);
        fn out_of_line<T>(work: impl FnOnce() -> T) -> T = accelerate(work);
    }
}

/// Any variant of one layout. Every program has this code, so it gets no second copy for newer CPUs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House<L>(Variant, PhantomData<L>);

impl<L: Marker> Rules for House<L> {
    type Layout = L;

    inlined! {
        fn new(variant: Variant) -> Self = Self(variant, PhantomData);
        fn variant(self) -> Variant = self.0;
        fn out_of_line<T>(work: impl FnOnce() -> T) -> T = out_of_line(work);
    }
}
