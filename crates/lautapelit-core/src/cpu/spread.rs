//! Turning the bits of a word into bytes, in any order.

use crate::cpu::bits::Word;

/// The most cells that a map can have.
const MOST_CELLS: usize = 128;

/// Which cell shows each bit of a word.
#[derive(Clone, Debug)]
pub struct CellMap {
    cells: [u8; 64],
    /// For each cell, the byte of the word that holds its bit.
    bytes: [u8; MOST_CELLS],
    /// For each cell, its bit within that byte, or 0 if it shows none.
    masks: [u8; MOST_CELLS],
}

impl CellMap {
    /// From pairs of a bit and its cell.
    pub fn new(pairs: impl Iterator<Item = (u32, usize)>) -> Self {
        let mut map = Self { cells: [0; 64], bytes: [0; MOST_CELLS], masks: [0; MOST_CELLS] };
        for (bit, cell) in pairs {
            map.cells[bit as usize] = cell as u8;
            (map.bytes[cell], map.masks[cell]) = (bit as u8 / 8, 1 << (bit % 8));
        }
        map
    }
}

/// One instruction set's way to do it.
pub trait Spread {
    /// Writes 1 in the cells of `bits`, which the map must all have, and 0 in the others.
    fn spread<T, const N: usize>(bits: u64, map: &CellMap, cells: &mut [T; N], convert: impl Fn(u8) -> T);
}

/// Spreads a vector of `WIDTH` cells at a time. `select` gets the bits, and the cells' `bytes` and `masks`.
#[cfg(feature = "simd")]
#[inline(always)]
pub(super) fn by_vectors<T, const N: usize, const WIDTH: usize>(
    bits: u64,
    map: &CellMap,
    cells: &mut [T; N],
    convert: impl Fn(u8) -> T,
    select: impl Fn(u64, &[u8; WIDTH], &[u8; WIDTH]) -> [u8; WIDTH],
) {
    let (bytes, masks) = (map.bytes.as_chunks().0, map.masks.as_chunks().0);
    let (whole, rest) = cells.as_chunks_mut::<WIDTH>();
    for (part, cells) in whole.iter_mut().enumerate() {
        let selected = select(bits, &bytes[part], &masks[part]);
        for (place, cell) in cells.iter_mut().enumerate() {
            *cell = convert(selected[place]);
        }
    }
    if !rest.is_empty() {
        let last = select(bits, &bytes[N / WIDTH], &masks[N / WIDTH]);
        for (place, cell) in rest.iter_mut().enumerate() {
            *cell = convert(last[place]);
        }
    }
}

/// Work for any way to spread. All of it must be inlined into `run`, or it loses those instructions.
pub trait ByteKernel {
    fn run<S: Spread>(self);
}

/// The way that needs no vectors.
pub(super) struct BitByBit;

impl Spread for BitByBit {
    #[inline(always)]
    fn spread<T, const N: usize>(bits: u64, map: &CellMap, cells: &mut [T; N], convert: impl Fn(u8) -> T) {
        cells.fill_with(|| convert(0));
        for bit in bits.indexes() {
            cells[usize::from(map.cells[bit as usize % 64])] = convert(1);
        }
    }
}
