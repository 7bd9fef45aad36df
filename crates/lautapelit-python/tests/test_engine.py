import signal
import threading
from pathlib import Path

import pytest

import lautapelit
from lautapelit import Engine, Game, MissingTableError, TableError, Tables, TableValue, choose_move, perft, search

SEARCH = Path(__file__).parents[2] / "lautapelit-search"


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return Tables(tmp_path_factory.mktemp("tables"))


def test_perft_gives_the_published_counts():
    assert [perft("tammi", depth) for depth in range(7)] == [1, 7, 49, 302, 1469, 7482, 37986]
    assert perft(Game("international"), 6, threads=1, hash_mib=1) == 167_140
    assert perft("myllari", 4) == 255_024


def test_a_search_finds_the_win():
    found = search(Game("tammi", "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6"), depth=7)
    assert (found.win_in, found.score) == (5, 29_995)
    assert [str(move) for move in found.line] == ["h8-d4", "b6-c5", "d4xa7", "a5-b4", "a3xc5"]
    assert found.move == found.line[0]


def test_a_search_ends_at_each_limit():
    assert search(Game(), nodes=500).nodes == 500
    assert search(Game(), depth=3).depth == 3
    assert search(Game(), time=0).move in Game().legal_moves
    assert search(Game()).depth > 0


def test_the_engine_gives_its_lines_from_the_best():
    game = Game("tammi", "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6")
    lines = Engine(threads=2).analyse(game, depth=12, lines=3)
    assert len({found.move for found in lines}) == 3
    assert lines[0].win_in > 0
    assert lines[0].score >= lines[1].score >= lines[2].score


def test_the_engine_remembers_until_it_is_cleared():
    engine = Engine(hash_mib=1)
    first, again = (engine.analyse(Game(), depth=8)[0] for _ in range(2))
    engine.clear()
    assert again.nodes < first.nodes
    assert engine.analyse(Game(), depth=8) == [first]


@pytest.mark.parametrize("variant", lautapelit.VARIANTS)
def test_a_seed_decides_a_levels_move(variant):
    moves = [choose_move(Game(variant), lautapelit.LEVELS[0], seed=seed) for seed in [*range(20), 0]]
    assert moves[0] == moves[-1]
    assert 1 < len(set(moves)) == len(set(moves) & set(Game(variant).legal_moves))


def test_a_computer_repeats_its_game_from_a_seed() -> None:
    def opening() -> list[str]:
        game, computer = Game(), lautapelit.Computer("master", seed=5)
        for _ in range(2):
            game.push(computer.choose(game))
        return [str(move) for move in game.move_stack]

    moves = opening()
    assert moves == opening()
    assert moves[0] == str(choose_move(Game(), "master", seed=5))


def test_tables_give_values_and_perfect_play(tables):
    game = Game("english", "W:WK14,K15:BK1")
    value = tables.probe(game)
    assert (value.verdict, tables.moves(game)[0][1]) == ("win", value)
    assert search(game, depth=1, tables=tables).win_in == value.plies
    assert Engine().analyse(game, tables=tables)[0].win_in == value.plies
    while not game.is_game_over():
        game.push(choose_move(game, "perfect", tables=tables))
    assert (game.outcome().winner, len(game.move_stack)) == ("white", value.plies)


def test_values_heed_the_draw_rules(tables):
    kings = "W:WKa1,Kb2,Kc3:BKa3"
    assert tables.probe(Game("tammi,quiet-moves=3", kings)) == TableValue("draw", None)
    assert tables.probe(Game("russian", kings)) == TableValue("win", 25)


def test_the_master_wins_a_small_ending_with_no_tables_given():
    game = Game("tammi", "W:WKa1,Kb2,Kc3:BKa3")
    while not game.is_game_over():
        game.push(choose_move(game, "master"))
    assert (game.outcome().winner, len(game.move_stack)) == ("white", 25)


def test_a_seed_and_a_limit_on_nodes_give_the_moves_that_they_give_in_rust():
    for row in (SEARCH / "tests/same-moves.tsv").read_text().splitlines()[1:]:
        variant, *expected = row.split("\t")
        found = Engine().analyse(Game(variant), nodes=20_000)[0]
        assert [str(choose_move(Game(variant), "master", seed=5)), str(found.move), str(found.score)] == expected


def test_own_weights_must_suit_the_game():
    engine = Engine(weights=SEARCH / "weights/tammi.bin")
    assert engine.analyse(Game("russian"), depth=3)[0].depth == 3
    with pytest.raises(ValueError, match=r"tammi\.bin cannot be used"):
        engine.analyse(Game("english"), depth=3)
    with pytest.raises(ValueError, match="not a file of weights"):
        Engine(weights=__file__)


def test_a_damaged_table_is_named(tmp_path):
    Tables(tmp_path).solve("tammi", 2)
    game = Game("tammi", "W:WKa1:BKh2")
    assert Tables(tmp_path).probe(game) == TableValue("draw", None)
    next(tmp_path.rglob("1K-1K.dtw")).write_bytes(b"rubbish")
    for call in [Tables(tmp_path).probe, lambda game: search(game, depth=2, tables=Tables(tmp_path))]:
        with pytest.raises(TableError, match=r"1K-1K\.dtw"):
            call(game)


@pytest.mark.parametrize(
    "endless",
    [
        lambda _: perft("tammi", 40),
        lambda _: search(Game(), depth=128),
        lambda _: Engine(threads=2).analyse(Game(), depth=128),
        lambda folder: Tables(folder).solve("tammi", 5),
    ],
)
def test_a_long_call_lets_a_thread_run_and_obeys_its_ctrl_c(endless, tmp_path):
    # A job in the background starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer needs the GIL to send the signal.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless(tmp_path)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda _: perft("tammi", -1), ValueError, "depth must be from 0 to 128, not -1"),
        (lambda _: perft("tammi", 1, threads=0), ValueError, "threads must be from 1"),
        (lambda _: perft("tammi", 1, hash_mib=2**40), MemoryError, "does not fit"),
        (lambda _: perft(7, 1), TypeError, "a Game or a variant's name"),
        (lambda _: search(Game(), time=float("nan")), ValueError, "number of seconds"),
        (lambda _: search(Game("tammi", "W:W:Bh8")), ValueError, "already over"),
        (lambda _: Engine(hash_mib=2**40), MemoryError, "does not fit"),
        (lambda _: Engine().analyse(Game(), lines=0), ValueError, "lines must be from 1"),
        (lambda _: choose_move(Game(), "grandmaster"), ValueError, "one of beginner, "),
        (lambda tables: tables.probe(Game("tammi", "W:Wa1,c1,e1:Bb8,d8,f8")), MissingTableError, "Tables.solve"),
        (lambda tables: tables.solve("tammi", None), TableError, "at most 8 pieces"),
    ],
)
def test_bad_input_names_its_cause(tables, call, error, words):
    with pytest.raises(error, match=words):
        call(tables)
