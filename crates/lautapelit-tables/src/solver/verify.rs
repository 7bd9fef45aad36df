//! Checking tables against the forward moves.
//!
//! A solver's own check would repeat its mistakes. This one has only the core's public moves, the files and their layout.

use std::ops::ControlFlow;

use lautapelit_core::{AnyPosition, Material, Position, TableValue};
use rayon::prelude::*;

use super::exits;
use super::progress::Progress;
use super::subtables::Subtables;
use crate::class;
use crate::error::{Result, TableError};
use crate::file::folder::Folder;
use crate::form::Form;

const CHUNK: u64 = 1 << 12;

pub struct Checker {
    pub folder: Folder,
    pub form: Form,
    /// The positions of a class, and the seed.
    pub sample: Option<(u64, u64)>,
}

impl Checker {
    /// A class, and then those that its moves lead to.
    fn reads(&self, material: Material) -> Vec<Material> {
        let (variant, mirror) = (self.folder.variant, material.swapped());
        let mirror = (mirror != material && exits::has_quiet_moves(variant, material)).then_some(mirror);
        [material].into_iter().chain(mirror).chain(exits::classes(variant, material)).collect()
    }

    fn slots(&self, material: Material) -> u64 {
        self.folder.layout(material).shape().slots() as u64
    }

    pub fn memory(&self, material: Material) -> u64 {
        self.reads(material).into_iter().map(|class| self.slots(class)).sum()
    }

    /// The slots or positions to go through.
    pub fn work(&self, material: Material) -> u64 {
        self.slots(material).min(self.sample.map_or(u64::MAX, |(positions, _)| positions))
    }

    pub fn check(&self, material: Material, progress: &Progress) -> Result<u64> {
        let tables = Subtables::load(&self.folder, &self.reads(material), self.form)?;
        let (variant, work) = (self.folder.variant, self.work(material));
        let (layout, index) = (self.folder.layout(material), class::index(variant, material)?);
        let seed = self.sample.filter(|_| work < self.slots(material)).map(|(_, seed)| seed);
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
