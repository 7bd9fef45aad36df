//! The draws that need a game's history, recounted from its end backward.

use lautapelit_core::{Color, Outcome, Piece, Preset, Reason};

use super::grid::{Reference, every_square};
use super::morris;

/// How a game stands at its last position, with the draw rules of its variant.
///
/// `game` is every position from the set-up on. Where several draws fall on one ply, the reason is
/// the first of repetition, quiet moves and ending.
///
/// ```
/// use lautapelit_core::{Reason, Tammi};
/// use lautapelit_fixtures::reference::{Reference, game_outcome};
///
/// let round = ["W:WKa1:BKh6", "B:WKb2:BKh6", "W:WKb2:BKg5", "B:WKa1:BKg5"];
/// let round = round.map(|text| Reference::from(text.parse::<Tammi>().unwrap()));
/// let game: Vec<_> = round.iter().cycle().take(9).cloned().collect();
/// assert_eq!(game_outcome(&game[..8]), None);
/// assert_eq!(game_outcome(&game).unwrap().reason(), Reason::Repetition);
/// ```
pub fn game_outcome(game: &[Reference]) -> Option<Outcome> {
    let last = game.last()?;
    let rules = last.variant.draws();
    let occurrences = game.iter().filter(|&position| position == last).count();
    let draws = [
        (Reason::Repetition, rules.repetition().is_some_and(|limit| occurrences >= limit.into())),
        (Reason::QuietMoves, rules.quiet_moves().is_some_and(|moves| has_lasted(game, moves, is_quiet))),
        (Reason::Ending, rules.endings() && ending_has_run_out(game, last)),
    ];
    last.outcome()
        .or(draws.into_iter().find_map(|(reason, holds)| Outcome::new(None, reason).filter(|_| holds)))
}

/// Whether each ply of the last `moves` moves, seen as the positions before and after it, passes a test.
fn has_lasted(game: &[Reference], moves: u8, test: impl Fn(&Reference, &Reference) -> bool) -> bool {
    game.windows(2).rev().take_while(|ply| test(&ply[0], &ply[1])).count() >= 2 * usize::from(moves)
}

fn is_quiet(before: &Reference, after: &Reference) -> bool {
    let man_on = |position: &Reference, square| position.at(square).filter(|piece| !piece.is_king());
    let men_stayed = every_square().all(|square| man_on(before, square) == man_on(after, square));
    same_material(before, after)
        && before.hands == after.hands
        && (men_stayed || before.variant.morris().is_some())
}

fn same_material(before: &Reference, after: &Reference) -> bool {
    Color::ALL.into_iter().all(|color| force(before, color) == force(after, color))
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Force {
    pieces: usize,
    kings: usize,
}

const LONE_KING: Force = Force { pieces: 1, kings: 1 };
const THREE_KINGS: Force = Force { pieces: 3, kings: 3 };

fn force(position: &Reference, color: Color) -> Force {
    let kings = position.squares_of(color).filter(|&square| position.has_king_on(square)).count();
    Force { pieces: position.squares_of(color).count(), kings }
}

fn ending_has_run_out(game: &[Reference], last: &Reference) -> bool {
    let against_lone_king = |moves, holds: fn(Force, &Reference, Color) -> bool| {
        Color::ALL.into_iter().any(|lone| {
            let holds = |position: &Reference| {
                force(position, lone) == LONE_KING && holds(force(position, !lone), position, lone)
            };
            has_lasted(game, moves, |before, after| holds(before) && holds(after))
        })
    };
    let three_with_a_king = |strong: Force| strong.pieces == 3 && strong.kings >= 1;
    let three_off_long_diagonal = |strong: Force, position: &Reference, lone| {
        strong.pieces == 3 && strong.kings >= 1 && on_long_diagonal(position).eq([Piece::king(lone)])
    };
    let few_with_a_king = |strong: Force, _: &_, _| strong.pieces <= 2 && strong.kings >= 1;
    match last.variant.preset() {
        Preset::Russian | Preset::Brazilian => {
            against_lone_king(15, |strong, _, _| strong.kings >= 3)
                || against_lone_king(5, three_off_long_diagonal)
                || against_lone_king(5, few_with_a_king)
                || limit_for_kings_on_both_sides(last)
                    .is_some_and(|moves| has_lasted(game, moves, same_material))
        }
        Preset::International => {
            came_up(game, 16, |position, strong| three_with_a_king(force(position, strong)))
                || against_lone_king(5, three_off_long_diagonal)
                || against_lone_king(5, few_with_a_king)
        }
        Preset::Spanish => came_up(game, 12, |position, strong| {
            force(position, strong) == THREE_KINGS
                && same_material(position, last)
                && on_long_diagonal(position).any(|piece| piece.color() == strong)
        }),
        Preset::Pool => against_lone_king(13, |strong, _, _| strong == THREE_KINGS),
        Preset::Frisian | Preset::Frysk => {
            against_lone_king(7, |strong, _, _| strong == Force { pieces: 2, kings: 2 })
                || against_lone_king(2, |strong, _, _| strong == LONE_KING)
        }
        Preset::Morabaraba => {
            let men = |position: &Reference| Color::ALL.map(|color| morris::men(position, color));
            men(last).iter().min() == Some(&3)
                && has_lasted(game, 10, |before, after| men(before) == men(after))
        }
        _ => false,
    }
}

/// Whether, `moves` or more moves ago, a side that faced a lone king passed a test.
fn came_up(game: &[Reference], moves: u8, test: impl Fn(&Reference, Color) -> bool) -> bool {
    game.iter().rev().skip(2 * usize::from(moves)).any(|position| {
        Color::ALL.into_iter().any(|strong| force(position, !strong) == LONE_KING && test(position, strong))
    })
}

/// Only one of the two diagonals between the corners is played on.
fn on_long_diagonal(position: &Reference) -> impl Iterator<Item = Piece> {
    let last = position.variant.board().size() - 1;
    let diagonals = every_square()
        .filter(move |square| square.file() == square.rank() || square.file() + square.rank() == last);
    diagonals.filter_map(|square| position.at(square))
}

fn limit_for_kings_on_both_sides(position: &Reference) -> Option<u8> {
    let [white, black] = Color::ALL.map(|color| force(position, color));
    match white.pieces + black.pieces {
        _ if white.kings == 0 || black.kings == 0 => None,
        4..=5 => Some(30),
        6..=7 => Some(60),
        _ => None,
    }
}
