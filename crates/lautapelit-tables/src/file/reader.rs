//! Reading a table, with every byte checked before it is believed.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use lautapelit_core::Material;
use positioned_io::{RandomAccessFile, ReadAt};
use rayon::prelude::*;
use zstd::bulk::Decompressor;

use super::header::{Fields, Header, MAGIC, PREFIX, Tally, VERSION};
use super::name::Shelf;
use crate::cells::Cells;
use crate::code::{self, Code};
use crate::error::{Result, TableError};
use crate::layout::Layout;
use crate::value::Form;

pub struct TableFile {
    path: PathBuf,
    file: RandomAccessFile,
    header: Header,
    /// Where each block starts.
    starts: Vec<u64>,
    pub layout: Layout,
    pub bytes: u64,
}

impl TableFile {
    /// The first of `forms` that has been built.
    pub fn find(shelf: &Shelf, material: Material, forms: &[Form]) -> Result<Self> {
        for &form in forms {
            let path = shelf.path(material, form);
            match File::open(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                opened => return Self::open(opened.map_err(TableError::io(&path))?, shelf, material, form),
            }
        }
        Err(TableError::Missing { material, folder: shelf.folder.clone() })
    }

    fn open(file: File, shelf: &Shelf, material: Material, form: Form) -> Result<Self> {
        let (path, layout) = (shelf.path(material, form), shelf.layout(material));
        let bytes = file.metadata().map_err(TableError::io(&path))?.len();
        let file = RandomAccessFile::try_new(file).map_err(TableError::io(&path))?;
        let (header, mut end) = read_header(&file, &path, bytes)?;
        let starts = header.blocks.iter().map(|block| {
            end += u64::from(block.len);
            end - u64::from(block.len)
        });
        let starts = starts.collect();
        let fault = if header.rules != shelf.rules || header.class != material.to_string() {
            format!("it holds {:?} of {:?}, not {material} of {}", header.class, header.rules, shelf.rules)
        } else if header.packing.form() != form {
            "it holds the other form of table".to_owned()
        } else if header.slots != layout.shape().slots() as u64 || header.tally.largest() > code::LARGEST {
            "its header does not fit its class".to_owned()
        } else if end != bytes {
            format!("it has {bytes} bytes, and should have {end}")
        } else {
            return Ok(Self { path, file, header, starts, layout, bytes });
        };
        Err(TableError::bad_file(&path, fault))
    }

    pub fn form(&self) -> Form {
        self.header.packing.form()
    }

    pub fn tally(&self) -> Tally {
        self.header.tally
    }

    /// The block of a slot, and its place there.
    #[inline]
    pub fn locate(&self, slot: usize) -> (usize, usize) {
        (slot / self.header.block_slots as usize, slot % self.header.block_slots as usize)
    }

    /// A code in the bytes that [`block`](Self::block) gave.
    #[inline]
    pub fn code(&self, block: &[u8], place: usize) -> Code {
        self.header.packing.get(block, place)
    }

    pub fn block(&self, index: usize, decompressor: &mut Decompressor) -> Result<Vec<u8>> {
        let Header { packing, slots, block_slots, ref blocks, .. } = self.header;
        let len = packing.bytes((slots as usize - index * block_slots as usize).min(block_slots as usize));
        let mut stored = vec![0; blocks[index].len as usize];
        self.file.read_exact_at(self.starts[index], &mut stored).map_err(TableError::io(&self.path))?;
        (crc32fast::hash(&stored) == blocks[index].checksum)
            .then(|| decompressor.decompress(&stored, len).ok().filter(|bytes| bytes.len() == len))
            .flatten()
            .ok_or_else(|| TableError::bad_file(&self.path, format!("block {index} is damaged")))
    }

    /// The whole table. Verdicts become the shortest wins and losses.
    pub fn load(&self) -> Result<Cells> {
        let Header { packing, slots, block_slots, .. } = self.header;
        let mut cells = Cells::zeroed(slots as usize, packing.width())?;
        let blocks = cells.bytes_mut().par_chunks_mut(block_slots as usize * packing.width() as usize);
        blocks.enumerate().try_for_each_init(Decompressor::default, |decompressor, (index, cells)| {
            self.block(index, decompressor).map(|bytes| packing.unpack(&bytes, cells))
        })?;
        Ok(cells)
    }
}

/// The header, and where it ends.
fn read_header(file: &RandomAccessFile, path: &Path, bytes: u64) -> Result<(Header, u64)> {
    let bad = |fault: &str| TableError::bad_file(path, fault);
    let read = |start: usize, len: u64| {
        let mut read = vec![0; len.min(bytes.saturating_sub(start as u64)) as usize];
        file.read_exact_at(start as u64, &mut read).map_err(TableError::io(path)).map(|()| read)
    };
    let prefix = read(0, PREFIX as u64)?;
    let mut fields = Fields(&prefix);
    if fields.take() != Some(MAGIC) {
        return Err(bad("it is not a table"));
    }
    let (Some(version), Some(len), Some(checksum)) = (fields.u32(), fields.u32(), fields.u32()) else {
        return Err(bad("it is cut short"));
    };
    if version != VERSION {
        return Err(bad(&format!(
            "its format is version {version}, and this release reads version {VERSION}"
        )));
    }
    let end = PREFIX as u64 + u64::from(len);
    if end > bytes {
        return Err(bad("it is cut short"));
    }
    let body = read(PREFIX, len.into())?;
    let header = Header::parse(&body).filter(|_| crc32fast::hash(&body) == checksum);
    Ok((header.ok_or_else(|| bad("its header is damaged"))?, end))
}
