//! Holding another generator against ours in more positions than the start.

use lautapelit_core::{AnyPosition, Color, Position, Variant};
use lautapelit_fixtures::{samples, tables};

use super::ParallelPerft;
use super::comparison::{CompareError, Comparison, Divide};

/// The other generator may be a program that has to start anew for each.
const RANDOM_POSITIONS: usize = 300;

/// Positions other than the start are counted only as deep as this allows.
const MOST_NODES: u128 = 3_000;

impl ParallelPerft {
    /// As [`compare`](Self::compare) from a variant's start. If the generators agree there, it goes on to the traps of
    /// `lautapelit-fixtures` and to 300 seeded random positions. Then it takes pieces off the position where they
    /// differ, for as long as they do. It needs the feature `conformance`.
    ///
    /// # Errors
    /// As for `compare`.
    pub fn compare_widely<E>(
        &self,
        variant: Variant,
        depth: u32,
        mut divide: impl FnMut(AnyPosition, u32) -> Result<Divide, E>,
    ) -> Result<Comparison, CompareError<E>> {
        let (start, light) = (AnyPosition::new(variant), self.clone().threads(1).hash_mib(0));
        let mut comparison = self.compare(&start, depth, &mut divide)?;
        let mut examine = |position: AnyPosition| {
            let is_small =
                |&depth: &u32| light.count(&position, depth).is_ok_and(|c| c.nodes() <= MOST_NODES);
            // Many programs cannot read a side that has nothing, and no game needs them to.
            let has_men = |color| position.pieces(color).len() + usize::from(position.in_hand(color)) > 0;
            let depth =
                (1..=depth).take_while(is_small).last().filter(|_| Color::ALL.into_iter().all(has_men));
            light.compare(&position, depth.unwrap_or(0), &mut divide).map(|comparison| comparison.difference)
        };
        let traps = samples::fitting(variant, tables::traps().iter());
        let mut others = traps.chain(samples::random(variant, 0).take(RANDOM_POSITIONS));
        if comparison.difference.is_none() {
            comparison.difference = others.find_map(|position| examine(position).transpose()).transpose()?;
        }
        if let Some(first) = comparison.difference.as_mut().filter(|first| first.position != start) {
            let differs_here = |position| examine(position).ok()?.filter(|found| found.line.is_empty());
            *first = samples::shrink(first.position, differs_here).unwrap_or_else(|| first.clone());
            first.line.clear();
        }
        Ok(comparison)
    }
}
