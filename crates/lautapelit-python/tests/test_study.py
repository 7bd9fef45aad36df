import io

import pytest

from lautapelit import Game, Record, explore, puzzles, read_pdn, review

BLAME = '[GameType "20"] 1. 32-28 18-23 2. 37-32 {Oops.} 23-29 3. 34x23 17-22 4. 28x17 19x26 *'
CLUB = """[White "Aino Mäkelä"] [Black "Eino"] [Date "2024.01.02"] [GameType "25"] 1. c3-d4 b6-a5 2. g3-h4 h6-g5 1-0

[White "Eino"] [Black "MAKELA, A."] [Date "2025.01.02"] [GameType "25"] 1. g3-h4 b6-a5 2. c3-d4 f6-e5 1-0
"""


def test_a_review_marks_the_blunder_and_can_be_made_again():
    found = review(Record(BLAME), depth=4)
    [mark] = [mark for mark in found.marks if mark.mark == "??"]
    assert (mark.ply, mark.move, mark.refutation[0]) == (3, "37-32", "23-29")
    assert "combination" in mark.why
    assert (found.white.blunders, len(found.scores)) == (1, 8)
    assert review(found.record, depth=4).record.pdn() == found.record.pdn()
    assert "Oops." in found.record.pdn()


def test_a_game_is_reviewed_in_finnish():
    assert review(Game("myllari"), language="fi").white.text == "ei virheitä"
    with pytest.raises(ValueError, match="en or fi"):
        review(Game(), language="sv")


def test_a_puzzle_has_its_solution():
    [puzzle, *_] = puzzles(Record('[GameType "21"] [FEN "W:W31,27,19:B17,12,5"] 1. 27-23 *'), depth=8)
    assert (puzzle.result, puzzle.tags["Problem"]) == ("white", "win")
    assert len(puzzle.game().move_stack) % 2 == 1


def test_the_explorer_finds_transpositions_and_players():
    records, game = list(read_pdn(io.StringIO(CLUB))), Game("russian")
    for move in ["c3-d4", "b6-a5", "g3-h4"]:
        game.push(move)
    found = explore(records, game)
    assert (found.games, found.white, found.matches) == (2, 2, ((0, 3), (1, 3)))
    assert [move.move for move in found.moves] == ["h6-g5", "f6-e5"]
    assert explore(records, player="makela", result="loss").matches == ((1, 0),)
    assert explore(records, year=2024).matches == ((0, 0),)
    assert [record.matches("eino mäkelä 2025") for record in records] == [False, True]
    with pytest.raises(ValueError, match="name the player"):
        explore(records, result="win")
