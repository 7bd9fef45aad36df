//! Studying games of draughts and morris. A [`Reviewer`] finds a game's mistakes and its puzzles, an [`Explorer`] tells
//! what was played in a position, and a [`Query`] finds games by name.
//!
//! ```
//! use lautapelit_records::Reader;
//! use lautapelit_search::{Computer, Level};
//! use lautapelit_study::{Effort, Language, Reviewer};
//!
//! let text = "1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *";
//! let record = Reader::new(text.as_bytes()).next().unwrap()?.into_record()?;
//! let mut reviewer = Reviewer::new(Computer::new(Level::Master), Effort::new().depth(6));
//! let report = reviewer.review(&record, |_| ())?.report(Language::English);
//! assert_eq!((&*report.marks[0].r#move, report.marks[0].mark), ("37-32", "??"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explorer;
mod filter;
mod heading;
mod problem;
mod query;
mod review;

pub use explorer::{Continuation, Explorer, Tally};
pub use filter::{Criteria, Filter, FilterError};
pub use heading::Heading;
pub use problem::{Goal, Problem};
pub use query::Query;
pub use review::cause::{Cause, Gain};
pub use review::effort::Effort;
pub use review::notes::readable;
pub use review::pool::{Finished, Job, Pool, Ticket};
pub use review::report::{MarkReport, Report, Summary};
pub use review::reviewer::{ReviewError, Reviewer};
pub use review::value::{Line, Value};
pub use review::words::{Language, ParseLanguageError};
pub use review::{Mark, Mistake, Review, ReviewedMove};
