import copy
import random
from collections.abc import Sequence
from xml.etree import ElementTree

import pytest

import lautapelit
from lautapelit import Game, IllegalMoveError, Outcome, Piece


def after(variant, moves, fen=None):
    game = Game(variant, fen)
    for move in moves.split():
        game.push(move)
    return game


@pytest.mark.parametrize("variant", [*lautapelit.VARIANTS, "mylläri,men=6,flying=yes"])
def test_a_random_game_ends_reads_back_and_unwinds(variant):
    game, choose = Game(variant), random.Random(1).choice
    while not game.is_game_over():
        move = choose(game.legal_moves)
        assert game.parse_move(str(move)) == move
        game.push(move)
    assert game.outcome() is not None
    assert list(game.legal_moves) == []
    assert lautapelit.Record(game.pdn()).game() == game
    played = game.move_stack
    assert [game.pop() for _ in played] == played[::-1]
    assert game == Game(variant)


def test_legal_moves_are_a_sequence_of_their_own_position():
    game = Game()
    moves = game.legal_moves
    game.push(moves[0])
    assert isinstance(moves, Sequence)
    assert [moves[index] for index in range(-7, 7)] == 2 * list(moves)
    assert moves[1:3] == list(moves)[1:3]
    assert list(reversed(moves)) == moves[::-1]
    assert (moves.index(moves[4]), moves.count(moves[4])) == (4, 1)
    assert [value in moves for value in [moves[2], "c3-d4", "c3-c4", game.legal_moves[0], 5]] == [1, 1, 0, 0, 0]
    assert len(set(random.sample(moves, 7))) == 7
    for index in [7, -8, 10**30]:
        with pytest.raises(IndexError):
            moves[index]


def test_a_move_tells_its_squares():
    move = Game("tammi", "W:Wb6:Bc7,g5").parse_move("b6xh4")
    assert (str(move), move.from_square, move.to_square, move.crowns) == ("b6xd8xh4", "b6", "h4", True)
    assert sorted(move.captures) == ["c7", "g5"]
    assert Game("international").parse_move("32-28").to_square == "28"
    assert Game("myllari").parse_move("d2").from_square is None


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    game = after("tammi", "c3-d4 f6-e5")
    for move in ["a3-b4", Game().parse_move("a3-b4")]:
        with pytest.raises(IllegalMoveError, match=r"^a3-b4 is illegal: a capture is compulsory \(d4xf6\)$") as error:
            game.push(move)
        assert error.value.rule == "capture-compulsory"
    assert len(game.move_stack) == 2


def test_a_draw_ends_the_game_until_a_move_is_taken_back():
    game = after("tammi", "a1-b2 h2-g1 b2-a1 g1-h2 " * 2, "W:WKa1:BKh2")
    assert (game.outcome(), len(game.legal_moves)) == (Outcome(None, "repetition"), 0)
    with pytest.raises(IllegalMoveError, match="over"):
        game.push("a1-b2")
    assert str(game.pop()) == "g1-h2"
    assert game.outcome() is None


def test_players_resign_and_agree():
    game, other = Game(), Game()
    game.resign("white")
    other.agree_draw()
    assert (game.outcome(), other.outcome()) == (Outcome("black", "resignation"), Outcome(None, "agreement"))
    with pytest.raises(ValueError, match="already over"):
        game.agree_draw()


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_played_apart(duplicate):
    game = after("myllari", "d2")
    other = duplicate(game)
    assert other == game
    other.push("d6")
    assert (game.fen(), other.fen()) == ("B:Wd2:B:H8,9", "W:Wd2:Bd6:H8,8")
    assert (game.turn, game.in_hand("black"), game.key() == other.key()) == ("black", 9, False)


def test_a_board_shows_itself():
    game = Game("tammi", "W:WKa1:Bh8")
    assert game.piece_map() == {"a1": Piece("white", True), "h8": Piece("black", False)}
    assert str(game).splitlines()[::7] == ["  .   .   .   b", "W   .   .   ."]
    assert eval(repr(game)) == game
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert game.svg(flipped=True) != game.svg()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Game("chess"), ValueError, "unknown variant; choose one of tammi, "),
        (lambda: Game("tammi,men=3"), ValueError, "no switch men; choose one of first, "),
        (lambda: Game("tammi", "W:Wa2:Bh8"), ValueError, "a2 is a light square"),
        (lambda: Game("tammi", ""), ValueError, "bad position"),
        (lambda: Game().push("x" * 10_000), ValueError, "^x{64}… is not a move"),
        (lambda: Game().push("\ud800"), ValueError, "surrogate"),
        (lambda: Game().push(None), TypeError, "a Move or its text"),
        (lambda: Game().push(Game("morris").legal_moves[0]), IllegalMoveError, "is illegal"),
        (lambda: Game().pop(), IndexError, "no move"),
        (lambda: Game().resign("red"), ValueError, "white or black"),
        (lambda: Game().__setstate__("{}"), ValueError, "missing field"),
    ],
)
def test_bad_input_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_game_can_play_on_past_a_draw():
    game = Game("tammi", "W:WKc1:BKh8", play_on=True)
    for move in ["c1-a3", "h8-g7", "a3-c1", "g7-h8"] * 3:
        game.push(game.legal_moves[list(map(str, game.legal_moves)).index(move)])
    assert not game.is_game_over()
    game.play_on = False
    assert (game.is_game_over(), game.outcome().reason) == (True, "repetition")
