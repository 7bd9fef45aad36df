//! The solved classes that a piece of work reads.

use lautapelit_core::Material;

use super::cells::Cells;
use crate::code::{self, Code};
use crate::error::Result;
use crate::file::reader::TableFile;

pub struct Subtables {
    tables: Vec<(Material, Cells)>,
    largest: Code,
}

impl Subtables {
    pub fn load(classes: &[Material], open: impl Fn(Material) -> Result<TableFile>) -> Result<Self> {
        // Verdicts are loaded as a loss at once and a win in one.
        let mut subtables = Self { tables: Vec::new(), largest: code::LOST + 1 };
        for &material in classes {
            let file = open(material)?;
            subtables.largest = subtables.largest.max(file.header.tally.largest());
            subtables.tables.push((material, Cells::load(&file)?));
        }
        Ok(subtables)
    }

    /// A bound on their codes.
    pub fn largest(&self) -> Code {
        self.largest
    }

    /// `None` for a class that needs no table.
    pub fn get(&self, material: Material) -> Option<&Cells> {
        self.tables.iter().find_map(|(subtables, cells)| (*subtables == material).then_some(cells))
    }

    pub fn require(&self, material: Material) -> &Cells {
        self.get(material).expect("a step loads every class that it needs")
    }
}
