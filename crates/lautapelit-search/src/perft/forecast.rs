//! Foreseeing that a count of distinct positions will outgrow the memory, so that it is refused early.

use lautapelit_core::{Color, Position};

/// Smaller plies take little time, and say little about the growth to come.
const LEAST_FOR_FORECAST: u64 = 1 << 20;

/// The sizes of the plies to come, guessed low: the growth is taken to fade by 15% each ply, or as fast as it has
/// been fading, and to end at `most`.
///
/// Growth is measured over two plies, since the sides may have very different choices.
pub(super) fn forecast(sizes: &[u64], most: u64) -> impl Iterator<Item = u64> {
    const SLOWEST_FADING: f64 = 0.85;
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
    std::iter::successors(trend, one_ply_on).skip(1).map(move |(size, ..)| most.min(size as u64))
}

/// The ways to put a position's pieces on its board. A game with few pieces runs out of new positions near this
/// number, however fast it grew at first.
pub(super) fn placements(position: &impl Position) -> u64 {
    let squares = position.variant().board().squares().len();
    // A fuller board has fewer ways, and captures lead from it to emptier ones.
    let pieces =
        |color| (position.pieces(color).len() + usize::from(position.in_hand(color))).min(squares / 3);
    let choose = |n: usize, k: usize| (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product::<f64>();
    let [white, black] = Color::ALL.map(pieces);
    (choose(squares, white) * choose(squares - white, black)).round() as u64
}

#[cfg(test)]
mod tests {
    use lautapelit_core::{AnyPosition, English};

    use super::*;

    /// The distinct positions of English draughts, from depth 7.
    const ENGLISH: [u64; 6] = [28_123, 85_340, 255_800, 768_155, 2_265_062, 6_588_759];

    #[test]
    fn a_forecast_is_low_but_refuses_a_hopeless_depth() {
        let most = placements(&English::new());
        assert_eq!(forecast(&ENGLISH[..4], most).next(), None);
        let next = forecast(&ENGLISH[..5], most).next().unwrap();
        assert!(ENGLISH[4] < next && next < ENGLISH[5], "{next}");
        assert!(forecast(&ENGLISH, most).nth(30).unwrap() > 1_000_000_000);
    }

    #[test]
    fn few_pieces_are_not_forecast_to_grow_for_ever() {
        let most = placements(&AnyPosition::new("myllari,men=4".parse().unwrap()));
        assert_eq!(most, 10_626 * 4_845);
        assert_eq!(forecast(&ENGLISH, most).nth(100), Some(most));
    }
}
