//! Puzzles, checked against the tables.

use std::sync::Arc;

use lautapelit_core::{Color, Game, Position, Verdict};
use lautapelit_search::GameValues;
use lautapelit_study::{Goal, Problem};
use lautapelit_tables::SmallEndings;

use crate::{pdn, record, reviewer};

fn problems(text: &str) -> Vec<Problem> {
    let puzzles = reviewer(8).puzzles(&record(text), |_| ()).unwrap();
    puzzles.iter().map(|puzzle| Problem::of(&record(&pdn(puzzle))).unwrap()).collect()
}

#[test]
fn a_combination_becomes_a_puzzle() {
    let found = problems("[GameType \"21\"] [FEN \"W:W31,27,19:B17,12,5\"] 1. 27-23 *");
    let [Problem { solver: Color::White, goal: Goal::Win, start, solution, .. }] = &found[..] else {
        panic!("{found:?}")
    };
    assert_eq!(start.notate(solution[0]).to_string(), "19-16");
    assert!(found[0].is_solved_by(solution) && found[0].next(&solution[..1]) == Some(solution[1]));
}

#[test]
fn no_second_move_works_at_any_step() {
    let mut steps = 0;
    for start in [
        "W:Wc3,e3:Bf6,h8",
        "W:Wa3,Kc1:Bd6,f6",
        "W:Wc5,g3:Bb8,h6",
        "W:We3:Be7",
        "W:Wc3:Bc7,e7",
        "W:Wa5,e3:Bd8,g7",
        "B:Wb4,f4:Bc7,f6",
        "W:Wd4,h4:Bb6,f8",
        "W:Wb2,g3:Bc5,e7",
    ] {
        let mut game = record(&format!("[GameType \"25\"] [FEN \"{start}\"] *")).to_game().unwrap();
        while let Some(m) = game.position().nth_move(0).filter(|_| game.moves().len() < 6) {
            game.play(m).unwrap();
        }
        for problem in problems(&pdn(&lautapelit_records::Record::from_game(&game))) {
            let (mut game, goal) = (
                Game::new(problem.start),
                if problem.goal == Goal::Win { Verdict::Win } else { Verdict::Draw },
            );
            for &m in &problem.solution {
                if game.position().turn() == problem.solver {
                    let values = GameValues::of(&game, &SmallEndings::new(), Arc::default()).unwrap().moves;
                    let working = values
                        .iter()
                        .filter(|(_, value)| value.settled().unwrap().verdict() as i8 >= goal as i8);
                    assert_eq!(Vec::from_iter(working.map(|&(m, _)| m)), [m], "{}", game.position());
                    steps += 1;
                }
                game.play(m).unwrap();
            }
        }
    }
    assert!(steps > 5, "{steps}");
}

#[test]
fn a_game_from_a_set_up_is_no_problem() {
    let is_problem = |tags| {
        Problem::of(&record(&format!("[GameType \"20\"] [FEN \"W:W28,50:B23\"] {tags} 1. 28x19 2-0")))
            .is_some()
    };
    assert!(is_problem("[SetUp \"1\"] [White \"A composer\"]") && is_problem("[Problem \"win\"]"));
    assert!(!is_problem("") && !is_problem("[SetUp \"1\"] [White \"Aino\"] [Black \"Eino\"]"));
}
