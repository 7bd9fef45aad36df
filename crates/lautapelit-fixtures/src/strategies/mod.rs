//! Proptest strategies for rules, positions and lines of play. They are those of `proptest` 1, which your tests need too.
//!
//! They cover every preset and switch of this release. To narrow that, use [`variants_where`], or pass `Just(variant)`.
//! A failing case shrinks toward few house rules, few pieces and few plies.
//!
//! ```
//! use lautapelit_core::Position;
//! use lautapelit_fixtures::strategies::{positions, variants};
//! use proptest::prelude::*;
//!
//! proptest!(|(position in positions(variants()))| {
//!     prop_assert_eq!(position.outcome().is_some(), position.count_moves() == 0);
//! });
//! ```

mod shrinking;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Preset, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use self::shrinking::{Plies, Positions};
use crate::samples;

/// Each preset, with no house rules.
pub fn presets() -> impl Strategy<Value = Variant> + Clone {
    presets_where(|_| true)
}

/// Any variant of either game: a third are presets, and the rest have house rules.
pub fn variants() -> impl Strategy<Value = Variant> + Clone {
    with_house_rules(presets()).sboxed()
}

/// As [`variants`], draughts only.
pub fn draughts_variants() -> impl Strategy<Value = Variant> + Clone {
    with_house_rules(presets_where(|variant| variant.draughts().is_some())).sboxed()
}

/// As [`variants`], morris only.
pub fn morris_variants() -> impl Strategy<Value = Variant> + Clone {
    with_house_rules(presets_where(|variant| variant.morris().is_some())).sboxed()
}

/// Those of [`variants`] that pass a test.
pub fn variants_where(keep: impl Fn(&Variant) -> bool + Clone) -> impl Strategy<Value = Variant> + Clone {
    variants().prop_filter("a variant that is not wanted", keep)
}

/// The given variants, two times in three with some switches set at random, draw rules included.
pub fn with_house_rules(
    variants: impl Strategy<Value = Variant> + Clone,
) -> impl Strategy<Value = Variant> + Clone {
    let changes = proptest::option::weighted(2.0 / 3.0, vec(any::<u32>().no_shrink(), 1..16));
    // The changes shrink first, so that none stays to do what a preset does.
    (changes, variants).prop_map(|(changes, variant)| changes.into_iter().flatten().fold(variant, changed))
}

/// Sets one of a variant's switches, as random bits say.
fn changed(variant: Variant, bits: u32) -> Variant {
    let [which, value, high, _] = bits.to_le_bytes().map(usize::from);
    let switch = variant.switches().nth(which % variant.switches().count()).expect("one of its switches");
    let mut values: Vec<_> = switch.values().collect();
    // Limits are mostly low, so that short games reach them.
    if values.len() > 100 && high % 4 != 0 {
        values.truncate(6);
    }
    variant.with(values[value % values.len()]).expect("a value of its own switch")
}

/// Lines of at most `plies` random moves, as every position from the first. They ignore draws by history.
pub fn lines(
    starts: impl Strategy<Value = AnyPosition>,
    plies: usize,
) -> impl Strategy<Value = Vec<AnyPosition>> {
    // A choice is a fraction of the list of moves. It is short, since shrinking spends a trial on each bit.
    (vec(any::<u16>(), 0..=plies), starts).prop_map(|(choices, start)| {
        let mut choices = choices.into_iter().map(usize::from);
        samples::play(start, |moves| Some((choices.next()? * moves) >> u16::BITS)).collect()
    })
}

/// Positions that legal play reaches from the start, from the opening to finished games. They stay reachable as
/// they shrink, and so shrink toward few plies.
pub fn reachable(variants: impl Strategy<Value = Variant>) -> impl Strategy<Value = AnyPosition> {
    // The plies shrink before the rules, since a short game is likelier to outlast a change of those.
    (any::<u32>(), Plies, variants, proptest::bool::weighted(0.8)).prop_map(
        |(seed, plies, variant, unfinished)| {
            let mut random = Rng::with_seed(seed.into());
            // As the seed shrinks to 0, each move becomes the first of its list.
            let choose = |moves| Some(random.usize(..moves).min(seed as usize));
            samples::last_of(samples::play(AnyPosition::new(variant), choose).take(1 + plies), unfinished)
        },
    )
}

/// Valid positions with pieces strewn at random, which play may never reach.
///
/// In draughts half of the pieces are kings, and every third position is spaced out for long
/// captures with many paths. Breakthrough gets no kings. Where pieces capture in eight directions or
/// remove at once, a side gets at most seven, since a plain generator could not list the paths among more.
/// In morris all phases come up, with flying, blocked and lost sides.
pub fn scattered(variants: impl Strategy<Value = Variant>) -> impl Strategy<Value = AnyPosition> {
    Positions { variants, draw: samples::scattered }
}

/// Positions from random games, and twice as often [`scattered`] ones. Both shrink toward few pieces.
pub fn positions(variants: impl Strategy<Value = Variant>) -> impl Strategy<Value = AnyPosition> {
    Positions { variants, draw: samples::played_or_scattered }
}

fn presets_where(keep: fn(&Variant) -> bool) -> impl Strategy<Value = Variant> + Clone {
    select(Preset::ALL.iter().map(|preset| preset.variant()).filter(keep).collect::<Vec<_>>())
}
