//! Morris: everything follows from the list of lines.

use std::sync::LazyLock;

use lautapelit_core::{Color, MorrisRules, Piece, Preset, Reason, Removals, Square};

use super::grid::Reference;
use super::turn::Turn;

type Line = [Square; 3];

/// Each line from end to end: eight rows, eight columns, and last the four diagonals.
static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let lines = "a1d1g1 b2d2f2 c3d3e3 a4b4c4 e4f4g4 c5d5e5 b6d6f6 a7d7g7 \
                 a1a4a7 b2b4b6 c3c4c5 d1d2d3 d5d6d7 e3e4e5 f2f4f6 g1g4g7 \
                 a1b2c3 a7b6c5 g1f2e3 g7f6e5";
    let point = |name: &[u8]| Square::new(name[0] - b'a', name[1] - b'1').expect("a point");
    lines.split(' ').map(|line| [0, 2, 4].map(|at| point(&line.as_bytes()[at..]))).collect()
});

fn lines(rules: MorrisRules) -> &'static [Line] {
    &LINES[..if rules.diagonals() { 20 } else { 16 }]
}

/// The rows hold every point once.
fn free_points(position: &Reference) -> impl Iterator<Item = Square> {
    LINES[..8].iter().flatten().copied().filter(|&point| position.at(point).is_none())
}

fn are_adjacent(rules: MorrisRules, a: Square, b: Square) -> bool {
    lines(rules).iter().any(|line| line.windows(2).any(|pair| pair == [a, b] || pair == [b, a]))
}

fn mills(position: &Reference, rules: MorrisRules, point: Square, color: Color) -> usize {
    let is_mill = |line: &&Line| line.contains(&point) && line.iter().all(|&on| position.holds(on, color));
    lines(rules).iter().filter(is_mill).count()
}

fn in_mill(position: &Reference, rules: MorrisRules, point: Square, color: Color) -> bool {
    mills(position, rules, point, color) > 0
}

/// The board once a man has gone to a point, before anything is removed.
fn moved(position: &Reference, color: Color, from: Option<Square>, to: Square) -> Reference {
    let mut after = position.clone();
    if let Some(from) = from {
        after.put(from, None);
    }
    after.put(to, Some(Piece::man(color)));
    after
}

pub(super) fn men(position: &Reference, color: Color) -> usize {
    position.squares_of(color).count() + usize::from(position.in_hand(color))
}

/// The ends of a game other than a block.
pub(super) fn ending(position: &Reference) -> Option<(Option<Color>, Reason)> {
    match Color::ALL.into_iter().find(|&color| men(position, color) < 3) {
        Some(loser) => Some((Some(!loser), Reason::TwoMen)),
        None => free_points(position).next().is_none().then_some((None, Reason::FullBoard)),
    }
}

pub(super) fn turns(position: &Reference, rules: MorrisRules) -> Vec<Turn> {
    if ending(position).is_some() {
        return Vec::new();
    }
    let side = position.side;
    let mut turns = Vec::new();
    for (from, to) in routes(position, rules) {
        let after = moved(position, side, from, to);
        let closed = mills(&after, rules, to, side);
        let due = if rules.removals() == Removals::Each { closed } else { closed.min(1) };
        for captures in removals(&after, rules, due) {
            let path = from.into_iter().chain([to]).chain(captures.iter().copied()).collect();
            turns.push(Turn::new(from, to, captures, path));
        }
    }
    turns
}

/// Each order in which so many men can be removed, or as many as there are.
fn removals(position: &Reference, rules: MorrisRules, due: usize) -> Vec<Vec<Square>> {
    if due == 0 || position.squares_of(!position.side).next().is_none() {
        return vec![Vec::new()];
    }
    let mut orders = Vec::new();
    for man in removable(position, rules) {
        let mut after = position.clone();
        after.put(man, None);
        orders.extend(removals(&after, rules, due - 1).into_iter().map(|rest| [vec![man], rest].concat()));
    }
    orders
}

/// Morabaraba: the slide that each side may not make next, once `turn` has led to `after`.
pub(super) fn barred(
    before: &Reference,
    rules: MorrisRules,
    turn: &Turn,
    after: &Reference,
) -> [Option<[Square; 2]>; 2] {
    let mut bars = before.barred;
    let left_a_mill = |&from: &Square| {
        before.variant.preset() == Preset::Morabaraba && in_mill(before, rules, from, before.side)
    };
    bars[before.side as usize] = turn.from.filter(left_a_mill).map(|from| [turn.to, from]);
    Color::ALL.map(|color| {
        bars[color as usize].filter(|&[man, back]| {
            in_mill(after, rules, man, color)
                && after.at(back).is_none()
                && in_mill(&moved(after, color, Some(man), back), rules, back, color)
        })
    })
}

/// Where men can go, and from where: `None` is the hand.
fn routes(position: &Reference, rules: MorrisRules) -> Vec<(Option<Square>, Square)> {
    let placing = position.in_hand(position.side) > 0;
    let flies = rules.flying() && men(position, position.side) == 3;
    let mut routes = Vec::new();
    if placing {
        routes.extend(free_points(position).map(|to| (None, to)));
    }
    if !placing || rules.move_while_placing() {
        for from in position.squares_of(position.side) {
            let ends = free_points(position).filter(|&to| flies || are_adjacent(rules, from, to));
            let ends = ends.filter(|&to| position.barred[position.side as usize] != Some([from, to]));
            routes.extend(ends.map(|to| (Some(from), to)));
        }
    }
    routes
}

fn removable(position: &Reference, rules: MorrisRules) -> Vec<Square> {
    let enemy = !position.side;
    let outside_mills: Vec<_> =
        position.squares_of(enemy).filter(|&man| !in_mill(position, rules, man, enemy)).collect();
    if rules.protect_mills() && !outside_mills.is_empty() {
        outside_mills
    } else {
        position.squares_of(enemy).collect()
    }
}
