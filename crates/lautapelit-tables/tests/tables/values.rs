use lautapelit_core::{Material, MaterialIndex, Position, Symmetry};
use lautapelit_fixtures::endings;
use lautapelit_tables::{Form, Plan, Solver, TableError, Tables, Verdict};

use crate::support::{ending, position, solve, variant};

/// Checks the rows whose plan, with all that it needs, takes at most so many bytes of disk. Gives their number.
fn check_known_rows(most_bytes: u64) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let (tables, mut checked) = (Tables::new(&folder), 0);
    let mut is_solved = |plan: Plan| {
        let is_small = plan.steps().iter().map(|step| step.disk(Form::Distances)).sum::<u64>() <= most_bytes;
        checked += usize::from(is_small);
        is_small && !solve(&folder, &plan).is_empty()
    };
    for class in endings::classes() {
        if is_solved(Plan::class(class.variant, class.material).unwrap()) {
            let found = tables.summary(class.variant, class.material).unwrap();
            let longest = [found.longest_win, found.longest_loss];
            assert_eq!(
                (
                    found.positions,
                    found.wins,
                    found.draws,
                    found.losses,
                    longest.map(|longest| Some(longest?.0))
                ),
                (
                    class.positions,
                    class.wins,
                    class.draws,
                    class.losses,
                    [class.longest_win, class.longest_loss]
                ),
                "{class:?}"
            );
            for (plies, position) in longest.into_iter().flatten() {
                assert_eq!(tables.probe(&position).unwrap().plies(), Some(plies));
            }
        }
    }
    for sample @ &endings::Sample { position, win, .. } in endings::samples() {
        if is_solved(Plan::class(position.variant(), Material::of(&position)).unwrap()) {
            let verdict = |winner| if winner == position.turn() { Verdict::Win } else { Verdict::Loss };
            let expected =
                win.map_or((Verdict::Draw, None), |(winner, plies)| (verdict(winner), Some(plies)));
            for symmetry in Symmetry::all(position.variant().board()) {
                let value = tables.probe(&position.transform(symmetry)).unwrap();
                assert_eq!((value.verdict(), value.plies()), expected, "{sample:?}");
            }
        }
    }
    checked
}

#[test]
fn the_small_classes_and_their_samples_are_as_the_referee_has_them() {
    assert!(check_known_rows(2_640_000) > 300);
}

#[test]
#[ignore = "takes a minute without --release"]
fn every_class_and_sample_is_as_the_referee_has_it() {
    assert_eq!(check_known_rows(u64::MAX), endings::classes().len() + endings::samples().len());
}

#[test]
fn every_kind_of_house_rule_holds_against_the_forward_moves() {
    let folder = tempfile::tempdir().unwrap();
    for (rules, material) in [
        ("czech", "1K1M-1M"),
        ("spanish,crown-in-passing=yes", "1M-1K1M"),
        ("italian,men-capture-backward=yes", "1K1M-1M"),
        ("pool,men-capture-kings=no", "2M-1M"),
        ("international,flying-kings=no", "1M-1M"),
        ("tammi,must-capture=no", "1K1M-1M"),
        ("poddavki", "1K1M-1M"),
        ("english,goal=giveaway,must-capture=no", "2M-1M"),
        ("breakthrough", "2M-1M"),
        ("thai", "1K-1K1M"),
        ("pool,king-landing=behind-king", "1K-2K"),
        ("myllari,protect-mills=no", "4-3"),
        ("twelve", "2-3:H2,1"),
        ("lasker", "2-0:H1,3"),
        ("lasker,flying=no,diagonals=yes", "3-2:H1,1"),
        // The side to move has placed all its men, and the other has not.
        ("myllari", "3-1:H0,2"),
    ] {
        let (plan, solver) = (ending(rules, material), Solver::new(&folder).sample(10_000, 1));
        solve(&folder, &plan);
        assert!(solver.verify(&plan, |_, _| ()).unwrap() > 3_000, "{rules}");
    }
}

#[test]
fn a_double_mill_that_removes_two_men_holds_against_the_forward_moves() {
    let folder = tempfile::tempdir().unwrap();
    let plan = ending("myllari,removals=each", "4-4:H1,0");
    solve(&folder, &plan);
    Solver::new(&folder).sample(20_000, 1).verify(&plan, |_, _| ()).unwrap();
    let double = position("myllari,removals=each", "W:Wa1,a4,d7,g7:Bc3,d2,e5,f4:H1,0");
    assert_eq!(Tables::new(&folder).probe(&double).unwrap().to_string(), "win in 1 ply");
}

#[test]
fn in_giveaway_the_side_without_a_move_has_won() {
    for form in [Form::Distances, Form::Verdicts] {
        let folder = tempfile::tempdir().unwrap();
        Solver::new(&folder).form(form).solve(&ending("poddavki", "1M-1M"), |_, _| ()).unwrap();
        let value = |text| Tables::new(&folder).probe(&position("poddavki", text)).unwrap().to_string();
        let expected =
            if form == Form::Distances { ["loss in 1 ply", "win in 2 plies"] } else { ["loss", "win"] };
        assert_eq!(["W:Wc3:Bd4", "W:Wc3:Be5"].map(value), expected);
        assert_eq!(value("W:W:Bd4"), "win in 0 plies");
    }
}

#[test]
fn rules_that_remember_moves_are_refused_by_name() {
    for name in ["frisian", "frysk", "morabaraba"] {
        assert!(Plan::pieces(variant(name), 3).unwrap_err().to_string().contains(name));
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let (folder, plan) = (tempfile::tempdir().unwrap(), ending("twelve", "12-12"));
    let [summary] = solve(&folder, &plan)[..] else { panic!("a full board needs no other class") };
    assert_eq!((summary.positions, summary.draws), (2_704_156, 2_704_156));
}

#[test]
fn verdicts_are_the_same_whether_solved_or_copied_from_distances() {
    for plan in [ending("tammi", "2M-1M"), ending("myllari", "2-3:H1,0")] {
        let [alone, beside] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let distances = solve(&beside, &plan);
        let [solved, copied] = [&alone, &beside]
            .map(|folder| Solver::new(folder).form(Form::Verdicts).solve(&plan, |_, _| ()).unwrap());
        assert_eq!(solved, copied);
        assert!(
            solved.iter().map(|class| class.bytes).sum::<u64>() * 2
                < distances.iter().map(|class| class.bytes).sum()
        );
        Solver::new(&alone).form(Form::Verdicts).sample(5_000, 1).verify(&plan, |_, _| ()).unwrap();

        let (verdicts, full) = (Tables::new(&alone), Tables::new(&beside));
        let index = MaterialIndex::new(plan.variant(), *plan.classes().last().unwrap()).unwrap();
        for position in (0..index.len()).step_by(97).map(|number| index.position(number).unwrap()) {
            let [short, long] = [&verdicts, &full].map(|tables| tables.probe(&position).unwrap());
            assert_eq!(
                (short.verdict(), short.plies()),
                (long.verdict(), long.plies().filter(|&plies| plies == 0))
            );
            assert_eq!(long.plies().is_some(), long.verdict() != Verdict::Draw);
        }
    }
}

#[test]
fn moves_come_best_first_and_finished_games_need_no_table() {
    let folder = tempfile::tempdir().unwrap();
    let (tables, start) = (Tables::new(&folder), position("russian", "W:WKa1,Kb2,Kc3:BKa3"));
    assert!(matches!(tables.probe(&start), Err(TableError::Missing { .. })));
    for (rules, text, value) in [
        ("tammi", "W:W:BKa1", "loss in 0 plies"),
        ("tammi", "B:W:BKa1", "win in 1 ply"),
        ("myllari", "B:Wa1,a4:Bd1,d2,d3:H0,0", "win in 0 plies"),
    ] {
        assert_eq!(tables.probe(&position(rules, text)).unwrap().to_string(), value);
    }

    solve(&folder, &ending("tammi", "3K-1K"));
    let moves = tables.moves(&start).unwrap();
    assert_eq!((moves.len(), moves[0].1.to_string()), (start.count_moves(), "win in 25 plies".into()));
    assert!(moves.is_sorted_by(|a, b| a.1 >= b.1) && moves.last().unwrap().1.verdict() == Verdict::Draw);
    assert_eq!(tables.classes(variant("russian")).unwrap().len(), 5);
}
