//! Writing a table, so that it appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::ops::Range;

use lautapelit_core::{Material, accelerate};
use rayon::prelude::*;
use zstd::bulk::Compressor;

use super::header::{Block, Header, Tally};
use super::name::Shelf;
use super::packing::Packing;
use crate::cells::Cells;
use crate::code::DRAW;
use crate::error::{Result, TableError};
use crate::value::Form;

/// Before compression. A cold probe reads and unpacks one block.
const BLOCK_BYTES: usize = 1 << 15;
const LEVEL: i32 = 1;
/// The blocks that are compressed before any is written.
const WAVE: usize = 1024;

pub fn write(shelf: &Shelf, material: Material, form: Form, cells: &Cells, mut tally: Tally) -> Result<()> {
    let (path, packing) = (shelf.path(material, form), Packing::new(form, tally.largest()));
    if form == Form::Verdicts {
        tally.longest = Default::default();
    }
    let block_slots = BLOCK_BYTES * 8 / packing as usize;
    let header = Header {
        rules: shelf.rules.clone(),
        class: material.to_string(),
        packing,
        slots: cells.len() as u64,
        block_slots: block_slots as u32,
        tally,
        blocks: vec![Block::default(); cells.len().div_ceil(block_slots)],
    };
    // The name is fixed, so that a resumed build overwrites what a killed one left. The lock makes two builds take turns.
    let part = path.with_extension(format!("{}.part", form.extension()));
    let put = || {
        let file = File::options().write(true).create(true).truncate(false).open(&part)?;
        // Some shared file systems have no locks.
        file.lock()
            .or_else(|error| if error.kind() == io::ErrorKind::Unsupported { Ok(()) } else { Err(error) })?;
        if path.exists() {
            return Ok(());
        }
        file.set_len(0)?;
        fill(&file, header, cells)?;
        file.sync_all()?;
        fs::rename(&part, &path)
    };
    let result = put().map_err(TableError::io(&path));
    if path.exists() {
        let _ = fs::remove_file(&part);
    }
    result
}

fn fill(file: &File, mut header: Header, cells: &Cells) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 20, file);
    out.write_all(&header.to_bytes())?;
    for first in (0..header.blocks.len()).step_by(WAVE) {
        let wave = compress(&header, cells, first..header.blocks.len().min(first + WAVE))?;
        for (block, bytes) in header.blocks[first..].iter_mut().zip(wave) {
            *block = Block { len: bytes.len() as u32, checksum: crc32fast::hash(&bytes) };
            out.write_all(&bytes)?;
        }
    }
    out.rewind()?;
    out.write_all(&header.to_bytes())?;
    out.flush()
}

fn compress(header: &Header, cells: &Cells, blocks: Range<usize>) -> io::Result<Vec<Vec<u8>>> {
    let (packing, block_slots) = (header.packing, header.block_slots as usize);
    let buffers = || (Compressor::default(), Vec::new(), Vec::new());
    let blocks =
        blocks.into_par_iter().with_min_len(16).map_init(buffers, |(compressor, codes, bytes), block| {
            codes.resize(block_slots.min(cells.len() - block * block_slots), DRAW);
            bytes.resize(packing.bytes(codes.len()), 0);
            accelerate(
                #[inline(always)]
                || {
                    cells.view().copy(block * block_slots, codes);
                    packing.pack(codes, bytes);
                },
            );
            compressor.set_compression_level(LEVEL)?;
            compressor.compress(bytes)
        });
    blocks.collect()
}
