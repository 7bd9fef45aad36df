//! Small endings, solved in memory when a search first meets them.

use std::error::Error;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

use lautapelit_core::{AnyPosition, Material, Position, TableValue, Variant};
use lautapelit_search::Endgames;
use rayon::ThreadPoolBuilder;

use crate::error::{Result, TableError};
use crate::form::Form;
use crate::layout::Layout;
use crate::retrograde::plan::Plan;
use crate::retrograde::progress::Progress;
use crate::retrograde::step::Step;
use crate::retrograde::subtables::{Solved, Subtables};
use crate::retrograde::{Lines, work_out};
use crate::{class, rules};

const MOST_DRAUGHTS_PIECES: u32 = 4;
const MOST_MORRIS_MEN: u32 = 8;

/// The process keeps the tables of the variants that it has used last. One's can take 40 MB.
const KEPT_VARIANTS: usize = 4;

static KEPT: Mutex<Vec<Arc<Built>>> = Mutex::new(Vec::new());

/// The endings of up to four pieces in draughts and eight men in morris, as a search's [`Endgames`]. It needs no disk.
///
/// A search that starts in such an ending waits for its tables, which takes up to a few seconds the first time. One with
/// a limit on time waits for half of it, and the work goes on beside later moves. It serves one search at a time, and
/// tells nothing to one that starts with more pieces, so what the process has built before changes no result.
///
/// ```
/// use std::sync::Arc;
/// use lautapelit_core::{English, Game};
/// use lautapelit_search::{Computer, Level};
/// use lautapelit_tables::SmallEndings;
///
/// let mut computer = Computer::new(Level::Master);
/// computer.set_endgames(Some(Arc::new(SmallEndings::new())));
/// let game = Game::new("W:WK24,K32:BK5".parse::<English>()?);
/// assert!(computer.hint(&game, Arc::default())?.score().win_in() > Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct SmallEndings {
    others: Option<Arc<dyn Endgames>>,
    /// Whether `ready` is in use. Most searches then need no lock.
    is_used: AtomicBool,
    ready: RwLock<Subtables>,
}

/// The tables of the variants that move alike.
struct Built {
    rules: Variant,
    tables: Mutex<Subtables>,
    /// Whoever holds this builds.
    turn: Mutex<()>,
}

impl SmallEndings {
    /// These endings alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Other tables, and these endings where the others lack them or their lengths.
    pub fn beside(others: Arc<dyn Endgames>) -> Self {
        Self { others: Some(others), ..Self::default() }
    }
}

impl Endgames for SmallEndings {
    fn value(&self, position: &AnyPosition) -> Option<TableValue> {
        if !self.is_used.load(Relaxed) {
            return self.others.as_ref()?.value(position);
        }
        let code = self.ready.read().unwrap_or_else(PoisonError::into_inner).code(position);
        let value = code.map(|code| Form::Distances.value(code, position.variant()));
        value.or_else(|| class::value_without_table(position))
    }

    fn prepare(&self, root: &AnyPosition, stop: Arc<AtomicBool>, time: Option<Duration>) -> bool {
        let others = self.others.as_ref().filter(|others| others.prepare(root, Arc::clone(&stop), time));
        let known = others.and_then(|others| others.value(root));
        let is_known = known.is_some_and(|value| value == TableValue::Draw || value.plies().is_some());
        let ready = if is_known { None } else { build(root, &stop, time) };
        let is_used = ready.as_ref().is_some_and(|ready| others.is_none() || ready.code(root).is_some());
        self.is_used.store(is_used, Relaxed);
        *self.ready.write().unwrap_or_else(PoisonError::into_inner) = ready.unwrap_or_default();
        is_used || others.is_some()
    }

    fn take_fault(&self) -> Option<Box<dyn Error + Send + Sync>> {
        self.others.as_ref()?.take_fault()
    }
}

impl fmt::Debug for SmallEndings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SmallEndings").field("others", &self.others).finish_non_exhaustive()
    }
}

/// The tables that there are when those of the ending are done, or the wait is over. `None` if it is not a small one.
fn build(root: &AnyPosition, stop: &AtomicBool, time: Option<Duration>) -> Option<Subtables> {
    const POLL: Duration = Duration::from_millis(1);
    let (variant, material) = (root.variant(), Material::of(root));
    let most = if material.is_morris() { MOST_MORRIS_MEN } else { MOST_DRAUGHTS_PIECES };
    let plan = (material.pieces() <= most).then(|| Plan::ending(variant, material))?.ok()?;
    let built = Built::of(rules::shared(variant).ok()?);
    if !plan.steps().iter().all(|step| built.has(step)) {
        // WebAssembly has no threads.
        if cfg!(target_family = "wasm") {
            let _ = built.build(&plan);
        } else if let Ok(pool) = ThreadPoolBuilder::new().num_threads(1).build() {
            let (worker, (done, waited), began) = (Arc::clone(&built), mpsc::channel(), Instant::now());
            pool.spawn(move || _ = done.send(worker.build(&plan)));
            while !stop.load(Relaxed)
                && time.is_none_or(|time| began.elapsed() + POLL < time)
                && matches!(waited.recv_timeout(POLL), Err(RecvTimeoutError::Timeout))
            {}
        }
    }
    Some(lock(&built.tables).clone())
}

impl Built {
    fn of(rules: Variant) -> Arc<Self> {
        let mut kept = lock(&KEPT);
        let built = match kept.iter().position(|built| built.rules == rules) {
            Some(place) => kept.remove(place),
            None => Arc::new(Self { rules, tables: Mutex::default(), turn: Mutex::default() }),
        };
        kept.insert(0, Arc::clone(&built));
        kept.truncate(KEPT_VARIANTS);
        built
    }

    fn has(&self, step: &Step) -> bool {
        lock(&self.tables).get(step.classes()[0]).is_some()
    }

    /// If the memory runs out, the search goes on with the tables so far.
    fn build(&self, plan: &Plan) -> Result<()> {
        let (_turn, variant) = (lock(&self.turn), plan.variant());
        let (lines, progress) = (variant.morris().map(Lines::new), Progress::new(0, &|_, _| (), None));
        for step in plan.steps().iter().filter(|step| !self.has(step)) {
            let mut needed = lock(&self.tables).clone();
            needed.0.retain(|table| step.needs().contains(&table.material));
            let solved = work_out(variant, &step.solved, lines.as_ref(), &needed, &progress)?;
            let tables = step.classes().iter().zip(solved.ok_or(TableError::TooLong(step.solved[0]))?);
            let tables = tables.map(|(&material, cells)| {
                let largest = (0..cells.len()).map(|slot| cells.view().get(slot)).max().unwrap_or(0);
                Arc::new(Solved { material, layout: Layout::new(variant, material), cells, largest })
            });
            let tables: Vec<_> = tables.collect();
            lock(&self.tables).0.extend(tables);
        }
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
