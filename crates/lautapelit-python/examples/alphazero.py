"""Trains a small network by self-play and tree search, with NumPy alone, and tries it against the levels.

python alphazero.py [VARIANT] [--minutes M]
"""

import argparse
import time
from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lautapelit import Environment, Opponent, TreeSearch

GAMES, SIMULATIONS, PLY_LIMIT, HIDDEN = 256, 48, 200, 128
STEPS_KEPT, UPDATES_A_STEP, RATE = 400, 4, 0.001

Floats = NDArray[np.float32]
Masks = NDArray[np.bool_]
rng = np.random.default_rng(0)


class Network:
    """Two hidden layers. Its outputs are a logit for each action, and then the value for the side that acts."""

    def __init__(self, inputs: int, actions: int) -> None:
        shapes = [(inputs, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, actions + 1)]
        self.weights = [0.07 * rng.standard_normal(shape, np.float32) for shape in shapes]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.full_like(weights, 1e-3) for weights in self.weights]
        self.layers: list[Floats] = []

    def __call__(self, planes: Floats, masks: Masks) -> tuple[Floats, Floats]:
        self.layers = [planes.reshape(len(planes), -1)]
        for weights in self.weights[:-1]:
            self.layers.append(np.maximum(self.layers[-1] @ weights, 0))
        outputs = self.layers[-1] @ self.weights[-1]
        logits = np.where(masks, outputs[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), np.tanh(outputs[:, -1])

    def learn(self, planes: Floats, masks: Masks, policies: Floats, values: Floats) -> None:
        """A step of Adam, toward the search's policies and values."""
        own_policies, own_values = self(planes, masks)
        errors = np.column_stack([own_policies - policies, 2 * (own_values - values)]) / len(planes)
        for layer in reversed(range(len(self.weights))):
            slope = self.layers[layer].T @ errors + 1e-4 * self.weights[layer]
            if layer:
                errors = (errors @ self.weights[layer].T) * (self.layers[layer] > 0)
            self.means[layer] += 0.1 * (slope - self.means[layer])
            self.squares[layer] += 0.01 * (slope * slope - self.squares[layer])
            self.weights[layer] -= RATE * self.means[layer] / (np.sqrt(self.squares[layer]) + 1e-7)


def self_play(network: Network, env: Environment, steps: int = 20) -> Iterator[tuple[Floats, Masks, Floats, Floats]]:
    """Gives each step's examples. A value blends those that the search found later, up to the game's result."""
    search = TreeSearch(noise=0.25, seed=0)
    while True:
        history = []
        for _ in range(steps):
            planes, masks, actors = env.planes(), env.masks(), env.turns()
            visits = search.run(env, SIMULATIONS, network, temperature=0.7)
            rewards, terminated, truncated = env.step(visits.actions)
            # A move takes several actions, so the next side to act may be the same.
            carries = np.where(env.turns() == actors, 1, -1) * ~(terminated | truncated)
            history.append((planes, masks, visits, rewards, carries))
        later = search.run(env, SIMULATIONS, network).values
        for planes, masks, visits, rewards, carries in reversed(history):
            later = (0.2 * visits.values + 0.8 * (rewards + carries * later)).astype(np.float32)
            yield planes, masks, visits.policy, later


def train(network: Network, env: Environment, seconds: float) -> None:
    kept: deque[tuple[Floats, Masks, Floats, Floats]] = deque(maxlen=STEPS_KEPT)
    examples, end = self_play(network, env), time.process_time() + seconds
    while time.process_time() < end:
        kept.append(next(examples))
        for _ in range(UPDATES_A_STEP):
            network.learn(*kept[rng.integers(len(kept))])


def score(network: Network, variant: str, level: str, games: int, simulations: int) -> float:
    """The share of the points that the network takes, with White in half of the games."""
    env = Environment(variant, games, mover_view=True, skip_forced=True, auto_reset=False, ply_limit=PLY_LIMIT)
    search, opponent, sides = TreeSearch(noise=0.05, seed=1), Opponent(level, seed=1), np.arange(games) % 2
    results = np.zeros(games)
    while True:
        rewards, terminated, truncated = opponent.reply(env, sides)
        results += rewards
        if (terminated | truncated).all():
            return float(results.mean() + 1) / 2
        results += env.step(search.run(env, simulations, network).actions)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a small network by self-play and tree search.")
    parser.add_argument("variant", nargs="?", default="tammi")
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--games", type=int, default=100, help="against each level")
    parser.add_argument("--simulations", type=int, default=200, help="for an action in those games")
    parser.add_argument("--levels", nargs="+", default=["random", "beginner", "easy", "medium", "hard"])
    args = parser.parse_args()

    env = Environment(args.variant, GAMES, mover_view=True, skip_forced=True, ply_limit=PLY_LIMIT)
    network = Network(int(np.prod(env.observation_shape)), env.action_count)
    for when, seconds in ("Before", 0), ("After", 60 * args.minutes):
        train(network, env, seconds)
        for level in args.levels:
            points = score(network, args.variant, level, args.games, args.simulations)
            print(f"{when} training it scores {points:.1%} against {level}.", flush=True)


if __name__ == "__main__":
    main()
