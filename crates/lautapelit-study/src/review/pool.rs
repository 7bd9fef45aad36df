//! Reviewing several games at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{io, thread};

use lautapelit_records::Record;
use lautapelit_search::StopOnDrop;

use super::Review;
use super::reviewer::{Result, ReviewError, Reviewer};

/// What is to be done with one game.
#[derive(Debug)]
pub struct Job {
    /// The game.
    pub record: Record,
    /// Its review, if that has been made already.
    pub review: Option<Review>,
    /// Whether its puzzles are wanted.
    pub has_puzzles: bool,
}

/// What came of a [`Job`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Finished {
    /// The game's review.
    pub review: Review,
    /// Its puzzles.
    pub puzzles: Vec<Record>,
}

/// A job's claim to its result.
#[derive(Debug)]
pub struct Ticket(mpsc::Receiver<Result<Finished>>);

impl Ticket {
    /// Waits for the result, and calls `tick` several times a second meanwhile.
    ///
    /// # Errors
    /// If the review failed, or its pool has been dropped.
    pub fn wait(self, mut tick: impl FnMut()) -> Result<Finished> {
        loop {
            match self.0.recv_timeout(Duration::from_millis(100)) {
                Err(mpsc::RecvTimeoutError::Timeout) => tick(),
                result => return result.unwrap_or(Err(ReviewError::Stopped)),
            }
        }
    }
}

/// Reviewers on a thread each, which take the jobs in their order. Dropping it stops them.
#[derive(Debug)]
pub struct Pool {
    jobs: mpsc::Sender<(Job, mpsc::Sender<Result<Finished>>)>,
    queue: Queue,
    moves: Arc<AtomicUsize>,
    stop: StopOnDrop,
}

type Queue = Arc<Mutex<mpsc::Receiver<(Job, mpsc::Sender<Result<Finished>>)>>>;

impl Pool {
    /// A pool of one reviewer.
    ///
    /// # Errors
    /// If the system gives no thread.
    pub fn new(reviewer: Reviewer) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let pool = Self {
            jobs,
            queue: Arc::new(Mutex::new(queue)),
            moves: Arc::default(),
            stop: StopOnDrop::default(),
        };
        pool.add(reviewer).map(|()| pool)
    }

    /// Sets one more reviewer to work.
    ///
    /// # Errors
    /// If the system gives no thread.
    pub fn add(&self, mut reviewer: Reviewer) -> io::Result<()> {
        reviewer.stop_on(self.stop.flag());
        let (queue, moves) = (Arc::clone(&self.queue), Arc::clone(&self.moves));
        let next = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let work = move || {
            for (job, result) in std::iter::from_fn(next) {
                let _ = result.send(run(&mut reviewer, job, &|_| _ = moves.fetch_add(1, Ordering::Relaxed)));
            }
        };
        thread::Builder::new().spawn(work).map(drop)
    }

    /// Puts a job in the queue.
    pub fn submit(&self, job: Job) -> Ticket {
        let (result, ticket) = mpsc::channel();
        // It cannot fail, since the pool holds the other end too.
        let _ = self.jobs.send((job, result));
        Ticket(ticket)
    }

    /// The moves that its reviewers have been through. A move counts once for its review, and once for its puzzles.
    pub fn moves_done(&self) -> usize {
        self.moves.load(Ordering::Relaxed)
    }
}

fn run(reviewer: &mut Reviewer, job: Job, progress: &dyn Fn(usize)) -> Result<Finished> {
    let review = job.review.map_or_else(|| reviewer.review(&job.record, progress), Ok)?;
    let puzzles = if job.has_puzzles { reviewer.puzzles(&job.record, progress)? } else { Vec::new() };
    Ok(Finished { review, puzzles })
}
