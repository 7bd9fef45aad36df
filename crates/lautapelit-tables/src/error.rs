//! Why tables could not be built or read.

use std::io;
use std::path::{Path, PathBuf};

use lautapelit_core::{AnyPosition, Material, MaterialError, TableValue, Variant};

/// Why tables could not be built or read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The variant has a rule that the solver does not know.
    #[error("there are no tables for {0}: the solver does not know its rules")]
    Unsupported(Variant),
    /// The variant has no positions with that material.
    #[error(transparent)]
    Material(#[from] MaterialError),
    /// Every game with that material is over or takes one move, so it has no table.
    #[error("{0} needs no table: one side has already lost")]
    Decided(Material),
    /// The draughts ending has more pieces than a table can.
    #[error("draughts tables have at most {most} pieces, not {pieces}")]
    #[non_exhaustive]
    TooManyPieces {
        /// The pieces asked for.
        pieces: u32,
        /// The limit.
        most: u32,
    },
    /// The table has not been built.
    #[error("there is no table for {material} in {}", folder.display())]
    #[non_exhaustive]
    Missing {
        /// Its class.
        material: Material,
        /// Where it was looked for.
        folder: PathBuf,
    },
    /// The file is damaged, cut short, of a later format, or not the table that its name says.
    #[error("{} cannot be used: {fault}", path.display())]
    #[non_exhaustive]
    BadFile {
        /// The file.
        path: PathBuf,
        /// What is wrong, in English words that may change.
        fault: String,
    },
    /// A file or folder could not be read or written.
    #[error("{}: {source}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The cause.
        source: io::Error,
    },
    /// The work would not fit in memory.
    #[error("{material} needs about {} MiB of memory, and this process may take {} MiB", needed >> 20, free >> 20)]
    #[non_exhaustive]
    Memory {
        /// The class that needs the most.
        material: Material,
        /// An estimate, in bytes.
        needed: u64,
        /// The bytes that are free.
        free: u64,
    },
    /// The tables would not fit on the disk.
    #[error("the tables need about {} MiB of disk, and {} has {} MiB free", needed >> 20, folder.display(), free >> 20)]
    #[non_exhaustive]
    Disk {
        /// Where they were to go.
        folder: PathBuf,
        /// An estimate, in bytes.
        needed: u64,
        /// The bytes that are free.
        free: u64,
    },
    /// The system would not give the memory or the threads.
    #[error("the system would not give the memory or the threads: {0}")]
    System(#[source] io::Error),
    /// A game lasts longer than a table can say.
    #[error("a game in {0} lasts more plies than a table can hold")]
    TooLong(Material),
    /// A stored value does not follow from the values after the position's moves.
    #[error("the table has {stored} for {position}, and its moves give {derived}")]
    #[non_exhaustive]
    Wrong {
        /// The position.
        position: AnyPosition,
        /// What its table says.
        stored: TableValue,
        /// What its moves say.
        derived: TableValue,
    },
    /// The caller asked for a stop. The tables that were finished are kept.
    #[error("the work was stopped")]
    Stopped,
}

impl TableError {
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Io { path: path.to_owned(), source }
    }

    pub(crate) fn bad_file(path: &Path, fault: impl Into<String>) -> Self {
        Self::BadFile { path: path.to_owned(), fault: fault.into() }
    }
}

pub(crate) type Result<T, E = TableError> = std::result::Result<T, E>;
