//! The solved classes that a piece of work reads.

use lautapelit_core::{AnyPosition, Material};

use super::cells::Cells;
use crate::code::{self, Code};
use crate::error::Result;
use crate::file::folder::Folder;
use crate::file::reader::TableFile;
use crate::form::Form;
use crate::layout::Layout;

pub struct Subtables {
    tables: Vec<(Material, Layout, Cells)>,
    /// A bound on their codes.
    pub largest: Code,
}

impl Subtables {
    pub fn load(folder: &Folder, classes: &[Material], form: Form) -> Result<Self> {
        // Verdicts are loaded as a loss at once and a win in one.
        let (mut tables, mut largest) = (Vec::new(), code::LOST + 1);
        for &material in classes {
            let file = TableFile::open(folder, material, form)?;
            largest = largest.max(file.header.tally.largest());
            tables.push((material, file.layout, Cells::load(&file)?));
        }
        Ok(Self { tables, largest })
    }

    /// `None` for a class that needs no table.
    pub fn get(&self, material: Material) -> Option<&Cells> {
        self.tables.iter().find_map(|(class, _, cells)| (*class == material).then_some(cells))
    }

    pub fn code(&self, position: &AnyPosition) -> Option<Code> {
        let material = Material::of(position);
        let (_, layout, cells) = self.tables.iter().find(|(class, ..)| *class == material)?;
        Some(cells.view().get(layout.slot(position)))
    }
}
