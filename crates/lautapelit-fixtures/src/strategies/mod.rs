//! Proptest strategies for rules, positions and lines of play.
//!
//! Variants shrink toward their preset, lines toward fewer plies, and scattered positions toward
//! fewer pieces and men for kings. For one variant, pass `Just(variant)`. They are those of `proptest` 1,
//! which your tests need too.
//!
//! A property of yours should not begin to fail because a release adds a rule. So only [`all_variants`] and
//! [`with_any_house_rules`] grow. The other strategies keep to the *classic* rules: the presets from `tammi` to
//! `twelve`, and the switches in which those differ. In all of these, capturing is compulsory, the side that has no
//! move does not win, and a position is just its pieces.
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

mod scatter;

use lautapelit_core::{
    AnyPosition, CapturePriority, Color, Goal, KingLanding, Position, Preset, Removals, Switch, Variant,
};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use self::scatter::Scatter;

/// Each classic preset, with no house rules.
pub fn presets() -> impl Strategy<Value = Variant> + Clone {
    presets_where(|_| true)
}

/// Any classic variant of either game: a third are presets, the rest have house rules.
pub fn variants() -> impl Strategy<Value = Variant> + Clone {
    with_house_rules(presets())
}

/// As [`variants`], draughts only.
pub fn draughts_variants() -> impl Strategy<Value = Variant> + Clone {
    with_house_rules(presets_where(|variant| variant.draughts().is_some()))
}

/// As [`variants`], morris only.
pub fn morris_variants() -> impl Strategy<Value = Variant> + Clone {
    with_house_rules(presets_where(|variant| variant.morris().is_some()))
}

/// As [`variants`], with every preset and switch that this release has.
pub fn all_variants() -> impl Strategy<Value = Variant> + Clone {
    with_any_house_rules(select(Preset::ALL).prop_map(Preset::variant))
}

/// The given variants, two times in three with some classic switches set at random, draw rules included.
pub fn with_house_rules(
    variants: impl Strategy<Value = Variant> + Clone,
) -> impl Strategy<Value = Variant> + Clone {
    with_some_of(variants, classic_switches())
}

/// As [`with_house_rules`], with every switch that this release has.
pub fn with_any_house_rules(
    variants: impl Strategy<Value = Variant> + Clone,
) -> impl Strategy<Value = Variant> + Clone {
    let further = [
        Switch::CapturePriority(CapturePriority::Value),
        Switch::MustCapture(false),
        Switch::Goal(Goal::Giveaway),
        Switch::KingLanding(KingLanding::Behind),
        Switch::RemoveAtOnce(true),
        Switch::Removals(Removals::Each),
    ];
    let further = select(further.into_iter().flat_map(Switch::values).collect::<Vec<_>>());
    with_some_of(variants, prop_oneof![2 => classic_switches(), 1 => further])
}

fn with_some_of(
    variants: impl Strategy<Value = Variant> + Clone,
    switches: impl Strategy<Value = Switch> + Clone,
) -> impl Strategy<Value = Variant> + Clone {
    (variants, option::weighted(2.0 / 3.0, vec(switches, 1..24))).prop_map(|(variant, switches)| {
        // Switches that the preset lacks are refused, and so skipped.
        switches
            .into_iter()
            .flatten()
            .fold(variant, |variant, switch| variant.with(switch).unwrap_or(variant))
    })
}

/// Lines of at most `plies` random moves, as every position from the first. They ignore draws by history.
pub fn lines(
    starts: impl Strategy<Value = AnyPosition>,
    plies: usize,
) -> impl Strategy<Value = Vec<AnyPosition>> {
    (starts, vec(any::<Index>(), 0..=plies)).prop_map(|(start, choices)| play_out(start, choices).collect())
}

/// Positions that legal play reaches from the start, from the opening to finished games.
pub fn reachable(variants: impl Strategy<Value = Variant>) -> impl Strategy<Value = AnyPosition> {
    let choices = prop_oneof![2 => vec(any::<Index>(), 0..50), 1 => vec(any::<Index>(), 0..160)];
    (variants, choices, proptest::bool::weighted(0.8)).prop_map(|(variant, choices, unfinished)| {
        // Long games mostly end, so most step back from the end.
        let game = play_out(AnyPosition::new(variant), choices);
        let wanted = game.filter(|position| !unfinished || position.outcome().is_none());
        wanted.last().expect("a start position has moves")
    })
}

/// Valid positions with pieces strewn at random, which play may never reach.
///
/// In draughts half of the pieces are kings, and every third position is spaced out for long
/// captures with many paths. Breakthrough gets no kings. Where pieces capture in eight directions or
/// remove at once, a side gets at most seven, since a plain generator could not list the paths among more.
/// In morris all phases come up, with flying, blocked and lost sides.
pub fn scattered(variants: impl Strategy<Value = Variant>) -> impl Strategy<Value = AnyPosition> {
    let pieces = vec((any::<Index>(), colors(), any::<bool>()), 0..48);
    let hand = || option::weighted(0.4, any::<Index>());
    (variants, pieces, colors(), proptest::bool::weighted(1.0 / 3.0), [hand(), hand()], [0..4_u8, 0..4])
        .prop_map(|(variant, pieces, turn, patterned, hands, memories)| {
            Scatter { variant, pieces, turn, patterned, hands, memories }.build()
        })
}

/// [`reachable`] and [`scattered`] positions, the latter twice as often.
pub fn positions(variants: impl Strategy<Value = Variant> + Clone) -> impl Strategy<Value = AnyPosition> {
    prop_oneof![2 => scattered(variants.clone()), 1 => reachable(variants)]
}

fn play_out(start: AnyPosition, choices: Vec<Index>) -> impl Iterator<Item = AnyPosition> {
    let mut choices = choices.into_iter();
    std::iter::successors(Some(start), move |position| {
        let m = position.nth_move(choices.next()?.index(position.count_moves().max(1)))?;
        Some(position.play_unchecked(m))
    })
}

fn presets_where(keep: fn(&Variant) -> bool) -> impl Strategy<Value = Variant> + Clone {
    select(
        Preset::ALL[..=Preset::Twelve as usize]
            .iter()
            .map(|preset| preset.variant())
            .filter(keep)
            .collect::<Vec<_>>(),
    )
}

fn colors() -> impl Strategy<Value = Color> + Clone {
    select(&Color::ALL[..])
}

fn classic_switches() -> impl Strategy<Value = Switch> + Clone {
    use CapturePriority::{Free, Italian, KingFirst, Most, MostThenKings};

    const FLAGS: &[fn(bool) -> Switch] = &[
        Switch::MenCaptureBackward,
        Switch::MenCaptureKings,
        Switch::FlyingKings,
        Switch::CrownInPassing,
        Switch::Flying,
        Switch::Diagonals,
        Switch::MoveWhilePlacing,
        Switch::ProtectMills,
        Switch::Endings,
    ];
    // Mostly low, so that short games reach them.
    let limits = |least: u8| option::weighted(0.8, prop_oneof![3 => least..6, 1 => least..]);
    prop_oneof![
        9 => (select(FLAGS), any::<bool>()).prop_map(|(flag, on)| flag(on)),
        1 => colors().prop_map(Switch::First),
        2 => select(&[Free, KingFirst, Most, MostThenKings, Italian][..]).prop_map(Switch::CapturePriority),
        1 => (3..=12_u8).prop_map(Switch::Men),
        1 => limits(2).prop_map(Switch::Repetition),
        1 => limits(1).prop_map(Switch::QuietMoves),
    ]
}
