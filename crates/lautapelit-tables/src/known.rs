//! The solved classes that a piece of work reads.

use lautapelit_core::Material;

use crate::cells::Cells;
use crate::code::{self, Code};
use crate::error::Result;
use crate::file::reader::TableFile;

pub struct Known {
    tables: Vec<(Material, Cells)>,
    largest: Code,
}

impl Known {
    pub fn load(classes: &[Material], open: impl Fn(Material) -> Result<TableFile>) -> Result<Self> {
        // Verdicts are loaded as a loss at once and a win in one.
        let mut known = Self { tables: Vec::new(), largest: code::LOST + 1 };
        for &material in classes {
            let file = open(material)?;
            known.largest = known.largest.max(file.tally().largest());
            known.tables.push((material, file.load()?));
        }
        Ok(known)
    }

    /// A bound on their codes.
    pub fn largest(&self) -> Code {
        self.largest
    }

    /// `None` for a class that needs no table.
    pub fn get(&self, material: Material) -> Option<&Cells> {
        self.tables.iter().find_map(|(known, cells)| (*known == material).then_some(cells))
    }

    pub fn require(&self, material: Material) -> &Cells {
        self.get(material).expect("a step loads every class that it needs")
    }
}
