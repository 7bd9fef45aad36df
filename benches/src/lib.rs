//! The positions that the benchmarks share. They come from the fixtures' tables.

use lautapelit_core::{AnyPosition, Position, Preset};
use lautapelit_fixtures::tables::{self, Case};

/// Short samples, so that a whole run takes minutes. Criterion's flags override them.
#[cfg(feature = "timed")]
pub fn quick() -> criterion::Criterion {
    use std::time::Duration;

    criterion::Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(10_000)
}

/// Positions of one preset and one phase of its game.
#[derive(Debug)]
pub struct Workload {
    /// Such as `tammi/opening`.
    pub name: String,
    /// The preset of every position.
    pub preset: Preset,
    /// How many plies below the roots the positions lie.
    pub spread: u32,
    /// How deep perft goes from the roots.
    pub depth: u32,
    roots: Vec<&'static Case>,
}

impl Workload {
    /// Openings, real middle games and endings, captures and kings in draughts, and each phase of morris.
    pub fn all() -> Vec<Self> {
        use Preset::{English, Frisian, International, Lasker, Morris, Myllari, Tammi};

        let is_start = |position: AnyPosition| position == AnyPosition::new(position.variant());
        let captures = |position: AnyPosition| position.nth_move(0).is_some_and(|m| m.is_capture());
        let has_kings = |position: AnyPosition| !position.kings().is_empty() && !captures(position);
        let men = |position: AnyPosition| position.pieces(position.turn()).len();
        let is_placed = |position: AnyPosition| position.in_hand(position.turn()) == 0;
        vec![
            Self::new(Tammi, "opening", 4, 8, is_start),
            Self::real(Tammi, "middle", 4, 8),
            Self::real(Tammi, "ending", 4, 8),
            Self::new(Tammi, "captures", 0, 3, captures),
            Self::new(Tammi, "kings", 2, 4, has_kings),
            Self::new(English, "opening", 4, 8, is_start),
            Self::new(International, "opening", 4, 7, is_start),
            Self::real(International, "middle", 4, 7),
            Self::real(International, "ending", 3, 6),
            Self::new(International, "captures", 0, 3, captures),
            Self::new(International, "kings", 1, 3, has_kings),
            Self::new(Frisian, "opening", 4, 7, is_start),
            Self::new(Myllari, "placing", 2, 5, is_start),
            Self::new(Myllari, "moving", 1, 3, |position| is_placed(position) && men(position) > 3),
            Self::new(Morris, "flying", 0, 3, |position| is_placed(position) && men(position) == 3),
            Self::new(Lasker, "placing-and-moving", 2, 5, is_start),
        ]
    }

    fn new(preset: Preset, phase: &str, spread: u32, depth: u32, fits: impl Fn(AnyPosition) -> bool) -> Self {
        let mut roots: Vec<&Case> = Vec::new();
        for case in tables::all().filter(|case| case.variant() == preset.variant()) {
            let is_known = (1..=depth).all(|depth| case.nodes(depth).is_some());
            if is_known
                && fits(case.position())
                && roots.iter().all(|root| root.position() != case.position())
            {
                roots.push(case);
            }
        }
        assert!(!roots.is_empty(), "the tables have no position for {preset}/{phase}");
        Self { name: format!("{preset}/{phase}"), preset, spread, depth, roots }
    }

    fn real(preset: Preset, phase: &str, spread: u32, depth: u32) -> Self {
        let rows = tables::real_positions().iter().filter(|row| row.note().starts_with(phase));
        let roots = rows.filter(|case| case.variant() == preset.variant()).collect();
        Self { name: format!("{preset}/{phase}"), preset, spread, depth, roots }
    }

    /// The table's positions that the workload grows from.
    pub fn roots(&self) -> impl Iterator<Item = AnyPosition> {
        self.roots.iter().map(|case| case.position())
    }

    /// The positions `spread` plies below the roots. A single position would only measure how well
    /// the CPU learns its branches.
    pub fn positions(&self) -> Vec<AnyPosition> {
        let successors =
            |position: AnyPosition| position.legal_moves().map(move |m| position.play_unchecked(m));
        (0..self.spread)
            .fold(self.roots().collect(), |level: Vec<_>, _| level.into_iter().flat_map(successors).collect())
    }

    /// The perft of all roots together: the tables' where they have that depth, and otherwise counted move by move.
    pub fn nodes(&self, depth: u32) -> u64 {
        fn count(position: AnyPosition, depth: u32) -> u64 {
            let below = |m| if depth == 1 { 1 } else { count(position.play_unchecked(m), depth - 1) };
            position.legal_moves().map(below).sum()
        }
        let of = |case: &&Case| {
            case.nodes(depth).map_or_else(|| count(case.position(), depth), |nodes| nodes as u64)
        };
        self.roots.iter().map(of).sum()
    }
}
