use lautapelit_core::{AnyPosition, Backend, Color, Position, Preset, Tammi};
use lautapelit_search::Playouts;

fn position(variant: &str, text: &str) -> AnyPosition {
    AnyPosition::parse(variant.parse().unwrap(), text).unwrap()
}

#[test]
fn one_seed_gives_one_result_on_any_threads_and_back_end() {
    for preset in Preset::ALL {
        let run = |settings: Playouts| settings.run(&AnyPosition::new(preset.variant()), 2100).unwrap();
        let expected = run(Playouts::new().seed(3).threads(1).backend(Backend::SCALAR));
        assert_eq!(expected.games(), 2100);
        for backend in Backend::available().skip(1) {
            assert_eq!(
                run(Playouts::new().seed(3).threads(3).backend(backend)),
                expected,
                "{preset}, {backend}"
            );
        }
        assert_ne!(run(Playouts::new().seed(4)), expected, "{preset}");
    }
}

/// The chance that White wins within some plies, if every legal move is as likely as the next.
fn white_wins(position: AnyPosition, plies: u32) -> f64 {
    match position.outcome() {
        Some(outcome) => f64::from(outcome.winner() == Some(Color::White)),
        None if plies == 0 => 0.0,
        None => {
            let after = |m| white_wins(position.play_unchecked(m), plies - 1);
            position.legal_moves().map(after).sum::<f64>() / position.count_moves() as f64
        }
    }
}

#[test]
fn results_follow_the_odds_of_uniform_moves() {
    const GAMES: u64 = 200_000;
    let endings = [
        (position("tammi", "W:WKa1,c3,g3:Be5,Kh8"), 6),
        (position("international", "W:WK46,K5,33:B13,24"), 5),
        (position("morris", "W:Wa1,a4,e5:Bc3,f2,g7:H0,0"), 3),
        (position("myllari", "W:Wa1,a4,d7,b2,b6:Bc3,f2,g7:H0,0"), 5),
    ];
    for (start, plies) in endings {
        let chance = white_wins(start, plies);
        let won = Playouts::new().max_plies(plies).run(&start, GAMES).unwrap().wins(Color::White);
        let deviation = (GAMES as f64 * chance * (1.0 - chance)).sqrt();
        assert!(deviation > 10.0, "{start:?} is no test");
        assert!(
            (won as f64 - GAMES as f64 * chance).abs() < 4.0 * deviation,
            "{start:?}: {won} at odds {chance}"
        );
    }
}

#[test]
fn games_stop_at_their_end_or_at_the_limit() {
    let cut = Playouts::new().max_plies(3).run(&Tammi::new(), 5).unwrap();
    assert_eq!((cut.plies(), cut.unfinished()), (15, 5));

    let won_on_the_last_ply = Playouts::new().max_plies(1).run(&position("tammi", "W:Wc3:Bd4"), 5).unwrap();
    assert_eq!((won_on_the_last_ply.plies(), won_on_the_last_ply.wins(Color::White)), (5, 5));

    let last_point = "B:Wa1,a7,b4,b6,c3,d2,d3,d7,e5,f4,g1,g4:Ba4,b2,c4,c5,d1,d5,d6,e3,e4,f2,g7:H0,1";
    let filled = Playouts::new().run(&position("twelve", last_point), 5).unwrap();
    assert_eq!((filled.plies(), filled.drawn()), (5, 5));

    assert_eq!(Playouts::new().run(&Tammi::new(), 0).unwrap().games(), 0);
}
