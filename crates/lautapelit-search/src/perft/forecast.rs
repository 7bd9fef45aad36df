//! Foreseeing that a count of distinct positions will outgrow the memory, so that it is refused early.

/// Smaller plies take little time, and say little about the growth to come.
const LEAST_FOR_FORECAST: u64 = 1 << 20;

/// The sizes of the plies to come, guessed low: the growth is taken to fade by a fifth each ply, or as fast as
/// it has been fading. Growth is measured over two plies, since the sides may have very different choices.
pub(super) fn forecast(sizes: &[u64]) -> impl Iterator<Item = u64> {
    const SLOWEST_FADING: f64 = 0.8;
    let growth = |from: u64, to: u64| (to as f64 / from as f64).ln() / 2.0;
    let trend = match *sizes {
        [.., first, _, middle, _, last] if last >= LEAST_FOR_FORECAST && first < middle && middle < last => {
            let (earlier, lately) = (growth(first, middle), growth(middle, last));
            Some((last as f64, lately, (lately / earlier).sqrt().min(SLOWEST_FADING)))
        }
        _ => None,
    };
    let one_ply_on = |&(size, growth, fading): &(f64, f64, f64)| {
        Some((size * (growth * fading).exp(), growth * fading, fading))
    };
    std::iter::successors(trend, one_ply_on).skip(1).map(|(size, ..)| size as u64)
}
