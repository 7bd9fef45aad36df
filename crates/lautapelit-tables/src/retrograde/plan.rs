//! What to build, and in what order.

use std::collections::HashSet;

use lautapelit_core::{AnyPosition, Material, Variant};

use super::step::Step;
use crate::error::{Result, TableError};
use crate::{class, rules};

/// Some classes to build, with all that they need, in an order in which they can be built.
///
/// ```
/// use lautapelit_tables::Plan;
///
/// let plan = Plan::pieces("myllari".parse()?, 7)?;
/// let names: Vec<_> = plan.classes().iter().map(ToString::to_string).collect();
/// assert_eq!(names, ["3-3", "4-3", "3-4"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    variant: Variant,
    steps: Vec<Step>,
    classes: Vec<Material>,
}

impl Plan {
    /// The most pieces that a draughts table can have.
    pub const MAX_DRAUGHTS_PIECES: u32 = class::MOST_PIECES;

    /// Every class of at most so many pieces in all, with none in hand.
    ///
    /// # Errors
    /// If the solver does not know the variant's rules, or draughts has too many pieces.
    pub fn pieces(variant: Variant, pieces: u32) -> Result<Self> {
        if variant.draughts().is_some() && pieces > class::MOST_PIECES {
            return Err(TableError::TooManyPieces { pieces, most: class::MOST_PIECES });
        }
        let most = u32::from(variant.men()).min(pieces) as u8;
        let pairs = move || (0..=most).flat_map(move |first| (0..=most).map(move |second| [first, second]));
        let mut classes: Vec<_> = match variant.morris() {
            Some(_) => pairs().map(|men| Material::morris(men, [0, 0])).collect(),
            None => {
                pairs().flat_map(|kings| pairs().map(move |men| Material::draughts(kings, men))).collect()
            }
        };
        classes.retain(|&class| class.pieces() <= pieces && class::index(variant, class).is_ok());
        classes.sort_by_key(|class| class.pieces());
        Self::new(variant, &classes)
    }

    /// Every class that a game from the start can reach.
    ///
    /// # Errors
    /// If the solver does not know the variant's rules, or the game is draughts, which has too many pieces.
    pub fn whole_game(variant: Variant) -> Result<Self> {
        Self::ending(variant, Material::of(&AnyPosition::new(variant)))
    }

    /// A class, and every class that a game from it can reach.
    ///
    /// # Errors
    /// If the solver does not know the variant's rules, or the class can have no table.
    pub fn ending(variant: Variant, material: Material) -> Result<Self> {
        class::index(variant, material)?;
        Self::new(variant, &[material])
    }

    /// One class and its mirror. The classes below them are built only where they are needed and missing.
    ///
    /// # Errors
    /// As for [`ending`](Self::ending).
    pub fn class(variant: Variant, material: Material) -> Result<Self> {
        let plan = Self::ending(variant, material)?;
        Ok(Self { classes: Step::new(variant, material).classes().to_vec(), ..plan })
    }

    fn new(variant: Variant, roots: &[Material]) -> Result<Self> {
        rules::shared(variant)?;
        let (mut plan, mut seen) = (Self { variant, steps: Vec::new(), classes: Vec::new() }, HashSet::new());
        roots.iter().for_each(|&root| plan.add(root, &mut seen));
        Ok(plan)
    }

    fn add(&mut self, material: Material, seen: &mut HashSet<Material>) {
        if seen.contains(&material) {
            return;
        }
        let step = Step::new(self.variant, material);
        seen.extend(step.classes());
        step.needs().iter().for_each(|&need| self.add(need, seen));
        self.classes.extend(step.classes());
        self.steps.push(step);
    }

    /// The variant that it is for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The classes that were asked for, in the order of the steps.
    pub fn classes(&self) -> &[Material] {
        &self.classes
    }

    /// Each step comes after those that it needs.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
