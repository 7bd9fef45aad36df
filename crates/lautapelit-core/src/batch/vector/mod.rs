//! The vector back ends. A lane is a position, and the kernels run each game's own `Scan` on whole vectors.
//! A batch is worked through in chunks.

mod aside;
mod counter;
mod draughts;
mod loops;
mod morris;
pub mod pack;
mod picker;
mod queue;
mod streams;

use self::aside::Aside;
use self::draughts::Chunk;
use self::draughts::memory::Memory;
use self::queue::CAPACITY;
use super::positions::Positions;
use super::storage::Storage;
use super::task::{Count, Expand, Step, Task};
use crate::cpu::bits::Word;
use crate::cpu::lanes::{Kernel, Lanes, Vectors};
use crate::draughts::{GameRules, WordOf};
use crate::generator::rule_source::Rules;
use crate::position::dispatch::with_rules;
use crate::{Batch, Position};

/// Working memory. It is empty until a kernel needs it.
#[derive(Default)]
pub struct Scratch {
    narrow: Memory<u32>,
    wide: Memory<u64>,
    aside: Aside,
}

impl Clone for Scratch {
    /// Nothing in it outlives a call.
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A width of word, with the vectors and the memory that hold it.
pub trait Width: Word {
    type In<V: Vectors>: Lanes<Word = Self>;

    fn positions(storage: &mut Storage) -> &mut Positions<Self>;
    fn memory(scratch: &mut Scratch) -> &mut Memory<Self>;
}

macro_rules! widths {
    ($($word:ty: $vector:ident, $field:ident;)*) => {$(
        impl Width for $word {
            type In<V: Vectors> = V::$vector;

            #[inline]
            fn positions(storage: &mut Storage) -> &mut Positions<Self> {
                &mut storage.$field
            }

            #[inline]
            fn memory(scratch: &mut Scratch) -> &mut Memory<Self> {
                &mut scratch.$field
            }
        }
    )*};
}

widths! {
    u32: Narrow, narrow;
    u64: Wide, wide;
}

/// A task's kernels for one chunk of each game.
pub trait Kernels: Task {
    fn draughts<R: GameRules, V: Lanes<Word = WordOf<R>>>(&mut self, chunk: Chunk<'_, R>)
    where
        WordOf<R>: Width;

    fn morris<V: Lanes<Word = u32>>(&mut self, chunk: morris::Chunk<'_>);
}

impl Kernels for Count<'_> {
    fn draughts<R: GameRules, V: Lanes<Word = WordOf<R>>>(&mut self, chunk: Chunk<'_, R>) {
        let counts = self.counts.starting_at(chunk.rows.start);
        draughts::count::run::<R, V>(chunk, self.listing, counts);
    }

    fn morris<V: Lanes<Word = u32>>(&mut self, chunk: morris::Chunk<'_>) {
        let counts = self.counts.starting_at(chunk.rows.start);
        morris::count::<V>(chunk, counts);
    }
}

impl Kernels for Expand<'_> {
    fn draughts<R: GameRules, V: Lanes<Word = WordOf<R>>>(&mut self, chunk: Chunk<'_, R>)
    where
        WordOf<R>: Width,
    {
        let (into, replies) = (Width::positions(self.into), self.replies.as_deref_mut());
        draughts::expand::run::<R, V>(chunk, self.listing, into, replies);
    }

    fn morris<V: Lanes<Word = u32>>(&mut self, chunk: morris::Chunk<'_>) {
        morris::expand::<V>(chunk, &mut self.into.narrow, self.replies.as_deref_mut());
    }
}

impl Kernels for Step<'_> {
    fn draughts<R: GameRules, V: Lanes<Word = WordOf<R>>>(&mut self, chunk: Chunk<'_, R>) {
        let start = chunk.rows.start;
        draughts::play::run::<R, V>(chunk, &self.choices[start..], &mut self.counts[start..]);
    }

    fn morris<V: Lanes<Word = u32>>(&mut self, chunk: morris::Chunk<'_>) {
        let start = chunk.rows.start;
        morris::play::<V>(chunk, &self.choices[start..], &mut self.counts[start..]);
    }
}

impl Batch {
    /// Does a task with vector instructions. The batch's variant is one that `P` holds.
    pub(super) fn run_kernels<P: Position, T: Kernels>(&mut self, task: &mut T) {
        let (backend, variant, all) = (self.backend, self.variant, task.rows(self.len()));
        let sets_aside = Aside::is_needed(variant, T::PICKS);
        if const { Aside::may_be_needed(P::FIXED, T::PICKS) } && sets_aside {
            self.scratch.aside.take(backend, variant, &mut self.rows, all.clone(), T::PICKS);
        }
        for start in all.clone().step_by(CAPACITY) {
            let (rows, task) = (start..all.end.min(start + CAPACITY), &mut *task);
            // One test of a rule serves every lane, so plain rules would gain little from kernels of their own.
            with_rules!(P, variant, House<Eight>, R =>
                draughts {
                    let (positions, memory) = (Width::positions(&mut self.rows), Width::memory(&mut self.scratch));
                    backend.run(OnDraughts(task, Chunk { rules: R::new(variant), variant, positions, rows, memory }))
                },
                morris backend.run(OnMorris(task, morris::Chunk { rules: variant.as_morris(), positions: &mut self.rows.narrow, rows }))
            );
        }
        if const { Aside::may_be_needed(P::FIXED, T::PICKS) } && sets_aside {
            let runs = self.scratch.aside.put_back(&mut self.rows);
            super::scalar::run::<P>(variant, &mut self.rows, runs, task);
        }
    }
}

struct OnDraughts<'a, T, R: GameRules>(&'a mut T, Chunk<'a, R>);

impl<T: Kernels, R: GameRules> Kernel for OnDraughts<'_, T, R>
where
    WordOf<R>: Width,
{
    fn run<V: Vectors>(self) {
        self.0.draughts::<R, <WordOf<R> as Width>::In<V>>(self.1);
    }
}

struct OnMorris<'a, T>(&'a mut T, morris::Chunk<'a>);

impl<T: Kernels> Kernel for OnMorris<'_, T> {
    fn run<V: Vectors>(self) {
        self.0.morris::<V::Narrow>(self.1);
    }
}
