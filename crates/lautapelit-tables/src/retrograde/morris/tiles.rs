//! Turning a small piece of one class's grid into a piece of the other side's.
//!
//! A *tile* is the positions that agree on all but the eight lowest points. In any table it is a short run of
//! neighbouring columns in each of some neighbouring rows. So the costly look-ups are made once for a run.

use std::sync::LazyLock;

use crate::layout::morris::LANES;
use crate::layout::morris::patterns::Squeezer;
use crate::layout::morris::points::{Pattern, Points, SYMMETRIES};
use crate::layout::subsets::{self, choose};

pub const LOW_POINTS: u32 = 8;
/// No tile has more cells, with those that fill out its vectors.
pub const TILE: usize = 2048;

/// The vectors that hold a lane for each way to put `waiters` men on the low points.
pub fn vectors(waiters: u32) -> usize {
    choose(LOW_POINTS, waiters).div_ceil(LANES)
}

/// Where each slot of a run goes in a tile. A tile has a line for each squeezed pattern of the side that has moved,
/// and a lane in it for each pattern of the other side.
pub struct Tiles {
    cells: Vec<u16>,
    /// By the men of the other side, the symmetry that the run is turned by, and the pattern of the side that has moved.
    starts: Vec<[[u32; 256]; SYMMETRIES]>,
}

impl Tiles {
    pub fn get() -> &'static Self {
        static TILES: LazyLock<Tiles> = LazyLock::new(Tiles::new);
        &TILES
    }

    fn new() -> Self {
        let (points, squeezer) = (Points::get(), Squeezer::get());
        let rank = |men: Pattern, around: Pattern| subsets::rank(squeezer.around(around).squeeze(men).into());
        let mut cells = Vec::new();
        let mut add_run = |waiters: u32, symmetry: usize, movers: Pattern| {
            let start = cells.len();
            cells.resize(start + choose(LOW_POINTS - movers.count_ones(), waiters), 0);
            for (lane, other) in subsets::all(LOW_POINTS, waiters).map(|bits| bits as Pattern).enumerate() {
                if other & movers == 0 {
                    let place = rank(points.image(symmetry, other), points.image(symmetry, movers));
                    cells[start + place] = (rank(movers, other) * vectors(waiters) * LANES + lane) as u16;
                }
            }
            start as u32
        };
        let starts = (0..=LOW_POINTS).map(|waiters| {
            std::array::from_fn(|symmetry| {
                std::array::from_fn(|movers| add_run(waiters, symmetry, movers as Pattern))
            })
        });
        let starts = starts.collect();
        Self { cells, starts }
    }

    /// The run's cells are the first of these.
    #[inline(always)]
    pub fn run(&self, waiters: u32, symmetry: usize, movers: u8) -> &[u16] {
        &self.cells[self.starts[waiters as usize][symmetry][usize::from(movers)] as usize..]
    }
}
