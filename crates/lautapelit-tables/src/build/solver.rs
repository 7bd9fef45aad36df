//! Carrying out a plan.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use lautapelit_core::{Material, Variant};
use rayon::ThreadPoolBuilder;

use super::plan::Plan;
use super::step::Step;
use super::tally::tally;
use super::{resources, retrograde, verify};
use crate::cells::{Cells, Width};
use crate::class;
use crate::error::{Result, TableError};
use crate::file::name::Shelf;
use crate::file::reader::TableFile;
use crate::file::writer;
use crate::graph::Graph;
use crate::known::Known;
use crate::layout::Layout;
use crate::morris::class::placement;
use crate::morris::double_mills::DoubleMills;
use crate::morris::graph::MorrisGraph;
use crate::morris::lines::Lines;
use crate::morris::placing;
use crate::summary::Summary;
use crate::value::Form;
use crate::watch::Watch;
use crate::{draughts, rules};

/// Builds and checks the tables in a folder.
///
/// Each table is written whole or not at all, and those that are there are kept. So a build that was stopped or
/// killed goes on when it is run again. The files are the same whatever the number of threads.
#[derive(Clone, Debug)]
pub struct Solver {
    folder: PathBuf,
    form: Form,
    threads: usize,
    sample: Option<(u64, u64)>,
    stop: Option<Arc<AtomicBool>>,
}

impl Solver {
    /// A solver of distances, on every core. The folder is made when it is needed.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self {
            folder: folder.as_ref().to_owned(),
            form: Form::Distances,
            threads: 0,
            sample: None,
            stop: None,
        }
    }

    /// The form of the tables to build or check. Verdicts are copied from distances where those have been built.
    #[must_use]
    pub fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// The number of threads, up to 1024, or 0 for one on each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.min(1024), ..self }
    }

    /// Makes [`verify`](Self::verify) check only so many random positions of each class that has more.
    #[must_use]
    pub fn sample(self, positions: u64, seed: u64) -> Self {
        Self { sample: Some((positions, seed)), ..self }
    }

    /// Ends the work with [`TableError::Stopped`] soon after the flag is set.
    #[must_use]
    pub fn stop_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// The steps of a plan that are still to be done, in order.
    ///
    /// # Errors
    /// If a table that is there cannot be used.
    pub fn remaining<'a>(&self, plan: &'a Plan) -> Result<Vec<&'a Step>> {
        let shelf = Shelf::new(&self.folder, plan.variant())?;
        let (mut wanted, mut steps): (HashSet<_>, _) = (plan.classes().iter().copied().collect(), Vec::new());
        for step in plan.steps().iter().rev() {
            let asked_for = step.classes().iter().any(|class| wanted.contains(class));
            if asked_for && open_all(&shelf, step.classes(), &[self.form])?.is_none() {
                if open_all(&shelf, step.classes(), &[Form::Distances])?.is_none() {
                    wanted.extend(step.needs());
                }
                steps.push(step);
            }
        }
        steps.reverse();
        Ok(steps)
    }

    /// Builds what is missing of a plan, and gives the totals of its classes.
    ///
    /// `progress` gets the work done and the whole work, in no stated unit, from any of the threads.
    ///
    /// # Errors
    /// Before it starts, if the memory or the disk will not do. Later, if a file cannot be read or written.
    pub fn solve(&self, plan: &Plan, progress: impl Fn(u64, u64) + Sync) -> Result<Vec<Summary>> {
        let (shelf, steps) = (Shelf::new(&self.folder, plan.variant())?, self.remaining(plan)?);
        if !steps.is_empty() {
            resources::check_memory(steps.iter().map(|step| (step.classes()[0], step.memory())))?;
            fs::create_dir_all(&shelf.folder).map_err(TableError::io(&shelf.folder))?;
            resources::check_disk(&shelf.folder, steps.iter().map(|step| step.disk(self.form)).sum())?;
            let watch =
                Watch::new(steps.iter().map(|step| step.work()).sum(), &progress, self.stop.as_deref());
            let lines = plan.variant().morris().map(Lines::new);
            let build =
                |step: &Step| watch.part(step.work(), || self.build(&shelf, step, lines.as_ref(), &watch));
            self.in_pool(|| steps.into_iter().try_for_each(build))?;
        }
        let summary =
            |&class| Summary::of(&TableFile::find(&shelf, class, &[self.form])?, plan.variant(), class);
        plan.classes().iter().map(summary).collect()
    }

    /// Reads the tables of a plan whole, and checks that each position has the value of its best move. Gives the number of
    /// positions checked, with symmetric ones counted once.
    ///
    /// It shares only the files and their layout with the solver. That proves distances right. Verdicts alone could
    /// hide a circle of wins that never ends.
    ///
    /// # Errors
    /// [`TableError::Wrong`] if a value does not hold. Also if a table is missing or damaged, or the memory will not do.
    pub fn verify(&self, plan: &Plan, progress: impl Fn(u64, u64) + Sync) -> Result<u64> {
        let checker = verify::Checker {
            shelf: Shelf::new(&self.folder, plan.variant())?,
            form: self.form,
            sample: self.sample,
        };
        let classes = plan.classes().iter().copied();
        resources::check_memory(classes.clone().map(|class| (class, checker.memory(class))))?;
        let watch = Watch::new(
            classes.clone().map(|class| checker.work(class)).sum(),
            &progress,
            self.stop.as_deref(),
        );
        self.in_pool(|| {
            classes.map(|class| watch.part(checker.work(class), || checker.check(class, &watch))).sum()
        })
    }

    fn in_pool<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.map_err(|error| TableError::System(io::Error::other(error)))?.install(work)
    }

    fn build(&self, shelf: &Shelf, step: &Step, lines: Option<&Lines>, watch: &Watch) -> Result<()> {
        if let Some(files) = open_all(shelf, step.classes(), &[Form::Distances])? {
            let mut classes = step.classes().iter().zip(files);
            return classes.try_for_each(|(&class, file)| {
                writer::write(shelf, class, self.form, &file.load()?, file.tally())
            });
        }
        let known = Known::load(step.needs(), |need| TableFile::find(shelf, need, &[self.form]))?;
        let solved = work_out(shelf.variant, &step.solved, lines, &known, watch)?;
        drop(known);
        for (&class, cells) in step.classes().iter().zip(solved.ok_or(TableError::TooLong(step.solved[0]))?) {
            writer::write(shelf, class, self.form, &cells, tally(&shelf.layout(class), &cells))?;
        }
        Ok(())
    }
}

/// `None` if any is missing.
fn open_all(shelf: &Shelf, classes: &[Material], forms: &[Form]) -> Result<Option<Vec<TableFile>>> {
    match classes.iter().map(|&class| TableFile::find(shelf, class, forms)).collect() {
        Err(TableError::Missing { .. }) => Ok(None),
        files => files.map(Some),
    }
}

/// The cells of a class and its mirror, or `None` if their distances are too long.
fn work_out(
    variant: Variant,
    classes: &[Material],
    lines: Option<&Lines>,
    known: &Known,
    watch: &Watch,
) -> Result<Option<Vec<Cells>>> {
    let mut graphs: Vec<Box<dyn Graph>> = Vec::new();
    for &class in classes {
        let Some(lines) = lines else {
            graphs.push(draughts::graph::new(rules::shared(variant)?, class, known));
            continue;
        };
        let placed =
            placement(class).map(|arrival| placing::best(lines, class, arrival, known, watch)).transpose()?;
        let doubles = DoubleMills::new(variant, class, known);
        if !class::has_quiet_moves(variant, classes[0]) {
            // Where there is no room to place either, the board is full and every game is drawn.
            let drawn = || Cells::zeroed(Layout::new(variant, class).shape().slots(), Width::Narrow);
            let mut cells = placed.map_or_else(drawn, Ok)?;
            doubles.inspect(|doubles| doubles.mend(&mut cells));
            return Ok(Some(vec![cells]));
        }
        graphs.push(Box::new(MorrisGraph::new(lines, class, placed, doubles, known)?));
    }
    retrograde::solve(&graphs.iter().map(Box::as_ref).collect::<Vec<_>>(), known.largest(), watch)
}
