import copy
import pickle
from multiprocessing import get_context

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import lautapelit
from lautapelit import Environment, Game, Outcome, pettingzoo


@pytest.mark.parametrize("variant", lautapelit.VARIANTS)
def test_actions_make_the_moves_of_a_game(variant):
    env, game, rng = Environment(variant, 1, auto_reset=False), Game(variant), np.random.default_rng(1)

    def leads_there(move):
        after = game.copy()
        after.push(move)
        return after.fen() == env.fen(0)

    while not game.is_game_over():
        actor = game.turn
        assert env.turns().tolist() == [actor == "black"]
        rewards, terminated, truncated = env.step([rng.choice(np.flatnonzero(env.masks()))])
        if env.fen(0) != game.fen():
            game.push(next(filter(leads_there, game.legal_moves)))
        assert (terminated.tolist(), truncated.tolist()) == ([game.is_game_over()], [False])
    assert env.outcome(0) == game.outcome()
    assert rewards.tolist() == [{actor: 1, None: 0}.get(game.outcome().winner, -1)]


def test_planes_and_masks_are_written_in_place():
    env = Environment(Game("tammi", "W:WKa1:Bh8"), 2)
    buffer, masks = np.full((3, 2, *env.observation_shape), 9, np.uint8), np.ones((2, env.action_count), bool)
    env.planes(buffer[1])
    assert np.argwhere(buffer[1, 0]).tolist() == [[1, 0, 0], [2, 7, 7]]
    assert (buffer[::2] == 9).all()
    assert (env.planes().dtype, env.planes().tolist()) == (np.float32, buffer[1].tolist())
    assert env.masks(masks) is masks
    assert [env.squares[action] for action in np.flatnonzero(masks[1])] == ["a1"]


@pytest.mark.parametrize("actions", [[0, 1], np.array([0, 1], np.uint8), np.array([0, 9, 1])[::2]])
def test_actions_are_any_integers(actions):
    env = Environment("myllari", 2, ply_limit=1, auto_reset=False)
    assert [array.tolist() for array in env.step(actions)] == [[0, 0], [False, False], [True, True]]
    assert [env.fen(0), env.fen(-1)] == ["B:Wa1:B:H8,9", "B:Wa4:B:H8,9"]


def test_games_are_set_copied_and_reset():
    env = Environment("tammi", 2, skip_forced=True, auto_reset=False)
    before = copy.copy(env)
    env.set(1, Game("tammi", "W:Wa1:Bb2"))
    assert [env.outcome(0), env.outcome(1), before.outcome(1)] == [None, Outcome("white", "no-pieces"), None]
    env.reset()
    assert (env.outcome(1), env.fen(1), len(env)) == (None, Game().fen(), 2)


def test_games_are_taken_out_and_put_back():
    env = Environment("tammi", 3)
    env.step([1, -1, -1])
    part = env[[True, False, True]]
    part.step([env.squares.index("b4"), -1])
    assert [env.turns().tolist(), part.turns().tolist(), env.masks().sum(1).tolist()] == [[0, 0, 0], [1, 0], [1, 4, 4]]
    env[1:] = part
    env[::-1] = env
    assert [env.turns().tolist(), env.masks().sum(1).tolist()] == [[0, 1, 0], [4, 4, 1]]


def test_a_game_that_was_reset_can_be_seen_as_it_ended():
    env = Environment(Game("tammi", "W:Wa1:Bb2"), 2)
    for square in "a1", "c3":
        env.step([-1, env.squares.index(square)])
    last = env.finished()
    assert (len(last), last.fen(0), env.fen(1)) == (1, "B:Wc3:B", "W:Wa1:Bb2")
    assert [last.planes(sides=[side])[0].sum((1, 2))[:3].tolist() for side in (0, 1)] == [[1, 0, 0], [0, 0, 1]]
    env.step([-1, -1])
    assert len(env.finished()) == 0


def test_playouts_are_seeded_and_for_the_side_that_acts():
    env = Environment("tammi", 2)
    env.set(1, Game("tammi", "B:Wg7:Bh8"))
    results = env.playouts(500, seed=1)
    assert (results.shape, set(results[1])) == ((2, 500), {1})
    assert abs(results[0].mean()) < 0.15
    assert (results == env.playouts(500, seed=1)).all()
    assert (results != env.playouts(500, seed=2)).any()


def test_an_environment_goes_to_another_process():
    env = Environment("tammi", 2)
    env.step([1, -1])
    with get_context("spawn").Pool(1) as pool:
        assert (pool.apply(copy.copy, [env]).planes() == env.planes()).all()


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda env: env.step([1, 0]), ValueError, "game 1: the mask does not allow action 0"),
        (lambda env: env.step([1, -2]), ValueError, "game 1: an action must be from 0 to 31"),
        (lambda env: env.step([1]), ValueError, "holds 1 values, and these games need 2"),
        (lambda env: env.step([[1, 1]]), ValueError, "one row"),
        (lambda env: env.step([1.0, 1.0]), TypeError, "float64"),
        (lambda env: env.planes(env.planes().astype(float)), TypeError, "float32 or uint8"),
        (lambda env: env.planes(np.asfortranarray(env.planes())), ValueError, "C order"),
        (lambda env: env.masks(read_only(env.masks())), ValueError, "writeable"),
        (lambda env: env.masks(env.masks().T), ValueError, r"the shape \(2, 32\), not \(32, 2\)"),
        (lambda env: env.set(0, Game("pool")), ValueError, "pool, not tammi"),
        (lambda env: env.fen(2), IndexError, "no game 2 among 2"),
        (lambda env: env[2], IndexError, "out of bounds"),
        (lambda env: env[0.5], IndexError, "integers"),
        (lambda env: env[[[0]]], IndexError, "one row"),
        (lambda env: env.__setitem__([0, 1], env[0]), ValueError, "holds 1 values"),
        (lambda env: env.__setitem__(0, Environment("pool", 1)), ValueError, "pool, not tammi"),
        (lambda env: env.planes(sides=[0, 2]), ValueError, "each 0 or 1"),
        (lambda env: env.outcome(-3), IndexError, "no game -3"),
        (lambda _: Environment("tammi", 0), ValueError, "games must be from 1"),
    ],
)
def test_bad_input_names_its_cause_and_moves_no_game(call, error, words):
    env = Environment("tammi", 2)
    with pytest.raises(error, match=words):
        call(env)
    assert (env.planes() == Environment("tammi", 2).planes()).all()


# Its advice on dictionaries spares only PettingZoo's own board games, by name.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("variant", lautapelit.VARIANTS)
def test_pettingzoo_accepts_the_environment(variant):
    api_test(pettingzoo.env(variant), num_cycles=300)
    seed_test(lambda: pettingzoo.env(variant, ply_limit=10), num_cycles=50)


def test_pettingzoo_rewards_the_winner():
    env, totals = pettingzoo.env("myllari,men=3", render_mode="ansi"), {}
    env.reset()
    squares = iter(["a1", "b2", "a4", "b4", "a7", "b2"])
    for agent in env.agent_iter():
        _, totals[agent], terminated, _, _ = env.last()
        env.step(None if terminated else Environment("myllari", 1).squares.index(next(squares)))
    assert totals == {"player_0": 1, "player_1": -1}
    assert env.render().count("w") == 3
    copied = pickle.loads(pickle.dumps(env))
    assert [copied.observe(agent)["observation"][0].sum() for agent in sorted(totals)] == [3, 1]
