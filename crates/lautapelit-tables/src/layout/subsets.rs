//! Sets of one size, numbered in the order of their bits read as numbers.

/// `CHOOSE[k][n]` ways to pick `k` of `n`.
static CHOOSE: [[u64; 64]; 16] = {
    let (mut table, mut cell) = ([[0; 64]; 16], 0);
    while cell < 16 * 64 {
        let (k, n) = (cell / 64, cell % 64);
        table[k][n] = match (k, n) {
            (0, _) => 1,
            (_, 0) => 0,
            _ => table[k][n - 1] + table[k - 1][n - 1],
        };
        cell += 1;
    }
    table
};

/// The ways to pick `k` of `n`, for `n` below 64 and `k` below 16.
#[inline(always)]
pub fn choose(n: u32, k: u32) -> usize {
    CHOOSE[k as usize % 16][n as usize % 64] as usize
}

/// The places of the ones, from the lowest.
#[inline(always)]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = u32> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// What `bits` add to the number of a set that has `below` lower members.
#[inline(always)]
pub fn rank_above(bits: u64, below: u32) -> usize {
    let mut size = below;
    ones(bits).fold(0, |rank, place| {
        size += 1;
        rank + choose(place, size)
    })
}

/// How many sets of the same size come before this one.
#[inline(always)]
pub fn rank(bits: u64) -> usize {
    rank_above(bits, 0)
}

/// The inverse of [`rank`].
pub fn unrank(mut rank: usize, size: u32) -> u64 {
    (1..=size).rev().fold(0, |bits, k| {
        let place = CHOOSE[k as usize].partition_point(|&count| count <= rank as u64) as u32 - 1;
        rank -= choose(place, k);
        bits | 1 << place
    })
}

/// Every set of `k` among the lowest `n` bits, in order.
pub fn all(n: u32, k: u32) -> impl Iterator<Item = u64> {
    // Carries the lowest run of ones up by one, and drops the rest of it to the bottom.
    let next = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (bits ^ carried) >> 2 >> bits.trailing_zeros())
    };
    std::iter::successors(Some((1 << k) - 1), next).take(choose(n, k))
}
