//! The file that `analyse --puzzles` writes.

use std::path::Path;

use lautapelit_records::{Format, Record, Writer};

use crate::atomic::{self, Replacement};
use crate::failure::Failure;
use crate::output::{self, counted};
use crate::quoting::file_name;
use crate::rewriting::{RewriteArgs, unwritable};

/// The puzzles wait in memory, since only one draft at a time is cleared away on a signal.
pub struct PuzzleFile<'a> {
    path: &'a Path,
    writer: Writer<Vec<u8>>,
    count: u64,
}

impl<'a> PuzzleFile<'a> {
    pub fn new(path: &'a Path, files: &RewriteArgs) -> Result<Self, Failure> {
        if files.uses(path) || path == Path::new("-") {
            return Err(Failure::usage("--puzzles needs a file of its own"));
        }
        let file = Self { path, writer: Writer::new(Vec::new(), Format::Pdn), count: 0 };
        Replacement::new(path).map_err(|error| unwritable(Some(path), error))?;
        Ok(file)
    }

    pub fn add(&mut self, puzzles: &[Record]) -> Result<(), Failure> {
        self.count += puzzles.len() as u64;
        puzzles
            .iter()
            .try_for_each(|puzzle| self.writer.write_record(puzzle).map(drop).map_err(Failure::input))
    }

    pub fn finish(self) -> Result<(), Failure> {
        let name = file_name(self.path);
        if self.count == 0 {
            output::tell(format_args!("No puzzle was found, so {name} is left as it was."));
            return Ok(());
        }
        let text = self.writer.into_inner();
        atomic::write(self.path, &text).map_err(|error| unwritable(Some(self.path), error))?;
        output::tell(format_args!("{} in {name}", counted(self.count, "puzzle is", "puzzles are")));
        Ok(())
    }
}
