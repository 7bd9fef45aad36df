"""`golden` has pickles that releases have written. Add lines to its files, and change none."""

import base64
import pickle
from pathlib import Path

import pytest

from lautapelit import Analysis, Environment, Game, IllegalMoveError, Outcome, PdnError, Piece, Record, TableValue
from lautapelit.gymnasium import VectorEnv
from lautapelit.pettingzoo import env as pettingzoo_env

GOLDEN = Path(__file__).parent / "golden" / "pickles.txt"


def values():
    record = Record('[White "Äinö"] [GameType "20"] 1. 32-28 {Sound.} (1. 31-27) 19-23 0-2')
    morris = Game("myllari,flying=yes", "W:Wa7,d7:Bb6,d6:H7,7")
    mill = morris.parse_move("g7xb6")
    morris.push(mill)
    env, zoo = Environment(Game("english,repetition=2", "W:WK29:BK4"), 1), pettingzoo_env("myllari")
    for square in ["29", "25", "4", "8", "25", "29", "8"]:
        env.step([env.squares.index(square)])
    zoo.reset()
    zoo.step(3)
    gym = VectorEnv("myllari", 2, side="white")
    gym.reset(seed=1)
    return {
        "environment": env,
        "pettingzoo": zoo,
        "gymnasium": gym,
        "resigned-game": record.game(),
        "morris-game": morris,
        "move": mill,
        "record": record,
        "outcome": Outcome("white", "blocked"),
        "piece": Piece("black", True),
        "analysis": Analysis(mill, 120, None, 1, 9, [mill]),
        "table-value": TableValue("win", 25),
        "illegal-move": IllegalMoveError("no", "occupied"),
        "pdn-error": PdnError("no", 1, 2, 3),
    }


def content(value):
    if isinstance(value, Environment):
        going_on = value[:]
        return value.planes().tolist(), going_on.step([value.squares.index("4")])[1].tolist()
    if isinstance(value, VectorEnv):
        return value.action_masks().tolist(), value.metadata
    if hasattr(value, "agent_selection"):
        return value.agent_selection, value.last()[0]["observation"].tolist(), value.action_space("player_0")
    if isinstance(value, Exception):
        return type(value), str(value), vars(value)
    return value.pdn() if isinstance(value, Record) else (value, str(value))


@pytest.mark.parametrize("name", values())
def test_a_pickle_reads_back(name):
    value = values()[name]
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert content(pickle.loads(pickle.dumps(value, protocol))) == content(value)


def test_results_can_be_hashed():
    results = [values()[name] for name in ["analysis", "outcome", "piece", "table-value"] * 2]
    assert len(set(results)) == 4


def test_the_pickles_of_every_release_open():
    lines = [line.split() for line in GOLDEN.read_text().splitlines()]
    assert {name for name, _ in lines} == set(values())
    for name, stored in lines:
        assert content(pickle.loads(base64.b64decode(stored))) == content(values()[name])


def test_games_pickled_under_other_draws_keep_their_moves_and_result() -> None:
    for plies, reason, stored in map(str.split, GOLDEN.with_name("changed-draws.txt").read_text().splitlines()):
        opened = pickle.loads(base64.b64decode(stored))
        for game in opened, pickle.loads(pickle.dumps(opened)):
            outcome = game.outcome()
            assert (len(game.move_stack), str(outcome and outcome.reason)) == (int(plies), reason)
            assert game.is_game_over() == (outcome is not None)
