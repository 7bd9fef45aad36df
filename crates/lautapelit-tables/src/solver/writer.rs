//! Writing a table, so that it appears whole or not at all.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::Path;

use lautapelit_core::{Material, accelerate};
use rayon::prelude::*;
use zstd::bulk::Compressor;
use zstd::zstd_safe::CParameter::{ContentSizeFlag, HashLog, MinMatch, SearchLog};

use crate::code::{self, Code, DRAW};
use crate::error::{Result, TableError};
use crate::file::folder::Folder;
use crate::file::header::{BLOCK_BYTES, Block, Header, Packing, Tally};
use crate::form::Form;
use crate::retrograde::cells::{Cells, Width};

/// The blocks that are compressed before any is written.
const WAVE: usize = 8192;

/// Takes no lock, since many shared file systems have none. Builds that meet each write a file of their own.
pub fn write(folder: &Folder, material: Material, form: Form, cells: &Cells, mut tally: Tally) -> Result<()> {
    let (path, packing) = (folder.file(material, form), Packing::new(form, tally.largest()));
    if path.exists() {
        return Ok(());
    }
    if form == Form::Verdicts {
        tally.longest = Default::default();
    }
    let block_slots = BLOCK_BYTES * 8 / packing as usize;
    let header = Header {
        rules: folder.rules.clone(),
        class: material.to_string(),
        packing,
        slots: cells.len() as u64,
        block_slots: block_slots as u32,
        tally,
        blocks: vec![Block::default(); cells.len().div_ceil(block_slots)],
    };
    let random = RandomState::new().hash_one(std::process::id());
    let part = path.with_extension(format!("{}.{random:x}.part", form.extension()));
    let written = fill(&part, header, cells, material.is_morris()).and_then(|()| fs::rename(&part, &path));
    if !path.exists() {
        let _ = fs::remove_file(&part);
        return written.map_err(TableError::io(&path));
    }
    // Killed builds may have left parts of this table. A build that still writes one will find the table there.
    let start = format!("{}.", path.file_name().unwrap_or_default().display());
    for entry in fs::read_dir(&folder.path).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(|name| name.starts_with(&start) && name.ends_with(".part"))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}

fn fill(path: &Path, mut header: Header, cells: &Cells, is_morris: bool) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 20, File::create_new(path)?);
    out.write_all(&header.to_bytes())?;
    let (packing, block_slots) = (header.packing, header.block_slots as usize);
    for (wave, blocks) in header.blocks.chunks_mut(WAVE).enumerate() {
        let buffers = || (compressor(packing, is_morris), Vec::new(), Vec::new());
        let indexed = blocks.par_iter_mut().enumerate().with_min_len(64);
        let compressed = indexed.map_init(buffers, |(compressor, codes, bytes), (index, block)| {
            let first = (wave * WAVE + index) * block_slots;
            codes.resize(block_slots.min(cells.len() - first), DRAW);
            bytes.resize(packing.bytes(codes.len()), 0);
            accelerate(
                #[inline(always)]
                || {
                    cells.view().copy(first, codes);
                    pack(packing, codes, bytes);
                },
            );
            let stored = compressor.compress(bytes)?;
            *block = Block { len: stored.len() as u32, checksum: crc32fast::hash(&stored) };
            Ok(stored)
        });
        compressed.collect::<io::Result<Vec<_>>>()?.iter().try_for_each(|stored| out.write_all(stored))?;
    }
    out.rewind()?;
    out.write_all(&header.to_bytes())?;
    match out.into_inner()?.sync_all() {
        // Not every shared file system can.
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => Ok(()),
        synced => synced,
    }
}

/// Small blocks lose most where long runs repeat, as in draughts and in verdicts, so those get a closer search.
fn compressor(packing: Packing, is_morris: bool) -> Compressor<'static> {
    let (level, shortest_match, search_log) = match packing {
        Packing::Verdicts => (6, 5, 4),
        _ if is_morris => (1, 7, 1),
        _ => (5, 6, 2),
    };
    let mut compressor = Compressor::new(level).expect("a level that zstd has");
    for parameter in [MinMatch(shortest_match), SearchLog(search_log), HashLog(11), ContentSizeFlag(false)] {
        compressor.set_parameter(parameter).expect("a value that zstd takes");
    }
    compressor
}

#[inline(always)]
fn pack(packing: Packing, codes: &[Code], bytes: &mut [u8]) {
    if packing != Packing::Verdicts {
        return Width::from(packing).store(bytes, codes.iter().copied());
    }
    let byte =
        |four: &[Code]| four.iter().rev().fold(0, |byte, &code| byte << 2 | code::shortened(code) as u8);
    let (fours, rest) = codes.as_chunks::<4>();
    bytes.iter_mut().zip(fours).for_each(|(packed, four)| *packed = byte(four));
    if let Some(last) = bytes.get_mut(fours.len()) {
        *last = byte(rest);
    }
}
