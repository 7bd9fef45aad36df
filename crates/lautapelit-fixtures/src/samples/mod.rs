//! Positions to try a generator on, and making one that fails smaller.
//!
//! ```
//! use lautapelit_core::{Position, Preset};
//! use lautapelit_fixtures::samples;
//!
//! let fails = |position: lautapelit_core::AnyPosition| position.has_capture().then_some(position);
//! let first = samples::random(Preset::Tammi.variant(), 7).find_map(fails).unwrap();
//! let smallest = samples::shrink(first, fails).unwrap_or(first);
//! assert_eq!(smallest.pieces(smallest.turn()).len(), 1);
//! ```

mod scatter;

use std::collections::HashSet;
use std::iter::{repeat_with, successors};

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Color, Piece, Position, Setup, Variant};

use self::scatter::most_pieces;
pub(crate) use self::scatter::scattered;
use crate::tables::Case;

/// Valid positions without end. A third come from random games, and the rest have their pieces strewn at random.
/// Another release may give others for the same seed.
pub fn random(variant: Variant, seed: u64) -> impl Iterator<Item = AnyPosition> {
    let mut random = Rng::with_seed(seed);
    repeat_with(move || played_or_scattered(variant, &mut random))
}

/// The pieces of each case under the rules of `variant`, where it can play them. A case of another variant is left
/// out if a plain generator could not list its captures under these rules.
pub fn fitting<'a>(
    variant: Variant,
    cases: impl Iterator<Item = &'a Case>,
) -> impl Iterator<Item = AnyPosition> {
    let is_light = move |position: &AnyPosition| {
        Color::ALL.into_iter().all(|color| position.pieces(color).len() <= most_pieces(variant).into())
    };
    let cases = cases.filter(move |case| case.variant() == variant || is_light(&case.position()));
    cases.filter_map(move |case| under(variant, case.position()))
}

/// Takes pieces off a position, one or two at a time, and turns kings into men, for as long as `examine` finds a
/// fault. Gives the last fault, or `None` if no smaller position has one.
pub fn shrink<Fault>(
    mut position: AnyPosition,
    mut examine: impl FnMut(AnyPosition) -> Option<Fault>,
) -> Option<Fault> {
    let mut last = None;
    while let Some((next, fault)) = smaller(position).find_map(|next| Some((next, examine(next)?))) {
        (position, last) = (next, Some(fault));
    }
    last
}

/// What [`shrink`] lowers: first the pieces on the board, then the kings, and then the men in hand.
pub fn size(position: AnyPosition) -> (usize, usize, u8) {
    let pieces = position.pieces(Color::White).len() + position.pieces(Color::Black).len();
    (pieces, position.kings().len(), position.in_hand(Color::White) + position.in_hand(Color::Black))
}

pub(crate) fn played_or_scattered(variant: Variant, random: &mut Rng) -> AnyPosition {
    if random.u8(..3) > 0 {
        return scattered(variant, random);
    }
    let (plies, unfinished) = (plies(random), random.u8(..5) > 0);
    last_of(play(AnyPosition::new(variant), |moves| Some(random.usize(..moves))).take(1 + plies), unfinished)
}

/// The length of a random game, which is mostly short.
pub(crate) fn plies(random: &mut Rng) -> usize {
    let most = if random.u8(..3) > 0 { 50 } else { 160 };
    random.usize(..most)
}

/// Every position of a game from `start`. `choose` picks one of so many moves, or ends the game.
pub(crate) fn play(
    start: AnyPosition,
    mut choose: impl FnMut(usize) -> Option<usize>,
) -> impl Iterator<Item = AnyPosition> {
    successors(Some(start), move |position| {
        let m = position.nth_move(choose(position.count_moves().max(1))?)?;
        Some(position.play_unchecked(m))
    })
}

/// Long games mostly end, so with `unfinished` it steps back from the end.
pub(crate) fn last_of(game: impl Iterator<Item = AnyPosition>, unfinished: bool) -> AnyPosition {
    let mut game: Vec<_> = game.collect();
    game.pop_if(|last| unfinished && last.outcome().is_some());
    game.pop().expect("a start position has moves")
}

/// The same pieces under other rules.
pub(crate) fn under(variant: Variant, position: AnyPosition) -> Option<AnyPosition> {
    AnyPosition::unpack(variant, position.pack())
        .ok()
        .filter(|_| variant.board() == position.variant().board())
}

/// The valid positions that one change makes smaller, and then those that two do. Some pieces only matter in pairs,
/// such as two that balance the lengths of rival captures.
pub(crate) fn smaller(position: AnyPosition) -> impl Iterator<Item = AnyPosition> {
    let (near, mut seen) = (simpler(Setup::from(position)), HashSet::new());
    let setups = near.clone().into_iter().chain(near.into_iter().flat_map(simpler));
    setups.filter_map(|setup| AnyPosition::from_setup(&setup).ok()).filter(move |&next| seen.insert(next))
}

/// Each set-up that one change makes smaller. Some are not valid.
fn simpler(setup: Setup) -> Vec<Setup> {
    let with_hand = |mut setup: Setup, color, change| {
        setup.set_in_hand(color, setup.in_hand(color).checked_add_signed(change)?);
        Some(setup)
    };
    let mut found = Vec::new();
    for square in setup.variant().board().squares() {
        let mut without = setup;
        let Some(piece) = without.remove(square) else { continue };
        found.push(without);
        if setup.variant().morris().is_some() {
            found.extend(with_hand(without, piece.color(), 1));
        } else if piece.is_king() && without.add(square, Piece::man(piece.color())).is_ok() {
            found.push(without);
        }
    }
    for color in Color::ALL {
        found.extend(with_hand(setup, color, -1));
        // What a side remembers ties its pieces to the board.
        let mut forgetful = setup;
        let _ = forgetful.set_barred_return(color, None);
        let _ = setup.king_steps(color).map(|(king, _)| forgetful.set_king_steps(color, king, 0));
        found.extend(Some(forgetful).filter(|&forgetful| forgetful != setup));
    }
    found
}
