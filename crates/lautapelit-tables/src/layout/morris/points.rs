//! One side's men as 24 bits, and the symmetries of the board on them.

use std::array::from_fn;
use std::sync::LazyLock;

use lautapelit_core::{Board, SquareSet, Symmetry};

use crate::layout::numbering::Numbering;
use crate::layout::subsets::ones;

pub type Pattern = u32;

pub const POINTS: u32 = 24;
pub const SYMMETRIES: usize = 16;

/// The points from the lowest bit up. This order is part of the file format.
///
/// Every symmetry keeps each group of eight to itself. So patterns that differ only in their low bits stay
/// near each other under a symmetry, which lets the cache serve most reads of another class.
const ORDER: &str = "a1 a7 g7 g1 c3 c5 e5 e3  a4 d7 g4 d1 c4 d5 e4 d3  b2 b6 f6 f2 b4 d6 f4 d2";

pub struct Points {
    pub numbering: Numbering,
    images: [[[u8; 256]; 3]; SYMMETRIES],
}

impl Points {
    pub fn get() -> &'static Self {
        static POINTS: LazyLock<Points> = LazyLock::new(Points::new);
        &POINTS
    }

    fn new() -> Self {
        let order: Vec<_> = ORDER.split_whitespace().flat_map(str::parse).collect();
        let mut points =
            Self { numbering: Numbering::new(Board::Morris, &order), images: [[[0; 256]; 3]; _] };
        for (index, symmetry) in Symmetry::all(Board::Morris).filter(|s| !s.swaps_colors()).enumerate() {
            let turned =
                |&square| points.pattern(symmetry.square(Board::Morris, square).into_iter().collect());
            let turned: Vec<_> = order.iter().map(turned).collect();
            let image = |men| ones(men).map(|place| turned[place as usize]).sum::<Pattern>();
            points.images[index] =
                from_fn(|byte| from_fn(|men| image(in_byte(byte, men)).to_le_bytes()[byte]));
        }
        points
    }

    #[inline]
    pub fn pattern(&self, set: SquareSet) -> Pattern {
        self.numbering.pattern(set.bitboard(Board::Morris)) as Pattern
    }

    pub fn set(&self, pattern: Pattern) -> SquareSet {
        SquareSet::from_bitboard(Board::Morris, self.numbering.bitboard(pattern)).unwrap_or_default()
    }

    /// The pattern under each symmetry.
    #[inline]
    pub fn images(&self, pattern: Pattern) -> [Pattern; SYMMETRIES] {
        from_fn(|symmetry| self.image(symmetry, pattern))
    }

    #[inline(always)]
    pub fn image(&self, symmetry: usize, pattern: Pattern) -> Pattern {
        let [low, middle, high] = look_up(&self.images[symmetry], pattern);
        Pattern::from_le_bytes([low, middle, high, 0])
    }
}

/// The pattern that has `men` in one byte, and nothing else.
pub fn in_byte(byte: usize, men: usize) -> Pattern {
    (men as Pattern) << (8 * byte)
}

/// Each byte of a pattern, looked up in its own table.
#[inline(always)]
pub fn look_up<T: Copy>(tables: &[[T; 256]; 3], pattern: Pattern) -> [T; 3] {
    let [low, middle, high, _] = pattern.to_le_bytes().map(usize::from);
    [tables[0][low], tables[1][middle], tables[2][high]]
}
