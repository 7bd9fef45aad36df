//! Games of uniformly random moves.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use lautapelit_core::{AnyPosition, Backend, Batch, BatchError, Color, Position, accelerate};

use crate::error::RunError;
use crate::random::Random;
use crate::threads::{self, Progress, default_threads};

/// The games that start together in one batch.
const ROUND: u64 = 2048;

/// Plays games of uniformly random legal moves, without the draws that need history.
///
/// Each game draws from a stream of its own, made from the seed and its number. So one seed gives one
/// result on any threads and back end, though not in every release.
///
/// ```
/// use lautapelit_core::{Color, Tammi};
/// use lautapelit_search::Playouts;
///
/// let totals = Playouts::new().seed(7).run(&Tammi::new(), 1000)?;
/// assert!(totals.wins(Color::White) > 400 && totals.wins(Color::Black) > 400);
/// # Ok::<(), lautapelit_search::RunError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Playouts {
    seed: u64,
    max_plies: u32,
    threads: Option<usize>,
    backend: Backend,
}

impl Playouts {
    /// Seed 0, at most 200 plies a game, every core and the fastest back end.
    pub fn new() -> Self {
        Self { seed: 0, max_plies: 200, threads: None, backend: Backend::best() }
    }

    /// Chooses the games.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// A game that is not over after this many plies is unfinished.
    pub fn max_plies(self, max_plies: u32) -> Self {
        Self { max_plies, ..self }
    }

    /// From 1 to [`MAX_THREADS`](crate::MAX_THREADS).
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Chooses the back end.
    pub fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Plays `games` games from a position.
    ///
    /// # Errors
    /// If the threads are outside the limits or cannot be started.
    pub fn run(&self, start: &impl Position, games: u64) -> Result<PlayoutTotals, RunError> {
        self.run_with_progress(start, games, |_, _| ())
    }

    /// As [`run`](Self::run), calling `progress` from any thread with the parts done and the parts in all.
    ///
    /// # Errors
    /// As for `run`.
    pub fn run_with_progress(
        &self,
        start: &impl Position,
        games: u64,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<PlayoutTotals, RunError> {
        self.share((*start).into(), games, &progress)
    }

    /// Plays one game from each position on this thread, and tells who won it.
    ///
    /// # Errors
    /// If the positions are not all of one variant.
    pub fn winners(&self, starts: &[AnyPosition]) -> Result<Vec<Option<Color>>, BatchError> {
        let mut winners = vec![None; starts.len()];
        for (round, starts) in starts.chunks(ROUND as usize).enumerate() {
            let (mut batch, first) =
                (Batch::with_backend(starts[0].variant(), self.backend), round * ROUND as usize);
            starts.iter().try_for_each(|&start| batch.push(start))?;
            self.play_round(first as u64, &mut batch, &mut |game, last, _| {
                winners[first + game] = last.outcome().and_then(|outcome| outcome.winner());
            })?;
        }
        Ok(winners)
    }

    fn share(
        &self,
        start: AnyPosition,
        games: u64,
        progress: Progress<'_>,
    ) -> Result<PlayoutTotals, RunError> {
        let rounds =
            (0..games).step_by(ROUND as usize).map(|first| first..games.min(first.saturating_add(ROUND)));
        let totals = Mutex::new(PlayoutTotals::default());
        let play = |batch: &mut Batch, games: Range<u64>| {
            let mut round = PlayoutTotals::default();
            batch.clear();
            (games.clone().try_for_each(|_| batch.push(start)))
                .and_then(|()| {
                    self.play_round(games.start, batch, &mut |_, last, plies| round.add(last, plies))
                })
                .expect("the batch has the start's variant, and a choice for each game");
            totals.lock().unwrap_or_else(PoisonError::into_inner).merge(round);
            Ok(())
        };
        let new_batch = || Batch::with_backend(start.variant(), self.backend);
        threads::for_each(
            self.threads.unwrap_or_else(default_threads),
            (rounds, games.div_ceil(ROUND)),
            new_batch,
            play,
            progress,
        )?;
        Ok(totals.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Plays the batch's games, numbered from `first`, and tells `end` each one's place, last position and plies.
    ///
    /// The games keep in step, so that a vector's lanes tend to be in the same phase.
    fn play_round(
        &self,
        first: u64,
        batch: &mut Batch,
        end: &mut dyn FnMut(usize, &AnyPosition, u32),
    ) -> Result<(), BatchError> {
        let mut places = Vec::from_iter(0..batch.len());
        let mut streams: Vec<_> =
            places.iter().map(|&place| Random::stream(self.seed, first + place as u64)).collect();
        let (mut choices, mut over) = (Vec::new(), Vec::new());
        for ply in 0..self.max_plies {
            choices.resize(streams.len(), 0);
            accelerate(
                #[inline(always)]
                || {
                    for (choice, stream) in choices.iter_mut().zip(&mut streams) {
                        *choice = (stream.next() >> 32) as u32;
                    }
                },
            );
            let counts = batch.play_random(&choices)?;
            accelerate(
                #[inline(always)]
                || find_zeros(counts, &mut over),
            );
            while let Some(index) = over.pop() {
                streams.swap_remove(index);
                let place = places.swap_remove(index);
                batch.swap_remove(index).into_iter().for_each(|last| end(place, &last, ply));
            }
            if batch.is_empty() {
                break;
            }
        }
        batch.iter().zip(places).for_each(|(last, place)| end(place, &last, self.max_plies));
        Ok(())
    }
}

/// Lists their indexes in ascending order. Most runs of counts have none, which is quick to see.
#[inline(always)]
fn find_zeros(counts: &[u32], zeros: &mut Vec<usize>) {
    const RUN: usize = 32;
    for (run, counts) in counts.chunks(RUN).enumerate() {
        let mut found =
            counts.iter().zip(0..).fold(0_u32, |found, (&count, bit)| found | u32::from(count == 0) << bit);
        while found != 0 {
            zeros.push(run * RUN + found.trailing_zeros() as usize);
            found &= found - 1;
        }
    }
}

impl Default for Playouts {
    fn default() -> Self {
        Self::new()
    }
}

/// How some [`Playouts`] ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayoutTotals {
    plies: u64,
    wins: [u64; 2],
    drawn: u64,
    unfinished: u64,
}

impl PlayoutTotals {
    /// The games played.
    pub const fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.drawn + self.unfinished
    }

    /// The plies of all the games.
    pub const fn plies(&self) -> u64 {
        self.plies
    }

    /// The games that a side won.
    pub const fn wins(&self, color: Color) -> u64 {
        self.wins[color as usize]
    }

    /// The games that ended on a full morris board.
    pub const fn drawn(&self) -> u64 {
        self.drawn
    }

    /// The games that were not over at the limit of plies.
    pub const fn unfinished(&self) -> u64 {
        self.unfinished
    }

    fn add(&mut self, last: &AnyPosition, plies: u32) {
        self.plies += u64::from(plies);
        match last.outcome().map(|outcome| outcome.winner()) {
            Some(Some(winner)) => self.wins[winner as usize] += 1,
            Some(None) => self.drawn += 1,
            None => self.unfinished += 1,
        }
    }

    fn merge(&mut self, other: Self) {
        self.plies += other.plies;
        self.wins = [0, 1].map(|side| self.wins[side] + other.wins[side]);
        self.drawn += other.drawn;
        self.unfinished += other.unfinished;
    }
}
