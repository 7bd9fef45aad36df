import io
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import lautapelit
from lautapelit import Environment, Game, Opponent, TreeSearch, pdn_batches, table_batches
from lautapelit.gymnasium import VectorEnv

GAMES = '[GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 2-0\n[GameType "20"] 1. 31-27 *\n'


def even(planes, masks):
    return masks, np.zeros(len(planes))


def random_actions(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(1)


def test_a_search_follows_its_priors_and_returns_a_policy():
    env = Environment("myllari", 3)
    visits = TreeSearch().run(env, 50, lambda planes, masks: (masks * np.arange(24) ** 9.0, np.zeros((len(planes), 1))))
    assert (visits.actions.tolist(), visits.counts.sum(1).tolist()) == ([23] * 3, [50] * 3)
    assert np.allclose(visits.policy * 50, visits.counts)


def interrupted(planes, masks):
    if planes.any():
        raise KeyboardInterrupt
    return even(planes, masks)


@pytest.mark.parametrize(
    ("evaluate", "error", "words"),
    [
        (interrupted, KeyboardInterrupt, None),
        (lambda _, masks: (masks[:, 1:], [0, 0]), ValueError, r"priors must have the shape \(2, 32\), not \(2, 31\)"),
        (lambda _, masks: (masks, [0]), ValueError, r"values must have the shape \(2,\)"),
        (lambda _, masks: (masks - 2.0, [0, 0]), ValueError, "a prior must be a probability, not -1"),
        (lambda _, masks: (masks, [0, np.nan]), ValueError, "a value must be from -1 to 1, not NaN"),
        (lambda *_: None, TypeError, "a pair"),
        (7, TypeError, "a function"),
    ],
)
def test_a_failed_search_leaves_no_trace(evaluate, error, words):
    env, search = Environment("tammi", 2), TreeSearch(noise=0.5, seed=1)
    with pytest.raises(error, match=words):
        search.run(env, 20, evaluate)
    assert (search.run(env, 20, even).counts == TreeSearch(noise=0.5, seed=1).run(env, 20, even).counts).all()


def test_a_search_that_cannot_fit_is_refused():
    with pytest.raises(MemoryError, match="MiB"):
        TreeSearch().run(Environment("tammi", 1000), 10**9)


@pytest.mark.parametrize("auto_reset", [True, False])
def test_a_reply_counts_as_one_step(auto_reset):
    env, sides = Environment("tammi", 16, auto_reset=auto_reset, ply_limit=60), np.arange(16) % 2
    opponent, rng, rewards, wins = Opponent("random", seed=1), np.random.default_rng(1), 0, 0
    for _ in range(200):
        for is_reply in True, False:
            gained, terminated, truncated = (
                opponent.reply(env, sides) if is_reply else env.step(random_actions(env.masks(), rng))
            )
            ended, last = np.flatnonzero(terminated | truncated), env.finished()
            assert [last.outcome(row) for row in range(len(last))] == [env.outcome(game) for game in ended]
            assert not is_reply or (env.turns() != sides)[env.masks().any(1)].all()
            points = [{"white": 2 * sides[game] - 1, "black": 1 - 2 * sides[game]} for game in ended]
            winners = [env.outcome(game) and env.outcome(game).winner for game in ended]
            rewards += gained.sum()
            wins = wins * auto_reset + sum(own.get(winner, 0) for own, winner in zip(points, winners, strict=True))
            assert rewards == wins
    assert auto_reset or terminated.sum() > 8


def test_records_become_batches():
    first, last = pdn_batches(io.StringIO(GAMES), 5)
    assert [*first.results, *last.results] == [1, 1, -1, -1, 1, 1, -1, -1]
    assert [first.games.squares[action] for action in first.actions] == ["32", "28", "19", "23", "28"]
    assert (first.planes[0] == Environment("international", 1).planes()[0]).all()
    (batch,) = pdn_batches([io.StringIO(GAMES)], keep_unfinished=True, symmetries=True, seed=1)
    assert np.isnan(batch.results).sum() == 2
    assert batch.masks[np.arange(10), batch.actions].all()
    (chosen,) = pdn_batches(record for record in lautapelit.read_pdn(io.StringIO(GAMES)) if record.result)
    assert chosen.actions.tolist() == [*first.actions, *last.actions]
    with pytest.raises(ValueError, match="one variant"):
        list(pdn_batches(io.StringIO(GAMES + '[GameType "25"] 1. c3-d4 1-0')))


def test_tables_become_batches(tmp_path):
    tables = lautapelit.Tables(tmp_path)
    with pytest.raises(lautapelit.MissingTableError):
        table_batches(tables, "english")
    pickle.loads(pickle.dumps(tables)).solve("english", 3)
    with pytest.raises(lautapelit.MissingTableError):
        table_batches(tables, "english", pieces=4)
    batch, again = (next(table_batches(tables, "english", 200, symmetries=True, seed=1)) for _ in range(2))
    assert (batch.planes == again.planes).all()
    assert set(batch.games.turns()) == {0, 1}
    for index, (value, plies, best) in enumerate(zip(batch.values, batch.plies, batch.best, strict=True)):
        game = Game("english", batch.games.fen(index))
        exact = tables.probe(game)
        assert (["draw", "win", "loss"][int(value)], plies) == (exact.verdict, exact.plies or -1)
        keeping = {move.from_square for move, own in tables.moves(game) if own.verdict == exact.verdict}
        assert {batch.games.squares[action] for action in np.flatnonzero(best)} == keeping


@pytest.mark.parametrize("mode", AutoresetMode)
def test_gymnasium_resets_by_its_rules(mode):
    env, rng, ended = VectorEnv("tammi", 4, opponent="medium", autoreset_mode=mode), np.random.default_rng(1), []
    with pytest.raises(RuntimeError, match="reset"):
        env.step([0] * 4)
    planes, info = env.reset(seed=1)
    done = np.zeros(4, bool)
    for _ in range(150):
        assert planes in env.observation_space
        was_done = done
        planes, rewards, terminated, truncated, info = env.step(random_actions(info["action_mask"], rng))
        done = terminated | truncated
        ended += rewards[done].tolist()
        assert not rewards[~done].any()
        new = done if mode == AutoresetMode.SAME_STEP else was_done & (mode == AutoresetMode.NEXT_STEP)
        assert (planes[new, 0].sum((1, 2)) == 12).all()
        if mode == AutoresetMode.SAME_STEP and done.any():
            assert all(last[:2].sum() < last[2:4].sum() for last in info["final_obs"][done])
        if mode == AutoresetMode.DISABLED and done.any():
            kept, (planes, info) = planes, env.reset(options={"reset_mask": done})
            assert (kept[~done] == planes[~done]).all()
    assert len(ended) > 5
    assert set(ended) == {-1}


def test_gymnasium_is_seeded_wrapped_and_pickled():
    def play(env):
        rng, (_, info) = np.random.default_rng(1), env.reset(seed=3)
        for _ in range(30):
            planes, *_, info = env.step(random_actions(info["action_mask"], rng))
        return planes.tolist()

    env = VectorEnv("myllari", 3, opponent="random", side="black")
    assert play(env) == play(RecordEpisodeStatistics(env))
    copy = pickle.loads(pickle.dumps(env))
    assert (copy.action_masks() == env.action_masks()).all()
    assert play(copy) == play(env)


def test_the_example_runs():
    example = Path(__file__).parents[1] / "examples" / "alphazero.py"
    options = ["--minutes", "0.01", "--games", "20", "--levels", "random"]
    printed = subprocess.check_output([sys.executable, example, *options], text=True)
    _, after = map(float, re.findall(r"scores ([\d.]+)%", printed))
    assert after > 60
