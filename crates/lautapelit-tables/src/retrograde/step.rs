//! The least that is built at once.

use lautapelit_core::{Material, Variant};

use super::exits;
use super::rounds::SETTLING_COST;
use crate::form::Form;
use crate::layout::slots;

/// One class, or the two that quiet moves lead back and forth between. They are built together.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) variant: Variant,
    /// The classes that are worked out. The last is not kept if it has a step of its own.
    pub(crate) solved: Vec<Material>,
    kept: usize,
    needs: Vec<Material>,
}

impl Step {
    pub(super) fn new(variant: Variant, material: Material) -> Self {
        let mirror = material.swapped();
        let (solved, kept) = if material == mirror || !exits::has_quiet_moves(variant, material) {
            (vec![material], 1)
        } else if exits::has_quiet_moves(variant, mirror) {
            (vec![material.max(mirror), material.min(mirror)], 2)
        } else {
            (vec![material, mirror], 1)
        };
        let mut needs: Vec<_> = solved.iter().flat_map(|&class| exits::classes(variant, class)).collect();
        // Such a mirror is not read to solve the class, but it is to check it or to play from it.
        needs.extend(&solved[kept..]);
        needs.sort();
        needs.dedup();
        Self { variant, solved, kept, needs }
    }

    /// The classes that it builds.
    pub fn classes(&self) -> &[Material] {
        &self.solved[..self.kept]
    }

    /// The classes whose tables it reads, and that must be built first.
    pub fn needs(&self) -> &[Material] {
        &self.needs
    }

    /// A generous estimate of the bytes of memory that building it takes.
    pub fn memory(&self) -> u64 {
        const FIXED: u64 = 128 << 20;
        // Beside each cell, a solver of quiet moves holds the exits and one round's frontier.
        let per_slot = if self.is_retrograde() { 5 } else { 1 };
        // Morris also holds the best removals, in tables as large as those that it reads.
        let per_needed_slot = if self.variant.morris().is_some() { 2 } else { 1 };
        FIXED
            + per_slot * slots(self.variant, &self.solved)
            + per_needed_slot * slots(self.variant, &self.needs)
    }

    /// An estimate of the bytes of its files.
    pub fn disk(&self, form: Form) -> u64 {
        let per_hundred_slots = if form == Form::Distances { 44 } else { 7 };
        slots(self.variant, self.classes()) * per_hundred_slots / 100 + 4096 * self.kept as u64
    }

    /// In the units of progress.
    pub(crate) fn work(&self) -> u64 {
        slots(self.variant, &self.solved) * if self.is_retrograde() { 1 + SETTLING_COST as u64 } else { 1 }
    }

    fn is_retrograde(&self) -> bool {
        exits::has_quiet_moves(self.variant, self.solved[0])
    }
}
