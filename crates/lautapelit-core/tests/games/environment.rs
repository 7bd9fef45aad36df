//! The environment's ends, limits and errors. The fixtures' property tests hold it equal to `Game`.

use lautapelit_core::{Color, End, Environment, Episode, Position, Reason, Square, Tammi};

use crate::{game, position};

/// Touches some squares in an environment of one game, and returns the last reward and end.
fn touch(environment: &mut Environment, squares: &str) -> (f32, Option<End>) {
    let (mut rewards, mut ends) = ([0.0], [None]);
    for square in squares.split_whitespace() {
        let action = environment.variant().board().index_of(square.parse().unwrap()).unwrap();
        environment.step(&[action], &mut rewards, &mut ends).unwrap();
    }
    (rewards[0], ends[0])
}

#[test]
fn a_game_brings_its_repetitions_with_it() {
    let past = game("tammi", "W:WKa1:BKh2", "a1-b2 h2-g1 b2-a1 g1-h2 a1-b2 h2-g1 b2-a1");
    let mut environment = Environment::builder(past.start()).build(1).unwrap();
    environment.set(0, &past).unwrap();
    let (reward, end) = touch(&mut environment, "g1 h2");
    assert_eq!((reward, end.unwrap().outcome().unwrap().reason()), (0.0, Reason::Repetition));
    assert_eq!(environment.episodes()[0].plies(), 0);

    environment.set(0, past.position()).unwrap();
    assert_eq!(touch(&mut environment, "g1 h2"), (0.0, None));
    environment.reset();
    assert_eq!(environment.episodes()[0].position(), past.start());
}

#[test]
fn a_forced_reply_that_wins_is_the_loss_of_the_side_that_acted() {
    let start = position("tammi", "W:Wc3:Be5");
    let mut environment = Environment::builder(start).skip_forced(true).auto_reset(false).build(1).unwrap();
    assert_eq!(environment.start().picked(), "c3".parse().ok());
    let (reward, end) = touch(&mut environment, "d4");
    assert_eq!((reward, end.unwrap().reward(Color::Black)), (-1.0, 1.0));
    assert_eq!(touch(&mut environment, "a1"), (0.0, end));
}

#[test]
fn an_episode_can_be_kept_in_the_middle_of_a_turn() {
    let mut environment = Environment::builder(position("tammi", "W:Wa1:Bb2,d4,h8")).build(1).unwrap();
    touch(&mut environment, "a1 c3");
    let kept: Episode = environment.episodes()[0].clone();
    let names = |square: Option<Square>| square.unwrap().to_string();
    assert_eq!([kept.picked(), kept.landed()].map(names), ["a1", "c3"]);
    assert_eq!(format!("{:?} {:?}", kept.captures(), kept.next_steps()), "{b2} {e5}");

    environment.reset();
    environment.set(0, kept).unwrap();
    touch(&mut environment, "e5");
    assert_eq!(environment.episodes()[0].position().to_string(), "B:We5:Bh8");
}

#[test]
fn a_circle_of_forced_steps_does_not_hang() {
    let variant = "english,men-capture-kings=no,repetition=off,quiet-moves=off";
    let start = position(variant, "B:WK17,K18,19,K20,21,22,23,24,27,K32:BK1,6,9,10,11,12,K13,14,K15,K16");
    let mut environment = Environment::builder(start).skip_forced(true).build(1).unwrap();
    assert_eq!(environment.start().plies(), 500);
    let only = environment.start().next_steps().iter().map(|square| square.to_string()).collect::<String>();
    assert_eq!(touch(&mut environment, &only), (0.0, None));
    assert_eq!(environment.episodes()[0].plies(), 1000);
}

#[test]
fn planes_and_masks_can_be_floats() {
    let environment = Environment::builder(position("myllari", "B:Wa1:B:H8,9")).build(3).unwrap();
    let (mut bytes, mut floats) = ([0_u8; 3 * 11 * 49], [0.5_f32; 3 * 11 * 49]);
    environment.write_planes(&mut bytes).unwrap();
    environment.write_planes(&mut floats).unwrap();
    assert_eq!((floats, floats[4 * 49]), (bytes.map(f32::from), 9.0));
    let mut masks = [0.5_f32; 3 * 24];
    environment.write_masks(&mut masks).unwrap();
    assert_eq!(masks.iter().sum::<f32>(), 3.0 * 23.0);
}

#[test]
fn errors_name_their_cause_and_change_nothing() {
    let mut environment = Environment::builder(Tammi::new()).build(2).unwrap();
    let (before, mut rewards, mut ends) = (format!("{environment:?}"), [9.0; 2], [Some(End::PlyLimit); 2]);
    let results = [
        environment.step(&[1, 0], &mut rewards, &mut ends),
        environment.step(&[1, -2_i64], &mut rewards, &mut ends),
        environment.step(&[32_u8, 1], &mut rewards, &mut ends),
        environment.step(&[1], &mut rewards, &mut ends),
        environment.step(&[1, 1], &mut rewards[..1], &mut ends),
        environment.step(&[1, 1], &mut rewards, &mut []),
        environment.write_masks(&mut [false; 32]),
        environment.write_planes(&mut [0_u8; 1409]),
        environment.set(2, Tammi::new()),
        environment.set(0, position("russian", "start")),
        environment.set(0, position("tammi", "B:Wa1:B")),
        Environment::builder(Tammi::new()).ply_limit(0).build(1).map(drop),
        Environment::builder(Tammi::new()).build(usize::MAX).map(drop),
    ];
    let expected = [
        "game 1: the mask does not allow action 0",
        "game 1: an action must be from 0 to 31, or -1 for none",
        "game 0: an action must be from 0 to 31, or -1 for none",
        "the slice of actions holds 1 values, and these games need 2",
        "the slice of rewards holds 1 values, and these games need 2",
        "the slice of ends holds 0 values, and these games need 2",
        "the slice of masks holds 32 values, and these games need 64",
        "the slice of planes holds 1409 values, and these games need 1408",
        "there is no game 2 among 2",
        "the variant is russian, not tammi",
        "the game ends before any action: white wins (no-pieces)",
        "the game ends before any action: cut short (ply limit)",
        &format!("there is no memory for {} games", usize::MAX),
    ];
    assert_eq!(results.map(|result| result.unwrap_err().to_string()), expected);
    assert_eq!((format!("{environment:?}"), rewards, ends), (before, [9.0; 2], [Some(End::PlyLimit); 2]));
}

#[test]
fn an_environment_may_have_no_games() {
    let mut environment = Environment::builder(Tammi::new()).build(0).unwrap();
    assert_eq!(environment.step::<u8>(&[], &mut [], &mut []), Ok(()));
    assert_eq!(environment.write_planes::<u8>(&mut []), Ok(()));
    assert_eq!(environment.start().position().count_moves(), 7);
}

#[test]
fn games_are_put_back_all_or_none() {
    let mut environment = Environment::builder(Tammi::new()).build(2).unwrap();
    let mut other = Environment::builder(position("tammi", "W:Wa1:Bh8")).auto_reset(false).build(2).unwrap();
    other.set(1, position("tammi", "B:Wa1:B")).unwrap();
    let before = environment.clone();
    assert!(environment.set_all(&[0, 1], &other).is_err());
    assert_eq!(environment, before);
    environment.set_all(&[1], &other.select(&[0]).unwrap()).unwrap();
    assert_eq!(environment.episodes(), [before.start().clone(), other.start().clone()]);
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_environment_plays_on_as_it_would_have() {
    for preset in lautapelit_core::Preset::ALL {
        let start = Environment::builder(position(preset.name(), "start")).mover_view(true).ply_limit(150);
        let mut environment = start.build(2).unwrap();
        for step in 0..600_usize {
            let mut read: Environment = match step % 2 {
                0 => serde_json::from_str(&serde_json::to_string(&environment).unwrap()).unwrap(),
                _ => postcard::from_bytes(postcard::to_slice(&environment, &mut [0; 8192]).unwrap()).unwrap(),
            };
            assert_eq!((&read, read.finished()), (&environment, environment.finished()));
            let choose = |game: usize| {
                let mut actions = environment.actions(&environment.episodes()[game]);
                actions.nth(step * step / 7 * game % actions.len()).unwrap()
            };
            let (actions, mut ends) = ([0, 1].map(choose), [[None; 2]; 2]);
            environment.step(&actions, &mut [0.0; 2], &mut ends[0]).unwrap();
            read.step(&actions, &mut [0.0; 2], &mut ends[1]).unwrap();
            assert_eq!((&read, ends[0]), (&environment, ends[1]));
        }
    }
}
