//! Reading whole tables into memory.

use std::sync::Arc;

use lautapelit_core::Material;
use rayon::prelude::*;

use crate::error::Result;
use crate::file::folder::Folder;
use crate::file::header::{Header, Packing};
use crate::file::reader::TableFile;
use crate::form::Form;
use crate::retrograde::cells::{Cells, Width};
use crate::retrograde::subtables::{Solved, Subtables};

impl From<Packing> for Width {
    fn from(packing: Packing) -> Self {
        if packing == Packing::Wide { Self::Wide } else { Self::Narrow }
    }
}

impl Cells {
    /// A whole table. Verdicts become the shortest wins and losses.
    pub fn load(file: &TableFile) -> Result<Self> {
        const BLOCKS_AT_ONCE: usize = 128;
        let Header { packing, slots, block_slots, .. } = file.header;
        let mut table = Self::zeroed(slots as usize, packing.into())?;
        let block_len = block_slots as usize * table.width as usize;
        let parts = table.bytes.par_chunks_mut(BLOCKS_AT_ONCE * block_len);
        parts.enumerate().try_for_each(|(part, cells)| {
            let first = part * BLOCKS_AT_ONCE;
            file.unpack(first..first + cells.len().div_ceil(block_len), &mut |block, bytes| {
                let cells = cells.chunks_mut(block_len).nth(block - first).unwrap_or_default();
                if packing != Packing::Verdicts {
                    return cells.copy_from_slice(&bytes[..cells.len()]);
                }
                let four = |byte: u8| [0, 2, 4, 6].map(|shift| byte >> shift & 3);
                let (fours, rest) = cells.as_chunks_mut::<4>();
                fours.iter_mut().zip(bytes).for_each(|(cells, &byte)| *cells = four(byte));
                if let Some(&last) = bytes.get(fours.len()) {
                    rest.copy_from_slice(&four(last)[..rest.len()]);
                }
            })
        })?;
        Ok(table)
    }
}

impl Subtables {
    pub fn load(folder: &Folder, classes: &[Material], form: Form) -> Result<Self> {
        let load = |&material| {
            let file = TableFile::open(folder, material, form)?;
            let (cells, largest) = (Cells::load(&file)?, file.header.tally.largest());
            Ok(Arc::new(Solved { material, layout: file.layout, cells, largest }))
        };
        Ok(Self(classes.iter().map(load).collect::<Result<_>>()?))
    }
}
