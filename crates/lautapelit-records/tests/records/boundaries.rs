//! Where one game ends and the next begins.

use lautapelit_core::Color::Black;
use lautapelit_records::DiagnosticKind::RunawayComment;
use lautapelit_records::Format;
use lautapelit_records::GameResult::Win;

use crate::accounting::lost_word;
use crate::{convert, entries, entry, outline, plies, warnings};

#[test]
fn where_games_end() {
    for (text, expected) in [
        ("", &[][..]),
        ("1. c3-d4 1-0 1. c3-d4 f6-e5 0-1", &[1, 2]),
        ("1. c3-d4*\n1. c3-d4 f6-e5*", &[1, 2]),
        ("1. c3-d4\n\n1. c3-d4 f6-e5", &[1, 2]),
        ("1. c3-d4 f6-e5 1-0 (2 moves)", &[2]),
        ("1. c3-d4 1-0 (time) 1. c3-d4 f6-e5 0-1\n(1-0 at first)\n\n[Event \"b\"] *", &[1, 2, 0]),
        ("Round 3\n1. c3-d4 f6-e5\n\nRound 4\n1. c3-b4 f6-e5\n", &[2, 2]),
        ("1. c3-d4 f6-e5\nRound 4\nAino - Eino\n1. c3-b4", &[2, 1]),
        ("1. c3-d4 f6-e5 2. d4xf6 g7xe5\n1. c3-b4 f6-e5 2. b4-a5\n1) c3-d4", &[4, 3, 1]),
        ("1. c3-d4\n1. f6-e5 (\n1. b6-a5)\n2. d4xf6", &[3]),
        ("1. c3-d4 f6-e5 /FEN \"W:Wa1:Bh8\"/\n1. a1-b2", &[3]),
        ("1. c3-d4 * 1-10 best games\n[Event \"b\"] *", &[1, 0]),
        ("[Event \"a\"] 1. c3-d4 [Event \"b\"] [Event \"c\"] 1. 0-2", &[1, 0]),
        ("[Event \"a\"]\n[White \"a\"]\n[Event \"b\"]\n[GameType \"25\"]\n\n1. c3-d4", &[1]),
        ("[Event \"a\"]\n[White \"a\"]\n[Event \"b\"]\n[White \"b\"]\n\n1. c3-d4", &[0, 1]),
        ("[White \"a\"]\n[Black \"a\"]\n[White \"b\"]\n[Black \"b\"]\n\n1. c3-d4", &[1]),
        ("[Event \"a\"] first board\n[GameType \"25\"] Russian [Round \"1\"]\n1. c3-d4", &[1]),
        ("[White \"a\"] Opening 1. c3-d4 *\n[White \"b\"]\nOpening 1. c3-d4 *\n\n[White \"c\"]", &[1, 1, 0]),
        ("1. c3-d4 {x\n\n1. c3-d4\n\n1. c3-d4 f6-e5}", &[1]),
        ("[White \"a\"]\n\n[White \"b\"]\n\n[Black \"c\"]\n\n1. c3-d4", &[0, 1]),
        ("[White\u{3}Elo \"1\"]\n\n[white Elo \"2\"]\n\n1. c3-d4", &[0, 1]),
        ("[White_Elo \"1\"]\n\n[White\u{85}Elo \"2\"]\n\n1. c3-d4", &[0, 1]),
        ("[Event \"a\"] 1. c3-d4\n\nRound 2\n[Event \"b\"] 1. - - 2. - - *\u{1a}", &[1, 0]),
    ] {
        assert_eq!(
            plies("tammi", text),
            expected.iter().map(|&plies| Some(plies)).collect::<Vec<_>>(),
            "{text}"
        );
    }
}

#[test]
fn a_comment_that_swallows_a_game_gets_a_warning() {
    for (text, expected) in [
        ("1. c3-d4 {oops f6-e5 2. d4xf6 1-0\n\n1. c3-b4 {fine} f6-e5 0-1", 1),
        ("1. c3-d4 {oops * 1. c3-b4 f6-e5 {and now illegal} 2. b4-a5", 1),
        ("1. c3-d4 1-0 {oops\n1. c3-b4 {fine}", 1),
        ("1. c3-d4 {compare\n1. c3-b4 f6-e5}", 0),
        ("1. c3-d4 {or 1. c3-b4 {sic}", 0),
    ] {
        assert_eq!(warnings(&entry("tammi", text), RunawayComment).len(), expected, "{text}");
    }
}

#[test]
fn the_next_games_title_takes_no_move_or_result() {
    let games = entries("tammi", "1. c3-d4 f6-e5\nWhite resigns 0-1\n1. c3-b4");
    assert_eq!((games.len(), games[0].record().unwrap().result()), (2, Win(Black)));
    assert_eq!(plies("tammi", "1. c3-d4 f6-e5\nand then d4xf6\n1. c3-b4"), [Some(3), Some(1)]);
}

#[test]
fn a_game_of_tags_alone_keeps_its_tags_and_takes_no_others() {
    let games =
        entries("tammi", "[White \"A\"]\n{no show}\n\nDay two\n[Round \"2\"]\n[White \"C\"]\n\n1. c3-d4 *");
    let read: Vec<_> = games
        .iter()
        .map(|game| game.record().unwrap())
        .map(|game| (game.tags().len(), outline(game)))
        .collect();
    assert_eq!(read, [(1, "{no show}".into()), (2, "{Day two} c3-d4".into())]);
}

#[test]
fn a_remark_belongs_to_the_game_that_it_touches() {
    for (between, first, second) in [
        ("1-0\n{on time}\n\n", " {on time}", ""),
        ("1-0\n{on time}\n", " {on time}", ""),
        ("1-0\non time\n% really\n\n", " {on time} { really}", ""),
        ("\non time\n\n", " {on time}", ""),
        ("1-0\n{on time}\n\nDay two\n", " {on time}", "{Day two} "),
        ("1-0\nDay two\n", "", "{Day two} "),
        ("1-0\n\n{Day two}\n\n", "", "{Day two} "),
        ("1-0\n{Day two} ", "", "{Day two} "),
    ] {
        for tags in ["", "[White \"B\"]\n"] {
            let games = entries("tammi", format!("1. c3-d4 f6-e5 {between}{tags}1. a3-b4 *"));
            let read: Vec<_> = games.iter().map(|game| outline(game.record().unwrap())).collect();
            assert_eq!(read, [format!("c3-d4 f6-e5{first}"), format!("{second}a3-b4")], "{between}{tags}");
        }
    }
}

#[test]
fn each_unclosed_comment_costs_only_its_own_game() {
    assert_eq!(
        plies("tammi", "1. c3-d4 {x\n\n1. c3-d4 *\n\n".repeat(20_000)),
        [None, Some(1)].repeat(20_000)
    );
}

#[test]
fn a_stray_line_is_no_game_and_is_kept() {
    const GAME: &str = "[White \"a\"]\n[GameType \"25\"]\n1. c3-d4 *\n";
    let lines =
        ["[", "]", ")", "(", "}", "\"", "-----", "!!!", "$", "/ end /", "(c) the club", "[\n[", "[\nRound 2"];
    for line in lines {
        for text in [
            format!("{line}\n{GAME}\n{GAME}"),
            format!("{GAME}\n{line}\n{GAME}"),
            format!("{GAME}{line}\n\n{GAME}"),
            format!("{GAME}\n{GAME}\n{line}\n"),
        ] {
            assert_eq!((plies("", &text), lost_word(&text)), (vec![Some(1); 2], None), "{text}");
            assert!(convert(&entries("", &text), Format::Pdn).contains('{'), "{text}");
        }
    }
    for line in ["12", "{"] {
        assert_eq!(plies("", format!("{GAME}\n{line}\n{GAME}")), [Some(1); 2], "{line}");
    }
    assert_eq!(plies("", GAME.replacen('\n', "\n[\n", 1)), [Some(1)]);
}

#[test]
fn a_list_of_positions_is_so_many_games() {
    let text = "# 2 openings\nW:W28,33:B18 # 32-28\nB:W27, 33:B12.\n\n# 3\nW:W48:B3; last\nW:W49:B4 1. 49-44 *\n\
                W:W50:B5\n# the end";
    let read = |text: &str| {
        let games = entries("", text).into_iter().map(|game| game.into_record().unwrap());
        Vec::from_iter(games.map(|game| format!("{} {}", game.start(), outline(&game))))
    };
    let expected = [
        "W:W28,33:B18 {# 2 openings} {# 32-28}",
        "B:W27,33:B12 ",
        "W:W48:B3 {# 3} {; last}",
        "W:W49:B4 49-44",
        "W:W50:B5 {# the end}",
    ];
    assert_eq!(read(text), expected);
    assert_eq!(read(&convert(&entries("", text), Format::Pdn)), expected);
    assert_eq!(plies("tammi", "W:Wa1:Bh8\nW:Wa2:Bh8\nB:Wa1:Bh8"), [Some(0), None, Some(0)]);
}
