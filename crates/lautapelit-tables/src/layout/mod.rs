//! Which slot of its table a position has, in either game.

pub mod draughts;
pub mod morris;
pub mod numbering;
pub mod shape;
pub mod subsets;

use lautapelit_core::{AnyPosition, Material, Variant};

use self::shape::Shape;

#[derive(Clone, Copy)]
pub enum Layout {
    Draughts(draughts::Layout),
    Morris(morris::Layout),
}

impl Layout {
    /// The class must be one that has a table.
    pub fn new(variant: Variant, material: Material) -> Self {
        match variant.morris() {
            Some(_) => Self::Morris(morris::Layout::new(material)),
            None => Self::Draughts(draughts::Layout::new(variant.board(), material)),
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Draughts(layout) => layout.shape,
            Self::Morris(layout) => layout.shape,
        }
    }

    /// The position must be of this class.
    #[inline]
    pub fn slot(&self, position: &AnyPosition) -> usize {
        match self {
            Self::Draughts(layout) => layout.slot(position),
            Self::Morris(layout) => layout.slot(position),
        }
    }

    /// The position in a slot, with White to move. Some slots of draughts have none.
    pub fn position(&self, variant: Variant, slot: usize) -> Option<AnyPosition> {
        match self {
            _ if slot >= self.shape().slots() => None,
            Self::Draughts(layout) => layout.position(variant, slot),
            Self::Morris(layout) => layout.position(variant, slot),
        }
    }

    /// A length of the runs of slots in which each stands for equally many positions.
    pub fn run(&self) -> usize {
        match self {
            Self::Draughts(_) => 1 << 16,
            Self::Morris(layout) => layout.shape.columns,
        }
    }

    /// How many positions each slot of a run stands for.
    pub fn weight(&self, run: usize) -> u64 {
        match self {
            Self::Draughts(_) => 1,
            Self::Morris(layout) => layout.weight(run),
        }
    }
}

/// The slots of all these classes.
pub fn slots(variant: Variant, classes: &[Material]) -> u64 {
    classes.iter().map(|&class| Layout::new(variant, class).shape().slots() as u64).sum()
}
