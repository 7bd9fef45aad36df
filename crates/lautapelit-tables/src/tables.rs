//! Looking positions up.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, fs};

use lautapelit_core::{AnyPosition, Material, Move, Position, TableValue, Variant};
use lru::LruCache;
use zstd::bulk::Decompressor;

use crate::class;
use crate::code::{self, Code};
use crate::error::{Result, TableError};
use crate::file::name::Shelf;
use crate::file::reader::TableFile;
use crate::summary::Summary;
use crate::value::Form;

/// Some systems allow a process only 256 open files.
const OPEN_FILES: NonZeroUsize = NonZeroUsize::new(128).unwrap();
/// 128 MiB.
const BLOCKS: NonZeroUsize = NonZeroUsize::new(4096).unwrap();
/// A probe prefers distances.
const FORMS: [Form; 2] = [Form::Distances, Form::Verdicts];

/// The tables in a folder, of any variants. Threads may share it.
///
/// Files are opened as they are needed, so it sees tables that are built later. It keeps the latest 128 MiB of what
/// it has read.
pub struct Tables {
    folder: PathBuf,
    cache: Mutex<Cache>,
}

struct Cache {
    /// Each with a number of its own.
    files: LruCache<(Variant, Material), (u64, Arc<TableFile>)>,
    opened: u64,
    blocks: LruCache<(u64, usize), Vec<u8>>,
    decompressors: Vec<Decompressor<'static>>,
}

impl Tables {
    /// The folder need not exist.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        let (files, blocks) = (LruCache::new(OPEN_FILES), LruCache::new(BLOCKS));
        let cache = Mutex::new(Cache { files, opened: 0, blocks, decompressors: Vec::new() });
        Self { folder: folder.as_ref().to_owned(), cache }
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
        let position: AnyPosition = (*position).into();
        let valued = |m| Ok((m, self.probe_any(&position.play_unchecked(m))?.one_ply_earlier()));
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
        let shelf = Shelf::new(&self.folder, variant)?;
        let entries = match fs::read_dir(&shelf.folder).and_then(Iterator::collect) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            entries => entries.map_err(TableError::io(&shelf.folder))?,
        };
        let mut classes: Vec<_> =
            entries.iter().filter_map(|entry: &fs::DirEntry| shelf.material(&entry.path())).collect();
        classes.retain(|&class| class::index(variant, class).is_ok());
        classes.sort();
        classes.dedup();
        Ok(classes)
    }

    fn probe_any(&self, position: &AnyPosition) -> Result<TableValue> {
        let key = (position.variant(), Material::of(position));
        let mut cache = self.cache();
        let Cache { files, blocks, .. } = &mut *cache;
        let Some((number, file)) = files.get(&key) else {
            drop(cache);
            return self.probe_unopened(position);
        };
        let (block, place) = file.locate(file.layout.slot(position));
        if let Some(bytes) = blocks.get(&(*number, block)) {
            return Ok(value(position, file.code(bytes, place), file.form()));
        }
        // Other threads go on while this one reads.
        let (number, file) = (*number, Arc::clone(file));
        let mut decompressor = cache.decompressors.pop().unwrap_or_default();
        drop(cache);
        let bytes = file.block(block, &mut decompressor)?;
        let value = value(position, file.code(&bytes, place), file.form());
        let mut cache = self.cache();
        cache.decompressors.push(decompressor);
        cache.blocks.put((number, block), bytes);
        Ok(value)
    }

    fn probe_unopened(&self, position: &AnyPosition) -> Result<TableValue> {
        if let Some(value) = TableValue::if_over(position) {
            return Ok(value);
        }
        if class::is_decided(position) {
            // The waiting side has no pieces, and any move ends the game.
            return Ok(self.moves(position)?.first().map_or(TableValue::Draw, |&(_, value)| value));
        }
        let key = (position.variant(), Material::of(position));
        let file = Arc::new(self.open(key.0, key.1)?);
        let mut cache = self.cache();
        cache.opened += 1;
        let number = cache.opened;
        cache.files.put(key, (number, file));
        drop(cache);
        self.probe_any(position)
    }

    fn open(&self, variant: Variant, material: Material) -> Result<TableFile> {
        let shelf = Shelf::new(&self.folder, variant)?;
        class::index(variant, material)?;
        TableFile::find(&shelf, material, &FORMS)
    }

    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A finished game is at 0 plies, whether or not its table has distances.
fn value(position: &AnyPosition, code: Code, form: Form) -> TableValue {
    let over = if form == Form::Verdicts && code == code::over(position.variant()) {
        TableValue::if_over(position)
    } else {
        None
    };
    over.unwrap_or_else(|| form.value(code, position.variant()))
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tables").field(&self.folder).finish()
    }
}
