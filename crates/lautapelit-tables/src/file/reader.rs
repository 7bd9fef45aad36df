//! Reading a table, with every byte checked before it is believed.

use std::cell::RefCell;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use lautapelit_core::Material;
use positioned_io::{RandomAccessFile, ReadAt};
use zstd::bulk::Decompressor;

use super::folder::Folder;
use super::header::{Block, Fields, Header, MAGIC, PREFIX, VERSION};
use crate::code;
use crate::error::{Result, TableError};
use crate::form::Form;
use crate::layout::Layout;

/// The start of every so many blocks is kept, and the others are added up from there.
const STRIDE: usize = 16;

thread_local! {
    /// With room for the stored bytes and the unpacked ones.
    static UNPACKER: RefCell<(Decompressor<'static>, Vec<u8>, Vec<u8>)> = RefCell::default();
}

pub struct TableFile {
    path: PathBuf,
    /// Without it, the file is open only while it is read.
    pub handle: Option<RandomAccessFile>,
    starts: Vec<u64>,
    pub header: Header,
    pub layout: Layout,
    pub bytes: u64,
}

impl TableFile {
    pub fn open(folder: &Folder, material: Material, form: Form) -> Result<Self> {
        let path = folder.file(material, form);
        let file = File::open(&path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => TableError::Missing { material, folder: folder.path.clone() },
            _ => TableError::io(&path)(error),
        })?;
        let bytes = file.metadata().map_err(TableError::io(&path))?.len();
        let (header, mut end) = read_header(&file, &path, bytes)?;
        let file = RandomAccessFile::try_new(file).map_err(TableError::io(&path))?;
        let layout = Layout::new(folder.variant, material);
        let mut starts = Vec::new();
        for blocks in header.blocks.chunks(STRIDE) {
            starts.push(end);
            end += stored_len(blocks);
        }
        let fault = if header.rules != folder.rules || header.class != material.to_string() {
            format!("it holds {:?} of {:?}, not {material} of {}", header.class, header.rules, folder.rules)
        } else if header.packing.form() != form {
            "it holds the other form of table".to_owned()
        } else if header.slots != layout.shape().slots() as u64 || header.tally.largest() > code::LARGEST {
            "its header does not fit its class".to_owned()
        } else if end != bytes {
            format!("it has {bytes} bytes, and should have {end}")
        } else {
            return Ok(Self { path, handle: Some(file), header, starts, layout, bytes });
        };
        Err(TableError::bad_file(&path, fault))
    }

    /// Gives `visit` the number and the bytes of each block, with zeros after them up to a multiple of 8.
    pub fn unpack(&self, range: Range<usize>, visit: &mut dyn FnMut(usize, &[u8])) -> Result<()> {
        let Header { packing, slots, block_slots, ref blocks, .. } = self.header;
        let (first, block_slots) = (range.start, block_slots as usize);
        let start = self.starts[first / STRIDE] + stored_len(&blocks[first - first % STRIDE..first]);
        UNPACKER.with_borrow_mut(|(decompressor, stored, bytes)| {
            stored.resize(stored_len(&blocks[range.clone()]) as usize, 0);
            let read = match &self.handle {
                Some(file) => file.read_exact_at(start, stored),
                None => File::open(&self.path).and_then(|file| file.read_exact_at(start, stored)),
            };
            read.map_err(TableError::io(&self.path))?;
            let mut rest = &stored[..];
            for index in range {
                let frame;
                (frame, rest) = rest.split_at(blocks[index].len as usize);
                let len = packing.bytes((slots as usize - index * block_slots).min(block_slots));
                // Zstandard copies more slowly near the end of a buffer.
                bytes.clear();
                bytes.reserve(len + 64);
                if crc32fast::hash(frame) != blocks[index].checksum
                    || decompressor.decompress_to_buffer(frame, bytes).ok() != Some(len)
                {
                    return Err(TableError::bad_file(&self.path, format!("block {index} is damaged")));
                }
                bytes.resize(len.next_multiple_of(8), 0);
                visit(index, bytes);
            }
            Ok(())
        })
    }
}

fn stored_len(blocks: &[Block]) -> u64 {
    blocks.iter().map(|block| u64::from(block.len)).sum()
}

/// The header, and where it ends.
fn read_header(file: &File, path: &Path, bytes: u64) -> Result<(Header, u64)> {
    let bad = |fault: &str| TableError::bad_file(path, fault);
    let read = |most: u64| {
        let mut part = Vec::with_capacity(most as usize);
        file.take(most).read_to_end(&mut part).map(|_| part).map_err(TableError::io(path))
    };
    let prefix = read(PREFIX)?;
    let mut fields = Fields(prefix.strip_prefix(&MAGIC).ok_or_else(|| bad("it is not a table"))?);
    let (Some(version), Some(len), Some(checksum)) = (fields.u32(), fields.u32(), fields.u32()) else {
        return Err(bad("it is cut short"));
    };
    if version != VERSION {
        let fault = format!("its format is version {version}, and this release reads version {VERSION}");
        return Err(bad(&fault));
    }
    let end = PREFIX + u64::from(len);
    if end > bytes {
        return Err(bad("it is cut short"));
    }
    let body = read(len.into())?;
    let header = Header::parse(&body).filter(|_| crc32fast::hash(&body) == checksum);
    Ok((header.ok_or_else(|| bad("its header is damaged"))?, end))
}
