//! Testing a move generator of your own: here, a plain one for mylläri that knows nothing of flying.
//!
//! `cargo run --example own_generator`

use lautapelit_core::{AnyPosition, Position, Preset};
use lautapelit_fixtures::conformance::{Conformance, Mismatch};

const LINES: &str = "a1 a4 a7, b2 b4 b6, c3 c4 c5, d1 d2 d3, d5 d6 d7, e3 e4 e5, f2 f4 f6, g1 g4 g7, \
                     a1 d1 g1, b2 d2 f2, c3 d3 e3, a4 b4 c4, e4 f4 g4, c5 d5 e5, b6 d6 f6, a7 d7 g7";

fn my_moves(position: AnyPosition) -> Vec<String> {
    let lines: Vec<Vec<_>> = LINES.split(", ").map(|line| line.split(' ').collect()).collect();
    let in_mill = |men: &[&str], point| {
        lines.iter().any(|line| line.contains(&point) && line.iter().all(|other| men.contains(other)))
    };
    let points = |color| {
        let holds = |point: &&str| {
            point.parse().ok().and_then(|at| position.piece_at(at)).map(|man| man.color()) == color
        };
        lines[..8].concat().into_iter().filter(holds).collect::<Vec<_>>()
    };
    let (us, them) = (position.turn(), !position.turn());
    let (own, enemy, free) = (points(Some(us)), points(Some(them)), points(None));
    if own.len() + usize::from(position.in_hand(us)) < 3
        || enemy.len() + usize::from(position.in_hand(them)) < 3
    {
        return Vec::new();
    }

    let routes: Vec<_> = if position.in_hand(us) > 0 {
        free.iter().map(|&to| (None, to)).collect()
    } else {
        let steps =
            lines.iter().flat_map(|line| [(0, 1), (1, 0), (1, 2), (2, 1)].map(|(a, b)| (line[a], line[b])));
        steps
            .filter(|(from, to)| own.contains(from) && free.contains(to))
            .map(|(from, to)| (Some(from), to))
            .collect()
    };
    let loose: Vec<_> = enemy.iter().copied().filter(|&man| !in_mill(&enemy, man)).collect();
    let victims = if loose.is_empty() { &enemy } else { &loose };

    let mut moves = Vec::new();
    for (from, to) in routes {
        let after: Vec<_> = own.iter().copied().filter(|&man| Some(man) != from).chain([to]).collect();
        let text = from.map_or(to.to_owned(), |from| format!("{from}-{to}"));
        if in_mill(&after, to) && !victims.is_empty() {
            moves.extend(victims.iter().map(|victim| format!("{text}x{victim}")));
        } else {
            moves.push(text);
        }
    }
    moves
}

fn main() -> Result<(), Mismatch> {
    Conformance::new(Preset::Myllari.variant()).check_moves(my_moves)?;
    println!("It plays mylläri.");

    let mismatch = Conformance::new(Preset::Morris.variant()).check_moves(my_moves).unwrap_err();
    println!("It does not play morris: {mismatch}");
    Ok(())
}
