//! A match's score, and the sequential test of it.

use std::fmt;

/// The log of the likelihood ratio at which the test ends, for errors of 5% either way.
const BOUND: f64 = 2.944;

/// The two games of an opening are not independent, so the statistics come from the pairs.
#[derive(Default)]
pub struct Score {
    /// The games lost, drawn and won.
    games: [u32; 3],
    /// The pairs by their half points.
    pairs: [u32; 5],
}

impl Score {
    /// Adds the half points of an opening's two games.
    pub fn add(&mut self, halves: [usize; 2]) {
        halves.iter().for_each(|&half| self.games[half] += 1);
        self.pairs[halves[0] + halves[1]] += 1;
    }

    /// Whether the engine is `elo` stronger rather than no stronger, once the games tell. This is the normal
    /// approximation of the generalised sequential probability ratio test.
    pub fn is_stronger(&self, elo: f64) -> Option<bool> {
        // Half a pair of each kind keeps a few like results from ending the test.
        let (mean, variance) = self.mean_and_its_variance(0.5);
        let stronger = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let log_ratio = (stronger - 0.5) * (2.0 * mean - 0.5 - stronger) / (2.0 * variance);
        (log_ratio.abs() >= BOUND).then_some(log_ratio > 0.0)
    }

    /// Of the share of the points.
    fn mean_and_its_variance(&self, prior: f64) -> (f64, f64) {
        let sum = |term: &dyn Fn(f64) -> f64| {
            (0..)
                .zip(self.pairs)
                .map(|(halves, pairs)| (f64::from(pairs) + prior) * term(f64::from(halves) / 4.0))
                .sum::<f64>()
        };
        let count = sum(&|_| 1.0);
        let mean = sum(&|share| share) / count;
        (mean, sum(&|share| (share - mean).powi(2)) / (count - 1.0) / count)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], (mean, variance)) = (self.games, self.mean_and_its_variance(0.0));
        write!(
            f,
            "{won} won, {drawn} drawn, {lost} lost: {:.1}% ± {:.1}",
            100.0 * mean,
            196.0 * variance.sqrt()
        )
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// How many of 200 tests for 20 Elo pass an engine that scores so much, with half of its games drawn.
    fn passes(share: f64) -> usize {
        let mut random = Rng::with_seed(1);
        let mut game = || if random.bool() { 1 } else { 2 * usize::from(random.f64() < 2.0 * share - 0.5) };
        let mut test = || {
            let mut score = Score::default();
            loop {
                score.add([game(), game()]);
                if let Some(is_stronger) = score.is_stronger(20.0) {
                    return is_stronger;
                }
            }
        };
        (0..200).filter(|_| test()).count()
    }

    #[test]
    fn the_test_errs_about_one_time_in_twenty() {
        assert!((3..20).contains(&passes(0.5)) && (180..197).contains(&passes(0.5288)));
    }
}
