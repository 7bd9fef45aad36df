//! Building and checking tables.

mod loading;
mod tally;
mod verify;
mod writer;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use lautapelit_core::{AnyPosition, Material, Position};
use lautapelit_search::{MAX_THREADS, free_mib};
use rayon::ThreadPoolBuilder;

use self::tally::tally;
use crate::error::{Result, TableError};
use crate::file::folder::Folder;
use crate::file::reader::TableFile;
use crate::form::Form;
use crate::layout::Layout;
use crate::retrograde::cells::Cells;
use crate::retrograde::plan::Plan;
use crate::retrograde::progress::{Progress, Report};
use crate::retrograde::step::Step;
use crate::retrograde::subtables::Subtables;
use crate::retrograde::{Lines, work_out};
use crate::summary::Summary;
use crate::tables::Tables;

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
        let folder = folder.as_ref().to_owned();
        Self { folder, form: Form::Distances, threads: 0, sample: None, stop: None }
    }

    /// The form of the tables to build or check. Verdicts are copied from distances where those have been built.
    #[must_use]
    pub fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// The number of threads, up to 1024, or 0 for one on each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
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
        let folder = Folder::new(&self.folder, plan.variant())?;
        let (mut wanted, mut steps): (HashSet<_>, _) = (plan.classes().iter().copied().collect(), Vec::new());
        for step in plan.steps().iter().rev() {
            let asked_for = step.classes().iter().any(|class| wanted.contains(class));
            if asked_for && open_all(&folder, step.classes(), self.form)?.is_none() {
                if open_all(&folder, step.classes(), Form::Distances)?.is_none() {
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
        self.solve_plan(plan, &progress)
    }

    fn solve_plan(&self, plan: &Plan, report: Report) -> Result<Vec<Summary>> {
        let (folder, steps) = (Folder::new(&self.folder, plan.variant())?, self.remaining(plan)?);
        if !steps.is_empty() {
            check_memory(steps.iter().map(|step| (step.classes()[0], step.memory())))?;
            fs::create_dir_all(&folder.path).map_err(TableError::io(&folder.path))?;
            check_disk(&folder.path, steps.iter().map(|step| step.disk(self.form)).sum())?;
            let work = steps.iter().map(|step| step.work()).sum();
            let progress = Progress::new(work, report, self.stop.as_deref());
            let lines = plan.variant().morris().map(Lines::new);
            let build = |step: &Step| {
                progress.part(step.work(), || self.build(&folder, step, lines.as_ref(), &progress))
            };
            self.in_pool(|| steps.into_iter().try_for_each(build))?;
        }
        let summary =
            |&class| Summary::of(&TableFile::open(&folder, class, self.form)?, plan.variant(), class);
        plan.classes().iter().map(summary).collect()
    }

    fn in_pool<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.map_err(|error| TableError::System(io::Error::other(error)))?.install(work)
    }

    fn build(&self, folder: &Folder, step: &Step, lines: Option<&Lines>, progress: &Progress) -> Result<()> {
        if let Some(files) = open_all(folder, step.classes(), Form::Distances)? {
            let mut classes = step.classes().iter().zip(files);
            return classes.try_for_each(|(&class, file)| {
                writer::write(folder, class, self.form, &Cells::load(&file)?, file.header.tally)
            });
        }
        let subtables = Subtables::load(folder, step.needs(), self.form)?;
        let solved = work_out(folder.variant, &step.solved, lines, &subtables, progress)?;
        drop(subtables);
        for (&class, cells) in step.classes().iter().zip(solved.ok_or(TableError::TooLong(step.solved[0]))?) {
            writer::write(
                folder,
                class,
                self.form,
                &cells,
                tally(&Layout::new(folder.variant, class), &cells),
            )?;
        }
        Ok(())
    }
}

impl Step {
    /// The files that it writes under a folder of tables, in the order of its classes.
    ///
    /// # Errors
    /// If the solver does not know the variant's rules.
    pub fn files(&self, root: &Path, form: Form) -> Result<Vec<PathBuf>> {
        let folder = Folder::new(root, self.variant)?;
        Ok(self.classes().iter().map(|&class| folder.file(class, form)).collect())
    }
}

impl Tables {
    /// Builds the tables of a position's ending if they are missing and take no more than a few seconds, as those of
    /// four pieces in draughts do. Another thread can set `stop` to end that.
    ///
    /// # Errors
    /// If the solver fails or is stopped.
    pub fn build_if_small(&self, position: &impl Position, stop: Arc<AtomicBool>) -> Result<()> {
        build_if_small(self, &(*position).into(), stop)
    }
}

fn build_if_small(tables: &Tables, position: &AnyPosition, stop: Arc<AtomicBool>) -> Result<()> {
    // These take in every ending of four pieces in draughts, and of nine men in morris.
    const SMALL_BYTES: u64 = 17_600_000;
    const MOST_PIECES: u32 = 9;
    let (material, found) = (Material::of(position), || tables.probe(position).and(tables.moves(position)));
    if material.pieces() <= MOST_PIECES && matches!(found(), Err(TableError::Missing { .. })) {
        let plan = Plan::ending(position.variant(), material)?;
        if plan.steps().iter().map(|step| step.disk(Form::Distances)).sum::<u64>() <= SMALL_BYTES {
            Solver::new(tables.folder()).stop_on(stop).solve(&plan, |_, _| ())?;
        }
    }
    Ok(())
}

/// `needs` are in bytes, for classes that are worked on one after another.
fn check_memory(needs: impl Iterator<Item = (Material, u64)>) -> Result<()> {
    match needs.max_by_key(|&(_, needed)| needed).zip(free_mib().map(|mib| mib << 20)) {
        Some(((material, needed), free)) if free < needed => {
            Err(TableError::Memory { material, needed, free })
        }
        _ => Ok(()),
    }
}

/// Some shared file systems do not tell their space, or give it as none in all.
fn check_disk(folder: &Path, needed: u64) -> Result<()> {
    match fs4::statvfs(folder).ok().filter(|disk| disk.total_space() > 0).map(|disk| disk.available_space()) {
        Some(free) if free < needed => Err(TableError::Disk { folder: folder.to_owned(), needed, free }),
        _ => Ok(()),
    }
}

/// `None` if any is missing.
fn open_all(folder: &Folder, classes: &[Material], form: Form) -> Result<Option<Vec<TableFile>>> {
    match classes.iter().map(|&class| TableFile::open(folder, class, form)).collect() {
        Err(TableError::Missing { .. }) => Ok(None),
        files => files.map(Some),
    }
}
