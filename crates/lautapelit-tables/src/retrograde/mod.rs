//! Working out tables in memory, from the ends of the game backward.

mod band;
pub mod cells;
mod draughts;
pub mod exits;
mod frontier;
mod graph;
mod morris;
pub mod plan;
pub mod progress;
mod rounds;
pub mod step;
pub mod subtables;

use lautapelit_core::{Material, Variant};

use self::cells::{Cells, Width};
use self::graph::Graph;
use self::morris::class::placement;
pub use self::morris::lines::Lines;
use self::morris::{double_mills::DoubleMills, graph::MorrisGraph, placing};
use self::progress::Progress;
use self::subtables::Subtables;
use crate::error::Result;
use crate::layout::Layout;
use crate::rules;

/// The cells of a class and its mirror, or `None` if their distances are too long.
pub fn work_out(
    variant: Variant,
    classes: &[Material],
    lines: Option<&Lines>,
    subtables: &Subtables,
    progress: &Progress,
) -> Result<Option<Vec<Cells>>> {
    let mut graphs: Vec<Box<dyn Graph>> = Vec::new();
    for &class in classes {
        let Some(lines) = lines else {
            graphs.push(draughts::graph::new(rules::shared(variant)?, class, subtables));
            continue;
        };
        let placed = placement(class)
            .map(|arrival| placing::best(lines, class, arrival, subtables, progress))
            .transpose()?;
        let doubles = DoubleMills::new(variant, lines, class, subtables);
        if !exits::has_quiet_moves(variant, classes[0]) {
            // Where there is no room to place either, the board is full and every game is drawn.
            let drawn = || Cells::zeroed(Layout::new(variant, class).shape().slots(), Width::Narrow);
            let mut cells = placed.map_or_else(drawn, Ok)?;
            doubles.inspect(|doubles| doubles.correct(&mut cells));
            return Ok(Some(vec![cells]));
        }
        graphs.push(Box::new(MorrisGraph::new(lines, class, placed, doubles, subtables)?));
    }
    rounds::solve(&graphs.iter().map(Box::as_ref).collect::<Vec<_>>(), subtables.largest(), progress)
}
