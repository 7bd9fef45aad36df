//! Checking tables against the forward moves.
//!
//! A solver's own check would repeat its mistakes. This one has only the core's public moves, the files and their layout.

use std::ops::ControlFlow;

use lautapelit_core::{AnyPosition, Material, Position, TableValue, Variant};
use rayon::prelude::*;

use super::{Solver, check_memory};
use crate::class;
use crate::error::{Result, TableError};
use crate::file::folder::Folder;
use crate::layout::{Layout, slots};
use crate::retrograde::exits;
use crate::retrograde::plan::Plan;
use crate::retrograde::progress::{Progress, Report};
use crate::retrograde::subtables::Subtables;

const CHUNK: u64 = 1 << 12;

impl Solver {
    /// Reads the tables of a plan whole, and checks that each position has the value of its best move. Gives the number of
    /// positions checked, with symmetric ones counted once.
    ///
    /// It shares only the files and their layout with the solver. That proves distances right. Verdicts alone could
    /// hide a circle of wins that never ends.
    ///
    /// # Errors
    /// [`TableError::Wrong`] if a value does not hold. Also if a table is missing or damaged, or the memory will not do.
    pub fn verify(&self, plan: &Plan, progress: impl Fn(u64, u64) + Sync) -> Result<u64> {
        self.verify_plan(plan, &progress)
    }

    fn verify_plan(&self, plan: &Plan, report: Report) -> Result<u64> {
        let (variant, classes) = (plan.variant(), plan.classes().iter().copied());
        let folder = Folder::new(&self.folder, variant)?;
        check_memory(classes.clone().map(|class| (class, slots(variant, &reads(variant, class)))))?;
        let work =
            |class| slots(variant, &[class]).min(self.sample.map_or(u64::MAX, |(positions, _)| positions));
        let progress = Progress::new(classes.clone().map(work).sum(), report, self.stop.as_deref());
        let check = |class| progress.part(work(class), || self.check(&folder, class, work(class), &progress));
        self.in_pool(|| classes.map(check).sum())
    }

    /// Goes through all of a class's slots, or through random positions if `work` is less than that.
    fn check(&self, folder: &Folder, material: Material, work: u64, progress: &Progress) -> Result<u64> {
        let variant = folder.variant;
        let tables = Subtables::load(folder, &reads(variant, material), self.form)?;
        let (layout, index) = (Layout::new(variant, material), class::index(variant, material)?);
        let seed = self.sample.filter(|_| work < layout.shape().slots() as u64).map(|(_, seed)| seed);
        let chunks = (0..work.div_ceil(CHUNK)).into_par_iter().map(|chunk| {
            let mut random = seed.map(|seed| fastrand::Rng::with_seed(seed ^ chunk << 32));
            let (slots, mut checked) = (chunk * CHUNK..work.min((chunk + 1) * CHUNK), 0);
            progress.advance((slots.end - slots.start) as usize)?;
            for position in slots.filter_map(|slot| match &mut random {
                Some(random) => index.position(random.u64(..index.len())),
                None => layout.position(variant, slot as usize),
            }) {
                self.check_position(&tables, position)?;
                checked += 1;
            }
            Ok(checked)
        });
        chunks.sum()
    }

    fn check_position(&self, tables: &Subtables, position: AnyPosition) -> Result<()> {
        let stored =
            |position: &AnyPosition| Some(self.form.value(tables.code(position)?, position.variant()));
        let missing = |position: &AnyPosition| TableError::Decided(Material::of(position));
        let mut best = TableValue::if_over(&position);
        let unknown = position.visit_moves(|m| {
            let after = position.play_unchecked(m);
            let Some(value) = stored(&after).or_else(|| TableValue::if_over(&after)) else {
                return ControlFlow::Break(missing(&after));
            };
            best = best.max(Some(value.one_ply_earlier()));
            ControlFlow::Continue(())
        });
        unknown.break_value().map_or(Ok(()), Err)?;
        let (stored, derived) = stored(&position).zip(best).ok_or_else(|| missing(&position))?;
        let derived = self.form.keep(derived);
        if stored == derived { Ok(()) } else { Err(TableError::Wrong { position, stored, derived }) }
    }
}

/// A class, and then those that its moves lead to.
fn reads(variant: Variant, material: Material) -> Vec<Material> {
    let mirror = Some(material.swapped()).filter(|&mirror| mirror != material);
    let mirror = mirror.filter(|_| exits::has_quiet_moves(variant, material));
    [material].into_iter().chain(mirror).chain(exits::classes(variant, material)).collect()
}
