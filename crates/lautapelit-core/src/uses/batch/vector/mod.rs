//! The vector back ends. A lane is a position, and the kernels run each game's own `Scan` on whole vectors.
//! Rules are read at run time: one test serves every lane, so presets need no kernels of their own.

mod chains;
mod draughts;
mod morris;
mod trails;

use self::chains::Chains;
use super::rows::{Positions, Rows};
use super::task::Task;
use crate::games::draughts::scan::Scan;
use crate::ground::cpu::MOST_LANES;
use crate::ground::cpu::lanes::Lanes;
use crate::ground::cpu::vector_set::VectorSet;
use crate::ground::layout::chequered::{Eight, Layout, Ten};
use crate::vocabulary::variant::draughts_rules::DraughtsRules;
use crate::vocabulary::variant::{Family, Variant};

/// Working memory. It is empty until a capture chain needs it.
#[derive(Clone, Default)]
pub struct Scratch {
    narrow: Chains<Eight>,
    wide: Chains<Ten>,
}

pub fn run(
    vectors: VectorSet,
    variant: Variant,
    rows: &mut Rows,
    scratch: &mut Scratch,
    task: Task<'_, Rows>,
) {
    if rows.is_wide {
        let task = task.with_table(|into| &mut into.wide);
        return draughts::run(vectors, variant, &mut rows.wide, &mut scratch.wide, task);
    }
    let (positions, task) = (&mut rows.narrow, task.with_table(|into| &mut into.narrow));
    match variant.family() {
        Family::Morris(rules) => vectors.run(morris::Work { rules, positions, task }),
        Family::Draughts(_) => draughts::run(vectors, variant, positions, &mut scratch.narrow, task),
    }
}

impl<'a> Task<'a, Rows> {
    fn with_table<W>(self, table: fn(&mut Rows) -> &mut Positions<W>) -> Task<'a, Positions<W>> {
        match self {
            Self::Count { counts } => Task::Count { counts },
            Self::Expand { range, into } => Task::Expand { range, into: table(into) },
            Self::Step { choices, counts } => Task::Step { choices, counts },
        }
    }
}

#[inline(always)]
fn scan_of<L: Layout, V: Lanes>(rules: DraughtsRules, [own, enemy, tags, kings]: [V; 4]) -> Scan<L, V> {
    Scan::new(rules, own, enemy, kings, white_of(tags))
}

/// The mask of the lanes whose tag says that White moves.
#[inline(always)]
fn white_of<V: Lanes>(tags: V) -> V {
    V::splat(0).sub(tags & V::splat(1))
}

/// A vector of the caller's choices, which may end sooner.
#[inline(always)]
fn load_choices<V: Lanes>(choices: &[u32]) -> V {
    if choices.len() >= V::LANES {
        return V::load_narrow(choices);
    }
    let mut padded = [0; MOST_LANES];
    padded[..choices.len()].copy_from_slice(choices);
    V::load_narrow(&padded)
}

/// Runs `$body` with `$bit` set to the lowest one of each lane of `$set`, then to the next, until every
/// lane has run out. Lanes that run out sooner are empty.
macro_rules! for_each_bit {
    ($bit:ident in $set:expr => $body:expr) => {{
        let mut left = $set;
        while left.any() {
            let $bit = left.lowest();
            left = left ^ $bit;
            $body;
        }
    }};
}
use for_each_bit;

/// Finds, for each lane, the group of moves that holds its nth.
struct Picker<V> {
    /// Wraps round to a huge number once its group has been passed.
    n: V,
    /// The chosen group's set, and the move's place in it.
    set: V,
    place: V,
}

impl<V: Lanes> Picker<V> {
    #[inline(always)]
    fn new(n: V) -> Self {
        Self { n, set: V::splat(0), place: V::splat(0) }
    }

    /// Offers the next group, which has `size` moves. Returns the mask of the lanes that take it.
    #[inline(always)]
    fn offer(&mut self, set: V, size: V) -> V {
        let taken = self.n.below(size);
        self.set = self.set | (set & taken);
        self.place = self.place | (self.n & taken);
        self.n = self.n.sub(size);
        taken
    }
}
