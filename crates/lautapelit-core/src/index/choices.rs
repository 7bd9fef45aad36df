//! Numbering the ways to put some pieces on some squares.

use crate::cpu::bits::Word;

/// The ways to pick `k` of `n`, for no more than the squares of a board.
pub fn choose(n: u32, k: u32) -> u64 {
    if k > n {
        return 0;
    }
    (0..k.min(n - k)).fold(1, |ways, taken| ways * u64::from(n - taken) / u64::from(taken + 1))
}

/// The number of `pieces` among all sets of their size on `squares`.
pub fn rank(pieces: u64, squares: u64) -> u64 {
    (1..).zip(pieces.indexes()).map(|(k, bit)| choose((squares & (u64::bit(bit) - 1)).count(), k)).sum()
}

/// The inverse of [`rank`].
pub fn unrank(mut rank: u64, mut left: u32, mut squares: u64) -> u64 {
    let (mut pieces, mut ways) = (0, choose(squares.count(), left));
    while left > 0 {
        let (highest, n) = (u64::bit(squares.ilog2()), squares.count());
        let without_highest = ways * u64::from(n - left) / u64::from(n);
        squares ^= highest;
        if rank < without_highest {
            ways = without_highest;
        } else {
            (pieces, rank, ways, left) =
                (pieces | highest, rank - without_highest, ways - without_highest, left - 1);
        }
    }
    pieces
}
