"""Times the package beside those of its peers that are installed: dame-rs, py-draughts and open_spiel.

The loops of a table take turns, and each counts its best round.
"""

import random
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

import lautapelit

ROUNDS, SECONDS, BATCH, STEPS = 7, 0.3, 1024, 400
TREES, SIMULATIONS = 256, 400

# Plays for a moment, and returns its number of steps.
Loop = Callable[[], int]


def pushes(new_game: Callable[[], Any], longest: int = 80) -> Loop:
    def play() -> int:
        game = new_game()
        for ply in range(longest):
            moves = game.legal_moves
            if not moves:
                return ply
            game.push(random.choice(moves))
        return longest

    return play


def batched(variant: str, dtype: type[np.float32 | np.uint8], replay: bool) -> Loop:
    env = lautapelit.Environment(variant, BATCH)
    planes: Any = np.empty((BATCH, *env.observation_shape), dtype)
    masks = env.masks()
    noise = np.random.default_rng(0).integers(1, 256, (STEPS, *masks.shape), np.uint8)

    def play(recorded: list[Any] | None) -> list[Any]:
        env.reset()
        history = []
        for step in range(STEPS):
            env.planes(planes)
            env.masks(masks)
            history.append(recorded[step] if recorded else (masks.view(np.uint8) * noise[step]).argmax(1))
            env.step(history[-1])
        return history

    recorded = play(None) if replay else None
    return lambda: BATCH * len(play(recorded))


def open_spiel(name: str, replay: bool) -> Loop:
    game = import_module("pyspiel").load_game(name)

    def play(recorded: list[int] | None) -> Any:
        state, actions = game.new_initial_state(), iter(recorded or [])
        while not state.is_terminal():
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(next(actions) if recorded else random.choice(state.legal_actions()))
        return state.history()

    games = [play(None) if replay else None for _ in range(20)]
    return lambda: sum(len(play(recorded)) for recorded in games)


def tree_search(variant: str, playouts: bool) -> Loop:
    env, search = lautapelit.Environment(variant, TREES), lautapelit.TreeSearch(seed=0)
    priors, values = np.ones((TREES, env.action_count), np.float32), np.zeros(TREES, np.float32)

    def play() -> int:
        search.clear()
        search.run(
            env, SIMULATIONS, None if playouts else lambda planes, _: (priors[: len(planes)], values[: len(planes)])
        )
        return TREES * SIMULATIONS

    return play


def open_spiel_search(name: str, kind: str) -> Loop:
    """The C++ bot takes only an evaluator in C++, so it is timed with its random playouts."""
    pyspiel, mcts = import_module("pyspiel"), import_module("open_spiel.python.algorithms.mcts")
    game = pyspiel.load_game(name)

    class Free:
        def evaluate(self, _state: Any) -> list[float]:
            return [0.0, 0.0]

        def prior(self, state: Any) -> list[tuple[int, float]]:
            actions = state.legal_actions()
            return [(action, 1 / len(actions)) for action in actions]

    if kind == "Python":
        bot = mcts.MCTSBot(game, 1.5, SIMULATIONS, Free(), solve=False, child_selection_fn=mcts.SearchNode.puct_value)
    else:
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 1.5, SIMULATIONS, 1000, False, 0, False)

    def play() -> int:
        bot.step(game.new_initial_state())
        return SIMULATIONS

    return play


def rate(loop: Loop) -> float:
    steps, start = 0, time.perf_counter()
    while (seconds := time.perf_counter() - start) < SECONDS:
        steps += loop()
    return steps / seconds


def compare(title: str, loops: dict[str, Loop], peer: str) -> None:
    rounds = [{name: rate(loop) for name, loop in loops.items()} for _ in range(ROUNDS)]
    best = {name: max(rates[name] for rates in rounds) for name in loops}
    print(title)
    for name, steps in best.items():
        ratio = f"{steps / best[peer]:8.2f} times {peer}" if peer in best else ""
        print(f"  {name:22}{steps:12,.0f} a second{ratio}")


def main() -> None:
    loops = {"lautapelit": pushes(lambda: lautapelit.Game("international"))}
    if find_spec("dame"):
        loops["dame-rs"] = pushes(import_module("dame").Board)
    if find_spec("draughts"):
        loops["py-draughts"] = pushes(import_module("draughts").Board)
    compare("push(random.choice(legal_moves)), international", loops, "dame-rs")

    for variant, theirs in [("english", "checkers"), ("morris", "nine_mens_morris")]:
        for replay, actions in [(True, "replayed"), (False, "chosen at random")]:
            loops = {f"lautapelit, {cell.__name__}": batched(variant, cell, replay) for cell in (np.float32, np.uint8)}
            if find_spec("pyspiel"):
                loops["OpenSpiel"] = open_spiel(theirs, replay)
            compare(f"Steps with planes and masks, {variant}, actions {actions}", loops, "OpenSpiel")
        for playouts, evaluator, kind in [(False, "a free evaluator", "Python"), (True, "random playouts", "C++")]:
            loops = {"lautapelit": tree_search(variant, playouts)}
            if find_spec("pyspiel"):
                loops[f"OpenSpiel, {kind}"] = open_spiel_search(theirs, kind)
            compare(f"Simulations, {variant}, with {evaluator}", loops, f"OpenSpiel, {kind}")


if __name__ == "__main__":
    main()
