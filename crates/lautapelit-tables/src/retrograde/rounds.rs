//! Solving a class and its mirror, from the ends of the game backward.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::band::{Band, Scratch};
use super::cells::{Cells, Width};
use super::frontier::Frontier;
use super::graph::Graph;
use super::progress::Progress;
use crate::code::{self, Code, LOST};
use crate::error::Result;

/// Settling a position takes about this many times as long as counting its moves.
pub const SETTLING_COST: usize = 2;

/// Solves one class that is its own mirror, or two that are each other's. No exit has a code above `largest`.
/// Gives `None` if even two bytes cannot hold the distances.
pub fn solve(graphs: &[&dyn Graph], largest: Code, progress: &Progress) -> Result<Option<Vec<Cells>>> {
    let counts = graphs.iter().map(|graph| graph.most_moves()).max().unwrap_or(0) as Code + 1;
    let narrow_cap = Code::from(u8::MAX) - counts;
    if largest < narrow_cap
        && let Some(solved) = solve_in::<1>(graphs, narrow_cap, progress)?
    {
        return Ok(Some(solved));
    }
    solve_in::<2>(graphs, code::LARGEST, progress)
}

struct Worker {
    scratch: Scratch,
    /// By the class that sends.
    frontiers: Vec<Frontier>,
}

/// Gives `None` if a code would pass `cap`.
fn solve_in<const N: usize>(
    graphs: &[&dyn Graph],
    cap: Code,
    progress: &Progress,
) -> Result<Option<Vec<Cells>>> {
    let width = if N == 1 { Width::Narrow } else { Width::Wide };
    let tables: Result<Vec<_>> =
        graphs.iter().map(|graph| Cells::zeroed(graph.shape().slots(), width)).collect();
    let mut tables = tables?;
    let mut bands = Vec::new();
    for (class, (table, &graph)) in tables.iter_mut().zip(graphs).enumerate() {
        let cells = table.bytes.as_chunks_mut::<N>().0.chunks_mut(graph.shape().band_slots());
        bands.extend(cells.enumerate().map(|(index, cells)| Band::new(graph, [class, index], cap, cells)));
    }
    let new_worker = |_| {
        let frontiers = graphs.iter().rev().map(|mirror| Frontier::new(mirror.shape().bands())).collect();
        Mutex::new(Worker { scratch: Scratch::default(), frontiers })
    };
    let workers: Vec<_> = (0..rayon::current_num_threads()).map(new_worker).collect();
    let worker = |thread: usize| workers[thread].lock().unwrap_or_else(PoisonError::into_inner);
    let own_worker = || worker(rayon::current_thread_index().unwrap_or(0));

    bands.par_iter_mut().try_for_each(|band| progress.advance(band.start(&mut own_worker().scratch)))?;
    let mut code = LOST;
    while bands.iter().any(|band| band.is_pending(code)) {
        if code > cap {
            return Ok(None);
        }
        bands.par_iter_mut().filter(|band| band.is_due(code)).try_for_each(|band| {
            let Worker { scratch, frontiers } = &mut *own_worker();
            progress.advance(SETTLING_COST * band.round(code, scratch, &mut frontiers[band.class]))
        })?;
        for thread in 0..workers.len() {
            for (receiver, frontier) in worker(thread).frontiers.iter_mut().rev().enumerate() {
                let bands = &mut bands[receiver * graphs[0].shape().bands()..];
                frontier.drain().for_each(|(band, settled)| bands[band].queue.push(settled));
            }
        }
        code += 1;
    }
    bands.par_iter_mut().for_each(Band::finish);
    drop(bands);
    Ok(Some(tables))
}
