"""Trains a small policy by self-play, with NumPy alone, and tries it against random play.

python self_play.py [VARIANT] [--updates N]
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from lautapelit import Environment

GAMES, STEPS, HIDDEN, PLY_LIMIT = 256, 32, 64, 200
DISCOUNT, TRACE, RATE, CURIOSITY = 0.99, 0.9, 0.003, 0.01

Floats = NDArray[np.float32]
rng = np.random.default_rng(0)


class Network:
    """One hidden layer. Its outputs are a logit for each action, and then the position's value."""

    def __init__(self, inputs: int, actions: int) -> None:
        shapes = [(inputs, HIDDEN), (HIDDEN, actions + 1)]
        self.weights = [0.05 * rng.standard_normal(shape, np.float32) for shape in shapes]
        self.squares = [np.ones_like(weights) for weights in self.weights]

    def forward(self, planes: Floats, masks: NDArray[np.bool_]) -> tuple[Floats, Floats, Floats]:
        """The hidden layer, the chance of each action, and the value for the side that acts."""
        hidden = np.maximum(planes.reshape(len(planes), -1) @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        logits = np.where(masks, outputs[:, :-1], -50)
        odds = np.exp(logits - logits.max(1, keepdims=True)) * masks + 1e-20
        return hidden, odds / odds.sum(1, keepdims=True), outputs[:, -1]

    def learn(self, planes: Floats, masks: NDArray[np.bool_], actions: NDArray[np.intp], gains: Floats) -> None:
        """A step of actor-critic: `gains` is by how much each action did better than the value foretold."""
        hidden, chances, _ = self.forward(planes, masks)
        taken = np.eye(masks.shape[1], dtype=np.float32)[actions]
        surprise = -np.log(chances)
        spread = chances * (surprise - (chances * surprise).sum(1, keepdims=True))
        pull = np.column_stack([gains[:, None] * (taken - chances) + CURIOSITY * spread, 0.2 * gains])
        inputs = planes.reshape(len(planes), -1)
        slopes = [inputs.T @ ((pull @ self.weights[1].T) * (hidden > 0)), hidden.T @ pull]
        for weights, squares, slope in zip(self.weights, self.squares, slopes, strict=True):
            squares += 0.1 * (slope * slope - squares)
            weights += RATE * slope / (np.sqrt(squares) + 1e-3)


def sample(odds: Floats | float, masks: NDArray[np.bool_]) -> NDArray[np.intp]:
    return np.asarray(np.where(masks, odds / rng.exponential(size=masks.shape), -1).argmax(1))


def train(network: Network, env: Environment) -> None:
    """Plays both sides of every game for some steps, and learns from them."""
    planes = np.empty((STEPS, GAMES, *env.observation_shape), np.float32)
    masks = np.empty((STEPS, GAMES, env.action_count), np.bool_)
    actions = np.empty((STEPS, GAMES), np.intp)
    values, rewards, carries = np.empty((3, STEPS, GAMES), np.float32)
    for step in range(STEPS):
        _, chances, values[step] = network.forward(env.planes(planes[step]), env.masks(masks[step]))
        actions[step], actors = sample(chances, masks[step]), env.turns()
        rewards[step], terminated, truncated = env.step(actions[step])
        # What is good for the next side to act is bad for this one, unless they are the same.
        carries[step] = np.where(env.turns() == actors, DISCOUNT, -DISCOUNT) * ~(terminated | truncated)

    gains, later_value = np.zeros((STEPS + 1, GAMES), np.float32), network.forward(env.planes(), env.masks())[2]
    for step in reversed(range(STEPS)):
        gains[step] = rewards[step] + carries[step] * (later_value + TRACE * gains[step + 1]) - values[step]
        later_value = values[step]
    network.learn(planes.reshape(STEPS * GAMES, -1), np.concatenate(masks), actions.ravel(), gains[:-1].ravel())


def against_random(network: Network, variant: str, games: int = 1000) -> str:
    """The network has White in half of the games."""
    env = Environment(variant, games, mover_view=True, skip_forced=True, auto_reset=False, ply_limit=PLY_LIMIT)
    sides, results = np.arange(games) % 2, np.zeros(games)
    while (masks := env.masks()).any():
        ours = env.turns() == sides
        best = network.forward(env.planes(), masks)[1].argmax(1)
        rewards, _, _ = env.step(np.where(ours, best, sample(1.0, masks)))
        results += np.where(ours, rewards, -rewards)
    return f"wins {np.mean(results > 0):.1%} and loses {np.mean(results < 0):.1%} against random play"


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a small policy by self-play.")
    parser.add_argument("variant", nargs="?", default="tammi")
    parser.add_argument("--updates", type=int, default=600)
    args = parser.parse_args()

    env = Environment(args.variant, GAMES, mover_view=True, skip_forced=True, ply_limit=PLY_LIMIT)
    network = Network(int(np.prod(env.observation_shape)), env.action_count)
    for update in range(args.updates):
        if update % 100 == 0:
            print(f"After {update} updates it {against_random(network, args.variant)}.", flush=True)
        train(network, env)
    print(f"After {args.updates} updates it {against_random(network, args.variant)}.")


if __name__ == "__main__":
    main()
