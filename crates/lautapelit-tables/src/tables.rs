//! Looking positions up.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use lautapelit_core::{AnyPosition, Material, Move, Position, TableValue, Variant};

use crate::cache::Cache;
use crate::class;
use crate::code;
use crate::error::{Result, TableError};
use crate::file::folder::Folder;
use crate::file::reader::TableFile;
use crate::form::Form;
use crate::open::OpenTables;
use crate::summary::Summary;

const CACHE_BYTES: usize = 128 << 20;

/// The tables in a folder, of any variants. Threads may share it, and a probe takes no lock.
///
/// Files are opened as they are needed, so it sees tables that are built later. It keeps the latest 128 MiB of what
/// it has read.
pub struct Tables {
    folder: PathBuf,
    open: OpenTables,
    cache: Cache,
}

impl Tables {
    /// The folder need not exist.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { folder: folder.as_ref().to_owned(), open: OpenTables::new(), cache: Cache::new(CACHE_BYTES) }
    }

    /// `lautapelit/tables` in the user's cache, which is where the command keeps them. Some users have no cache.
    pub fn default_folder() -> Option<PathBuf> {
        Some(dirs::cache_dir()?.join("lautapelit").join("tables"))
    }

    /// The folder that it reads.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The value of a position for the side to move.
    ///
    /// # Errors
    /// [`TableError::Missing`] if its table has not been built. Also if the table is damaged, or the position
    /// can have none.
    pub fn probe(&self, position: &impl Position) -> Result<TableValue> {
        self.probe_any(&(*position).into())
    }

    /// The legal moves with their values for the side that makes them, the best first.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe), of the position after any move.
    pub fn moves(&self, position: &impl Position) -> Result<Vec<(Move, TableValue)>> {
        let valued = |m| Ok((m, self.probe(&position.play_unchecked(m))?.one_ply_earlier()));
        let mut moves = position.legal_moves().map(valued).collect::<Result<Vec<_>>>()?;
        moves.sort_by_key(|&(_, value)| Reverse(value));
        Ok(moves)
    }

    /// The totals of a class.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe).
    pub fn summary(&self, variant: Variant, material: Material) -> Result<Summary> {
        Summary::of(&self.open(variant, material)?, variant, material)
    }

    /// The classes of a variant that have a file, in either form.
    ///
    /// # Errors
    /// If the folder cannot be listed, or the solver does not know the variant's rules.
    pub fn classes(&self, variant: Variant) -> Result<Vec<Material>> {
        let folder = Folder::new(&self.folder, variant)?;
        let entries = match fs::read_dir(&folder.path).and_then(Iterator::collect) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            entries => entries.map_err(TableError::io(&folder.path))?,
        };
        let mut classes: Vec<_> =
            entries.iter().filter_map(|entry: &fs::DirEntry| folder.material(&entry.path())).collect();
        classes.retain(|&class| class::index(variant, class).is_ok());
        classes.sort();
        classes.dedup();
        Ok(classes)
    }

    fn probe_any(&self, position: &AnyPosition) -> Result<TableValue> {
        let variant = position.variant();
        let Some(table) = self.open.find((variant, Material::of(position))).get() else {
            return self.probe_unopened(position);
        };
        let code = table.code(table.file.layout.slot(position), &self.cache)?;
        let form = table.file.header.packing.form();
        // A finished game is at 0 plies, whether or not its table has distances.
        let may_be_over = form == Form::Verdicts && code == code::over(variant);
        let over = may_be_over.then(|| TableValue::if_over(position)).flatten();
        Ok(over.unwrap_or_else(|| form.value(code, variant)))
    }

    fn probe_unopened(&self, position: &AnyPosition) -> Result<TableValue> {
        if let Some(value) = TableValue::if_over(position).or_else(|| class::value_without_table(position)) {
            return Ok(value);
        }
        let (variant, material) = (position.variant(), Material::of(position));
        self.open.insert((variant, material), self.open(variant, material)?);
        self.probe_any(position)
    }

    fn open(&self, variant: Variant, material: Material) -> Result<TableFile> {
        let folder = Folder::new(&self.folder, variant)?;
        class::index(variant, material)?;
        match TableFile::open(&folder, material, Form::Distances) {
            Err(TableError::Missing { .. }) => TableFile::open(&folder, material, Form::Verdicts),
            opened => opened,
        }
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tables").field(&self.folder).finish()
    }
}
