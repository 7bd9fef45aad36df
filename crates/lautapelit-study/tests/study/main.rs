//! The study crate, as a user's program calls it.

mod annotating;
mod exploring;
mod marks;
mod puzzles;

use std::sync::Arc;

use lautapelit_records::{Format, Reader, Record, Writer};
use lautapelit_search::{Computer, Level};
use lautapelit_study::{Effort, Review, Reviewer};
use lautapelit_tables::SmallEndings;

const BLAME: &str = "[GameType \"20\"] 1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *";

fn record(text: &str) -> Record {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().into_record().unwrap()
}

fn pdn(record: &Record) -> String {
    let mut writer = Writer::new(Vec::new(), Format::Pdn);
    writer.write_record(record).unwrap();
    String::from_utf8(writer.into_inner()).unwrap()
}

fn reviewer(depth: u32) -> Reviewer {
    let mut computer = Computer::new(Level::Master);
    computer.set_endgames(Some(Arc::new(SmallEndings::new())));
    Reviewer::new(computer, Effort::new().depth(depth))
}

fn review(text: &str, depth: u32) -> Review {
    reviewer(depth).review(&record(text), |_| ()).unwrap()
}
