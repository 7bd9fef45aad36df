//! The search, the playouts, the opponent and the examples, as a user calls them.

use std::convert::Infallible;
use std::sync::Arc;

use lautapelit_core::{AnyPosition, Color, End, Environment, Game, Position, Variant, Verdict};
use lautapelit_learning::{
    Opponent, RandomPlayouts, RecordExamples, SearchError, TableExamples, TreeSearch, playouts,
};
use lautapelit_records::Reader;
use lautapelit_search::{Computer, Level};
use lautapelit_tables::{Plan, Solver, Tables};

fn position(variant: &str, text: &str) -> AnyPosition {
    AnyPosition::parse(variant.parse().unwrap(), text).unwrap()
}

fn games(start: AnyPosition, count: usize) -> Environment {
    Environment::builder(start).mover_view(true).auto_reset(false).build(count).unwrap()
}

fn step<A: Copy + TryInto<i64>>(games: &mut Environment, actions: &[A]) {
    games.step(actions, &mut vec![0.0; actions.len()], &mut vec![None; actions.len()]).unwrap();
}

fn knows_nothing(_: &Environment, priors: &mut [f32], values: &mut [f32]) -> Result<(), Infallible> {
    priors.fill(1.0);
    values.fill(0.0);
    Ok(())
}

fn tables(variant: Variant, pieces: u32) -> (Arc<Tables>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    Solver::new(&folder).solve(&Plan::pieces(variant, pieces).unwrap(), |_, _| ()).unwrap();
    (Arc::new(Tables::new(&folder)), folder)
}

#[test]
fn the_search_keeps_short_wins_at_every_step_of_a_move() {
    let variant = "tammi".parse().unwrap();
    let (tables, _folder) = tables(variant, 3);
    let mut examples = TableExamples::new(tables, variant, Some(3), true, 1).unwrap();
    (examples.symmetries, examples.mid_turn) = (true, true);
    let mut batch = examples.batch();
    (0..1500).for_each(|_| examples.add_to(&mut batch).unwrap());

    let is_short_win =
        |&game: &usize| batch.values[game].verdict() == Verdict::Win && batch.values[game].plies() <= Some(3);
    let can_err = |&game: &usize| {
        batch.games.actions(&batch.games.episodes()[game]).any(|action| !batch.best[game * 32 + action])
    };
    let chosen = Vec::from_iter((0..1500).filter(is_short_win).filter(can_err));
    assert!(chosen.len() > 20 && chosen.iter().any(|&game| batch.games.episodes()[game].picked().is_some()));
    let visits =
        TreeSearch::new(1).run(&batch.games.select(&chosen).unwrap(), 3000, &mut knows_nothing).unwrap();
    for ((&game, action), value) in chosen.iter().zip(visits.actions).zip(visits.values) {
        assert!(batch.best[game * 32 + action as usize] && value > 0.0, "{:?}", batch.games.episodes()[game]);
    }
}

#[test]
fn a_side_that_is_losing_finds_the_draw_by_rule() {
    let white_wins = |leaves: &Environment, priors: &mut [f32], values: &mut [f32]| {
        priors.fill(1.0);
        let sides = leaves.episodes().iter().map(|leaf| if leaf.turn() == Color::White { 0.9 } else { -0.9 });
        values.iter_mut().zip(sides).for_each(|(value, side)| *value = side);
        Ok::<(), Infallible>(())
    };
    let mut game = Game::new(position("english,repetition=2", "W:WK29,K30,K31:BK4,1"));
    ["29-25", "4-8", "25-29"]
        .into_iter()
        .for_each(|text| game.play(game.position().parse_move(text).unwrap()).unwrap());
    let (mut games, mut search) = (games(game.start(), 1), TreeSearch::new(1));
    games.set(0, &game).unwrap();
    for _ in 0..2 {
        let visits = search.run(&games, 200, &mut { white_wins }).unwrap();
        assert!(visits.values[0] > -0.2);
        step(&mut games, &visits.actions);
    }
    assert_eq!(games.episodes()[0].end().unwrap().to_string(), "draw (repetition)");
    assert_eq!(search.run(&games, 200, &mut { white_wins }).unwrap().actions, [-1]);
}

#[test]
fn a_subtree_is_kept_only_for_the_game_that_came_to_it() {
    let (mut games, mut search) = (games(position("myllari", "start"), 2), TreeSearch::new(1));
    let first = search.run(&games, 500, &mut RandomPlayouts::new(1)).unwrap();
    step(&mut games, &first.actions);
    games.set(1, position("myllari", "W:Wa1:Ba4:H8,8")).unwrap();
    let second = search.run(&games, 500, &mut RandomPlayouts::new(1)).unwrap();
    let sums = Vec::from_iter(second.counts.chunks(24).map(|row| row.iter().sum::<u32>()));
    assert_eq!(sums, [500 + first.counts[first.actions[0] as usize] - 1, 500]);
}

#[test]
fn noise_and_temperature_follow_the_seed() {
    let run = |seed, noise, temperature| {
        let mut search = TreeSearch::new(seed);
        (search.noise, search.temperature) = (noise, temperature);
        search.run(&games(position("myllari", "start"), 8), 100, &mut knows_nothing).unwrap()
    };
    assert_eq!(run(1, 0.0, 0.0), run(2, 0.0, 0.0));
    assert_eq!(run(1, 0.25, 1.0), run(1, 0.25, 1.0));
    assert_ne!(run(1, 0.25, 0.0).counts, run(2, 0.25, 0.0).counts);
    assert_ne!(run(1, 0.0, 1.0).actions, run(2, 0.0, 1.0).actions);
}

#[test]
fn a_search_that_cannot_fit_is_refused_before_it_evaluates() {
    let mut fails = |_: &Environment, _: &mut [f32], _: &mut [f32]| Err("it was asked");
    let refused = TreeSearch::new(1).run(&games(position("tammi", "start"), 1000), u32::MAX, &mut fails);
    assert!(matches!(refused, Err(SearchError::Memory(..))));
}

#[test]
fn playouts_finish_the_half_made_move() {
    // The man has a step and a capture, which wins.
    let mut games = games(position("tammi,must-capture=no", "W:Wa7:Bb6"), 2);
    let picked = games.action(Color::White, "a7".parse().unwrap()).unwrap();
    let landed = games.action(Color::White, "c5".parse().unwrap()).unwrap() as i64;
    step(&mut games, &[picked; 2]);
    step(&mut games, &[-1, landed]);
    let results =
        |game: usize, plies| Vec::from_iter(playouts([&games.episodes()[game]; 3000].into_iter(), plies, 1));
    let wins = results(0, 0).iter().filter(|&&result| result == 1).count();
    assert!((1400..1600).contains(&wins), "{wins}");
    assert_eq!(results(1, 200), [-1; 3000]);
}

#[test]
fn an_opponent_plays_at_its_level_whatever_steps_are_skipped() {
    for (variant, skip_forced) in [("tammi", true), ("myllari", false)] {
        let start = Environment::builder(position(variant, "start")).skip_forced(skip_forced);
        let mut games = start.mover_view(true).auto_reset(false).build(10).unwrap();
        let sides = Color::ALL.repeat(5);
        let others = Vec::from_iter(sides.iter().map(|&side| !side));
        let (mut medium, mut random) =
            (Opponent::new(Some(Computer::new(Level::Medium)), 1), Opponent::new(None, 1));
        let (mut rewards, mut ends) = ([0.0; 10], [None; 10]);
        while ends.contains(&None) {
            medium.reply(&mut games, &sides, &mut rewards, &mut ends, &Arc::default()).unwrap();
            random.reply(&mut games, &others, &mut rewards, &mut ends, &Arc::default()).unwrap();
        }
        let points: f32 = ends.iter().flatten().zip(sides).map(|(end, side)| End::reward(*end, side)).sum();
        assert!(points >= 9.0, "{ends:?}");
    }
}

#[test]
fn the_examples_of_a_record_replay_it() {
    let text = "1. 32-28 (1. 31-27) 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2";
    let record = Reader::new(text.as_bytes()).next().unwrap().unwrap().into_record().unwrap();
    let mut examples = RecordExamples::new(record.variant(), true, 1);
    examples.add(&record).unwrap();
    let (batch, mut game) = (examples.take(100), games(record.start(), 1));
    for ((shown, action), result) in batch.games.episodes().iter().zip(batch.actions).zip(batch.results) {
        let own = &game.episodes()[0];
        assert_eq!((shown.position(), shown.steps()), (own.position(), own.steps()));
        assert_eq!(result, if own.turn() == Color::Black { 1.0 } else { -1.0 });
        step(&mut game, &[action]);
    }
    assert_eq!(game.episodes()[0].position(), record.to_game().unwrap().position());
}
