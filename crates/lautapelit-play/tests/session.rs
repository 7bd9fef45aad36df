//! The session, as a front drives it.

use std::collections::BTreeSet;
use std::sync::Arc;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Color, Game, Position};
use lautapelit_play::Language::English;
use lautapelit_play::{Collection, Command, Player, Players, Session, Thinker, line, pdn};
use lautapelit_records::{GameResult, Item, NodeId, Record};
use lautapelit_search::{Computer, Level};
use lautapelit_study::{Effort, Reviewer};

const PEOPLE: Players = Players([Player::Human; 2]);

const RECORDS: [&str; 6] = [
    "[White \"Aino\"] [GameType \"25\"] {Start.} 1. c3-d4! {A} ({B} 1. a3-b4 b6-a5 (1... b6-c5 $2 {C}) {D}) {E} f6-e5 2. d4xf6 {F} 0-1",
    "[Variant \"myllari\"] 1. d2 {A} d6 (1... f4 {B} 2. f2) (2. b4 {C}) 2. b2 *",
    "[GameType \"20\"] 1. 32-28 {A} (1. 31-27 /FEN \"W:W33:B18\"/ 2. 33-29 {B}) ({Only words.}) 19-23 /FEN \"W:WK46:BK1\"/ {C} 2. 46-41 1-1",
    "[GameType \"21\"] [Problem \"win\"] [FEN \"W:W31,27,19:B17,12,5\"] 1. 19-16 {A} 12x19 2. 27-23 19x26 3. 31x13 0-1",
    "[White \"Human\"] [Black \"lautapelit easy\"] [Variant \"lasker\"] 1. a1 {A} b2 *",
    "1. c3-d4 {A} b6-a5 *",
];

fn new(variant: &str, position: &str) -> Session {
    Session::new(Game::new(AnyPosition::parse(variant.parse().unwrap(), position).unwrap()), PEOPLE, English)
}

fn open(text: &str) -> Session {
    Collection::read(text.as_bytes(), None, English).unwrap().open(0, [None; 2], None).unwrap()
}

fn touch(session: &mut Session, squares: &str) {
    squares.split(' ').for_each(|name| session.touch(session.variant().parse_square(name).unwrap()).unwrap());
}

fn moves_text(session: &Session) -> String {
    let text = pdn(&session.record()).unwrap();
    Vec::from_iter(text.split_once("\n\n").unwrap().1.split_whitespace()).join(" ")
}

/// Each move with the position that it is played in, and each note.
fn contents(record: &Record) -> BTreeSet<String> {
    let told = record.walk().filter_map(|step| match step.item() {
        Item::Move(m) => Some(format!("{} {}", step.position(), step.position().notate(m))),
        item @ (Item::Comment(_) | Item::Mark(_) | Item::Glyph(_) | Item::Setup(_)) => {
            Some(format!("{item:?}"))
        }
        _ => None,
    });
    told.collect()
}

/// All that a player could tell apart.
fn state(session: &Session) -> String {
    let steps = if session.expect_human().is_ok() { session.turn.steps() } else { &[] };
    let told = (session.verdict(), session.hides_solution(), session.players, session.flipped);
    format!(
        "{} {} {steps:?} {told:?} {:?}",
        pdn(&session.record()).unwrap(),
        session.shown(),
        line(session.game().start(), session.game().moves())
    )
}

fn act(session: &mut Session, random: &mut Rng) {
    let node = random.choice(session.tree().ids()).unwrap();
    // A refusal is as good a case as any.
    let _ = match random.u8(..20) {
        0..6 => session.shown().nth_move(random.usize(..3)).map_or(Ok(()), |m| session.play(m)),
        6..9 => random
            .choice(Vec::from_iter(session.turn.next_steps()))
            .map_or(Ok(()), |square| session.touch(square)),
        9..11 => session.execute(Command::Undo),
        11..17 => session.execute(random.choice(Vec::from_iter(Command::all())).unwrap()),
        17 => session.execute(Command::Redo),
        _ => {
            match random.u8(..8) {
                0 => session.play_from_here(),
                1 => session.try_again(node),
                2 => session.seat(
                    Color::ALL[random.usize(..2)],
                    random.choice(Vec::from_iter(Player::all())).unwrap(),
                ),
                3 => session.reveal(),
                _ => session.go_to(node),
            }
            Ok(())
        }
    };
}

#[test]
fn no_command_loses_a_move_or_a_comment_and_what_is_saved_reads_back_the_same() {
    let own = [
        new("tammi", "start"),
        new("myllari,men=4", "start"),
        new("english", "W:WK10,22:BK1"),
        new("frisian", "start"),
    ];
    for (case, first) in own.into_iter().chain(RECORDS.map(open)).enumerate() {
        for seed in 0..12 {
            let (mut session, mut random) = (first.clone(), Rng::with_seed(seed));
            for step in 0..80 {
                let before = session.record();
                act(&mut session, &mut random);
                let (record, place) = (session.record(), format!("case {case}, seed {seed}, step {step}"));
                assert!(contents(&record).is_superset(&contents(&before)), "{place}");
                if first.record().result() != GameResult::Unknown {
                    assert!(
                        record.result() == before.result() && record.main_line().eq(before.main_line()),
                        "{place}"
                    );
                }
                let restored = Session::restore(session.save().unwrap(), English).expect(&place);
                assert_eq!(contents(&restored.record()), contents(&record), "{place}");
                assert_eq!(restored.tree().ids().len(), session.tree().ids().len(), "{place}");
                assert_eq!(state(&restored), state(&session), "{place}");
                session = if random.u8(..10) == 0 { restored } else { session };
            }
        }
    }
}

#[test]
fn a_players_own_game_is_its_main_line_and_what_is_taken_back_stays() {
    let mut session = new("myllari", "start");
    touch(&mut session, "d2 d6 f4");
    session.execute(Command::Undo).unwrap();
    assert_eq!(moves_text(&session), "1. d2 d6 (2. f4) *");
    touch(&mut session, "b4");
    assert_eq!(moves_text(&session), "1. d2 d6 2. b4 (2. f4) *");
    session.execute(Command::Variation).unwrap();
    assert_eq!((session.move_text(session.shown_node()), session.mover()), ("f4".to_owned(), None));
}

#[test]
fn undo_lifts_only_a_half_made_move() {
    let mut session = new("myllari", "start");
    touch(&mut session, "a7 b6 d7 d6 g7");
    session.execute(Command::Undo).unwrap();
    assert_eq!((session.game().moves().len(), session.turn.steps()), (4, &[][..]));
}

#[test]
fn a_record_keeps_its_result_and_gets_no_reason_that_it_lacks() {
    let mut session = open(RECORDS[0]);
    assert_eq!((session.shown_node(), session.ending().unwrap()), (NodeId::ROOT, "Black wins.".to_owned()));
    touch(&mut session, "g3 h4");
    assert!(
        moves_text(&session).contains("(1. g3-h4) {E}")
            && session.record().result() == GameResult::Win(Color::Black)
    );
    session.execute(Command::Resign).unwrap();
    assert_eq!(session.ending().unwrap(), "White wins: Black resigned.");
}

#[test]
fn a_hint_goes_on_with_a_move_that_is_begun() {
    let mut thinker = Thinker::new(Computer::new);
    for (variant, position, begun) in [
        ("myllari", "W:Wa7,d7,a1,a4,c3:Bb6,d6,f2,g1,e5:H1,1", "g7"),
        ("tammi", "W:Wa1,g1:Bb2,b4,f2,f4,f6,d6", "a1 c3"),
    ] {
        let mut session = new(variant, position);
        touch(&mut session, begun);
        let hint = thinker.think(&session.question(), 1, Arc::default()).unwrap();
        let rest = hint.path.strip_prefix(session.turn.steps()).unwrap().to_vec();
        session.show_hint(hint);
        assert!(session.current_hint().is_some() && session.prompt().is_some());
        rest.into_iter().for_each(|square| session.touch(square).unwrap());
        assert_eq!(session.game().moves().len(), 1);
    }
}

#[test]
fn a_problem_hides_its_answer_until_it_is_solved_or_given_up() {
    let mut session = open(RECORDS[3]);
    for command in [Command::Next, Command::Last, Command::Redo, Command::Variation] {
        assert!(!session.allows(command));
        let _ = session.execute(command);
    }
    assert_eq!((session.visits().len(), session.shown_ply(), session.is_over()), (1, 0, false));
    let wrong = session.shown().parse_move("27-23").unwrap();
    assert_eq!(session.play(wrong), Err("27-23 is not the solution. Try again.".to_owned()));
    session.reveal();
    assert!(session.allows(Command::Next) && session.visits().len() > 5);
}

#[test]
fn a_player_tries_again_from_a_mistake_and_the_review_stays() {
    let mut session = new("international", "start");
    touch(&mut session, "32 28 18 23 37 32 23 29");
    session.execute(Command::Resign).unwrap();
    let review = Reviewer::new(Computer::new(Level::Master), Effort::new().depth(8))
        .review(&session.record(), |_| ())
        .unwrap();
    session.take_review(&review);
    let mistake = session.tree().on_from(NodeId::ROOT).nth(review.mistakes().next().unwrap().0.ply).unwrap();
    session.try_again(mistake);
    let better = &review.mistakes().next().unwrap().1.better.moves;
    session.play(better[0]).unwrap();
    session.play(session.shown().legal_moves().find(|&m| m != better[1]).unwrap_or(better[1])).unwrap();
    let session = Session::restore(session.save().unwrap(), English).unwrap();
    assert_eq!((session.review(), session.record().result()), (Some(&review), GameResult::Win(Color::Black)));
    assert_eq!(session.players.lone_human(), Some(Color::White));
}

#[test]
fn what_is_no_game_is_refused() {
    for text in [
        "",
        "{\"name\":\"x\"}",
        "[Event \"Cup\"]\n[White \"Ai",
        "[Event \"Cup\"]\n[White \"Aino\"]\n",
        "Dear diary",
    ] {
        assert!(Collection::read(text.as_bytes(), None, English).is_err(), "{text}");
    }
    assert!(Collection::read("[GameType \"25\"]\n*".as_bytes(), None, English).is_ok());
}

#[test]
fn a_collection_is_written_whole() {
    let text = format!("{}\n\n[GameType \"20\"] 1. 32-28 19-23 2. 31-27 *\n\n{}", RECORDS[0], RECORDS[5]);
    let collection = Collection::read(text.as_bytes(), None, English).unwrap();
    let mut last = collection.open(2, [None; 2], None).unwrap();
    touch(&mut last, "d4 c5");
    let (written, lost) = collection.pdn(|index| (index == 2).then(|| last.record()));
    assert!(
        lost == 0 && ["{F}", "2. 31-27", "{A} b6-a5 2. d4-c5"].iter().all(|part| written.contains(part)),
        "{written}"
    );
}
