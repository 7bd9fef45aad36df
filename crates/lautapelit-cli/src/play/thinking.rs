//! The computer's move or a hint, found on a thread of its own.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use lautapelit_core::GameOver;
use lautapelit_play::{Command, Question, Reply, Session, Thinker, Thought};
use lautapelit_search::StopOnDrop;

use super::Settings;
use crate::quoting::printable;

/// The computer, through one game.
#[derive(Debug)]
pub struct Opponent {
    settings: Settings,
    /// A search holds it while it runs.
    thinker: Arc<Mutex<Thinker>>,
    /// What it has said of its tables. It says each thing once.
    remarks: Vec<String>,
}

/// A search under way. Dropping it stops the search.
#[derive(Debug)]
pub struct Thinking {
    thread: JoinHandle<Result<Thought, GameOver>>,
    _stop: StopOnDrop,
}

impl Opponent {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            thinker: Arc::new(Mutex::new(settings.thinker())),
            remarks: Vec::new(),
        }
    }

    /// One for the next game.
    pub fn fresh(&self) -> Self {
        Self::new(&self.settings)
    }

    pub fn think(&self, question: Question) -> Thinking {
        let (thinker, _stop) = (Arc::clone(&self.thinker), StopOnDrop::default());
        let (seed, stop) =
            (self.settings.seed.unwrap_or_else(|| RandomState::new().hash_one(())), _stop.flag());
        let search =
            move || thinker.lock().unwrap_or_else(PoisonError::into_inner).think(&question, seed, stop);
        Thinking { thread: thread::spawn(search), _stop }
    }

    /// As the session's own, but a draw is first offered to the computer. Between two people, asking is agreeing.
    pub fn execute(&self, session: &mut Session, command: Command) -> Reply {
        match session.draw_offer().filter(|_| command == Command::Draw) {
            // Another thinker answers, since a search may be holding ours.
            Some(offer) => session.answer_draw(self.settings.thinker().accepts(&offer)),
            None => session.execute(command),
        }
    }

    /// Makes a remark of what the tables give cause to say of a thought.
    pub fn take_note(&mut self, thought: &Thought, session: &mut Session) {
        let (language, variant) = (session.language, session.variant());
        let remark = match (&thought.fault, thought.values.first()) {
            (Some(fault), _) => language.tables_failed(printable(&fault.to_string())),
            (None, Some((_, best))) if best.settled().is_none() => language.may_be_drawn(),
            _ if thought.lacks_tables && variant.morris().is_some() => language.no_tables(variant),
            _ if thought.lacks_tables => language.no_tables(format!("{variant} --pieces 6")),
            _ => return,
        };
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark.clone());
            session.remark = Some(remark);
        }
    }
}

impl Thinking {
    pub fn is_done(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the move. A finished game has none.
    pub fn finish(self) -> Option<Thought> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).ok()
    }
}
