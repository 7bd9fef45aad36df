//! Where each mill removes a man. The fast passes remove one, so the few positions in which a move can close two
//! mills are scored again, with the core's own moves.

use lautapelit_core::{Material, Position, Removals, Variant};
use rayon::prelude::*;

use super::lines::Lines;
use crate::code::{self, NO_MOVE, Score};
use crate::layout::morris::Layout;
use crate::layout::morris::points::Pattern;
use crate::retrograde::cells::Cells;
use crate::retrograde::subtables::Subtables;

pub struct DoubleMills<'a> {
    variant: Variant,
    layout: Layout,
    lines: &'a [Pattern],
    subtables: &'a Subtables,
}

impl<'a> DoubleMills<'a> {
    /// `None` if a move removes at most one man.
    pub fn new(
        variant: Variant,
        lines: &'a Lines,
        material: Material,
        subtables: &'a Subtables,
    ) -> Option<Self> {
        let (layout, each) = (Layout::new(material), lines.rules.removals() == Removals::Each);
        each.then_some(Self { variant, layout, lines: &lines.lines, subtables })
    }

    /// The columns of a row in which two lines lack only the same free point, each with the score of its best exit.
    pub fn scores(&self, row: usize) -> impl Iterator<Item = (usize, Score)> {
        let (waiters, gaps) = (self.layout.orbits.rows[row], self.layout.gaps(row));
        let columns = self.layout.columns().iter().enumerate();
        columns.filter(move |&(_, &men)| self.double_points(gaps.spread(men)) & !waiters != 0).filter_map(
            move |(column, _)| Some((column, self.best_exit(row * self.layout.shape.columns + column)?)),
        )
    }

    /// Puts right the codes of a class that can only place.
    pub fn correct(&self, cells: &mut Cells) {
        let width = cells.width;
        let rows = cells.bytes.par_chunks_mut(self.layout.shape.columns * width as usize);
        rows.enumerate().for_each(|(row, bytes)| {
            for (column, score) in self.scores(row) {
                width.store(&mut bytes[column * width as usize..], [code::before(score)].into_iter());
            }
        });
    }

    fn double_points(&self, men: Pattern) -> Pattern {
        let (mut once, mut twice) = (0, 0);
        for lacking in self.lines.iter().map(|line| line & !men) {
            let point = if lacking.is_power_of_two() { lacking } else { 0 };
            (once, twice) = (once | point, twice | once & point);
        }
        twice
    }

    fn best_exit(&self, slot: usize) -> Option<Score> {
        let position = self.layout.position(self.variant, slot)?;
        let exits = position.legal_moves().filter(|m| m.is_capture() || m.from().is_none());
        let after = |m| self.subtables.code(&position.play_unchecked(m)).unwrap_or(code::LOST);
        Some(exits.map(after).map(code::score).max().unwrap_or(NO_MOVE))
    }
}
