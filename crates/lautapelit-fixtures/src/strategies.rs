//! Proptest strategies for rules, positions and lines of play.
//!
//! Variants shrink toward their preset, lines toward fewer plies, and scattered positions toward
//! fewer pieces and men for kings. For one variant, pass `Just(variant)`. They are those of `proptest` 1,
//! which your tests need too.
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

use lautapelit_core::{
    AnyPosition, CapturePriority, Color, Piece, Position, Preset, Setup, Square, Switch, Variant,
};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Each preset, with no house rules.
pub fn presets() -> impl Strategy<Value = Variant> + Clone {
    select(Preset::ALL).prop_map(Preset::variant)
}

/// Any variant of either game: a third are presets, the rest have house rules.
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

/// The given variants, two times in three with some switches set at random, draw rules included.
pub fn with_house_rules(
    variants: impl Strategy<Value = Variant> + Clone,
) -> impl Strategy<Value = Variant> + Clone {
    (variants, option::weighted(2.0 / 3.0, vec(switches(), 1..24))).prop_map(|(variant, switches)| {
        // The other game's switches are refused, and so skipped.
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
/// captures with many paths. In morris all phases come up, with flying, blocked and lost sides.
pub fn scattered(variants: impl Strategy<Value = Variant>) -> impl Strategy<Value = AnyPosition> {
    let pieces = vec((any::<Index>(), colors(), any::<bool>()), 0..48);
    let hand = || option::weighted(0.4, any::<Index>());
    (variants, pieces, colors(), proptest::bool::weighted(1.0 / 3.0), [hand(), hand()]).prop_map(
        |(variant, pieces, turn, patterned, hands)| {
            Scatter { variant, pieces, turn, patterned, hands }.build()
        },
    )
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
    select(Preset::ALL.iter().map(|preset| preset.variant()).filter(keep).collect::<Vec<_>>())
}

fn colors() -> impl Strategy<Value = Color> + Clone {
    select(&Color::ALL[..])
}

fn switches() -> impl Strategy<Value = Switch> + Clone {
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

/// Raw choices. Any of them make a valid position, so nothing is rejected and shrinking never stalls.
struct Scatter {
    variant: Variant,
    pieces: Vec<(Index, Color, bool)>,
    turn: Color,
    patterned: bool,
    hands: [Option<Index>; 2],
}

impl Scatter {
    fn build(self) -> AnyPosition {
        let board = self.variant.board();
        let is_draughts = self.variant.draughts().is_some();
        let mut setup = Setup::empty(self.variant);
        setup.set_turn(self.turn);
        let mut room = [self.variant.men(); 2];
        for &(place, color, king) in &self.pieces {
            let square = board.square_at(place.index(board.squares().len())).expect("an index of the board");
            let color = match (self.patterned, is_draughts) {
                (false, _) => Some(color),
                (true, true) => self.spaced_color(square, color),
                (true, false) => self.hemming_color(square),
            };
            let Some(color) = color.filter(|&color| room[color as usize] > 0) else { continue };
            let crowning_row = if color == Color::White { board.size() - 1 } else { 0 };
            let is_king = is_draughts && (king || square.rank() == crowning_row);
            if setup.add(square, if is_king { Piece::king(color) } else { Piece::man(color) }).is_ok() {
                room[color as usize] -= 1;
            }
        }
        if !is_draughts {
            self.fill_hands(&mut setup, room);
        }
        AnyPosition::from_setup(&setup).expect("a set-up built to be valid")
    }

    /// Enemies stand on every other file, off the edges, and a few of the mover's pieces between them.
    fn spaced_color(&self, square: Square, drawn: Color) -> Option<Color> {
        let inner = 1..self.variant.board().size() - 1;
        let is_inner = inner.contains(&square.file()) && inner.contains(&square.rank());
        if is_inner {
            (square.file() % 2 == 1).then_some(!self.turn)
        } else {
            (drawn == self.turn).then_some(self.turn)
        }
    }

    /// On the two outer rings, the mover's men stand in the corners and the enemy's between them.
    fn hemming_color(&self, point: Square) -> Option<Color> {
        let (across, up) = (point.file().abs_diff(3), point.rank().abs_diff(3));
        (across.max(up) > 1).then_some(if across == up { self.turn } else { !self.turn })
    }

    fn fill_hands(&self, setup: &mut Setup, room: [u8; 2]) {
        let on_board = |color: Color| self.variant.men() - room[color as usize];
        for color in Color::ALL {
            let choices = usize::from(room[color as usize]) + 1;
            setup.set_in_hand(color, self.hands[color as usize].map_or(0, |hand| hand.index(choices) as u8));
        }
        if Color::ALL.into_iter().all(|color| on_board(color) + setup.in_hand(color) < 3) {
            Color::ALL.into_iter().for_each(|color| setup.set_in_hand(color, 3 - on_board(color)));
        }
    }
}
