//! The solved classes that a piece of work reads.

use std::sync::Arc;

use lautapelit_core::{AnyPosition, Material};

use super::cells::Cells;
use crate::code::{self, Code};
use crate::layout::Layout;

pub struct Solved {
    pub material: Material,
    pub layout: Layout,
    pub cells: Cells,
    /// A bound on its codes.
    pub largest: Code,
}

#[derive(Clone, Default)]
pub struct Subtables(pub Vec<Arc<Solved>>);

impl Subtables {
    /// A bound on their codes. Verdicts are loaded as a loss at once and a win in one.
    pub fn largest(&self) -> Code {
        self.0.iter().map(|table| table.largest).fold(code::LOST + 1, Code::max)
    }

    /// `None` for a class that needs no table.
    pub fn get(&self, material: Material) -> Option<&Cells> {
        Some(&self.find(material)?.cells)
    }

    pub fn code(&self, position: &AnyPosition) -> Option<Code> {
        let table = self.find(Material::of(position))?;
        Some(table.cells.view().get(table.layout.slot(position)))
    }

    fn find(&self, material: Material) -> Option<&Arc<Solved>> {
        self.0.iter().find(|table| table.material == material)
    }
}
