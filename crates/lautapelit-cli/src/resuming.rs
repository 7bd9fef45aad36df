//! Going on from the games that a stopped analysis has left beside its output.

use std::fs;
use std::path::{Path, PathBuf};

use lautapelit_play::pdn;
use lautapelit_records::{Entry, Format, Record, Writer};
use lautapelit_study::{Language, Review};

use crate::atomic::kept_names;
use crate::record_file::RecordFile;

/// One stopped run's games, which are read in step with those that are written.
struct Leftover {
    path: PathBuf,
    file: RecordFile,
    /// Whether it has had nothing so far that this run does not write too.
    is_spent: bool,
}

pub struct StoppedRuns {
    leftovers: Vec<Leftover>,
    method: String,
    language: Language,
}

impl StoppedRuns {
    /// Those of an output. They serve only where they reviewed by the same method.
    pub fn of(paths: impl Iterator<Item = PathBuf>, method: &str, language: Language) -> Self {
        let open = |path: PathBuf| Leftover {
            file: RecordFile::open(&path, None, None, false),
            path,
            is_spent: true,
        };
        Self { leftovers: paths.map(open).collect(), method: method.to_owned(), language }
    }

    /// The files that they would be in.
    pub fn paths(output: Option<&Path>) -> impl Iterator<Item = PathBuf> {
        output.into_iter().flat_map(kept_names).filter(|path| path.is_file())
    }

    /// Takes each run's next game, and gives the review of this one if any has it.
    pub fn next(&mut self, entry: &Entry) -> Option<Review> {
        let mut found = None;
        for leftover in &mut self.leftovers {
            let theirs = leftover.file.read();
            leftover.is_spent &= theirs.is_ok();
            let Ok(Some(theirs)) = theirs else { continue };
            let (Ok(ours), Ok(theirs)) = (entry.record(), theirs.record()) else {
                leftover.is_spent &= text(entry).is_some_and(|ours| Some(ours) == text(&theirs));
                continue;
            };
            let review = Review::of_record(theirs).filter(|review| review.method() == self.method);
            let annotated = review.as_ref().and_then(|review| review.annotate(ours, self.language));
            leftover.is_spent &= is_same(annotated.as_ref().unwrap_or(ours), theirs);
            found = found.or(annotated.and(review));
        }
        found
    }

    /// Once the output is whole, removes the files that hold nothing which it lacks.
    pub fn remove_spent(self) {
        for Leftover { path, mut file, is_spent } in self.leftovers {
            if is_spent && file.games > 0 && matches!(file.read(), Ok(None)) {
                drop(file);
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn is_same(one: &Record, another: &Record) -> bool {
    pdn(one).is_ok_and(|one| pdn(another).is_ok_and(|another| one == another))
}

fn text(entry: &Entry) -> Option<Vec<u8>> {
    let mut writer = Writer::new(Vec::new(), Format::Pdn);
    writer.write_entry(entry).ok().map(|_| writer.into_inner())
}
