"""Many games against an opponent, as a Gymnasium `VectorEnv`. It needs the extra: `lautapelit[gymnasium]`."""

from typing import Any

import numpy as np
from gymnasium import spaces, vector
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._native import Environment, Game, Opponent
from ._values import Color

__all__ = ["VectorEnv"]

_Planes = NDArray[np.uint8]
_Flags = NDArray[np.bool_]


class VectorEnv(vector.VectorEnv[_Planes, ArrayLike, NDArray[Any]]):
    """The agent plays `side`, or else a random side in each game, against one of `LEVELS` or `"random"`.

    It sees the board from its own side. The masks are in `info["action_mask"]`, and `action_masks()` gives them too.
    """

    def __init__(
        self,
        start: Game | str = "tammi",
        num_envs: int = 1,
        *,
        opponent: str = "easy",
        side: Color | None = None,
        ply_limit: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if side not in (None, "white", "black"):
            raise ValueError(f"side must be 'white', 'black' or None, not {side!r}")
        self.num_envs, self._level, self._side = num_envs, opponent, side
        self.metadata = {"autoreset_mode": AutoresetMode(autoreset_mode)}
        self._games = Environment(start, num_envs, mover_view=True, auto_reset=False, ply_limit=ply_limit)
        self._start, self._opponent = self._games[0], Opponent(opponent)
        self._sides: NDArray[np.int64] | None = None
        self._done = np.zeros(num_envs, np.bool_)
        self.single_action_space = spaces.Discrete(self._games.action_count)
        self.single_observation_space = spaces.Box(0, np.iinfo(np.uint8).max, self._games.observation_shape, np.uint8)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def action_masks(self) -> _Flags:
        """Which actions each game allows."""
        return self._games.masks()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Planes, dict[str, Any]]:
        """Starts every game again, or those of `options["reset_mask"]`."""
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")
        super().reset(seed=seed)
        if seed is not None or self._sides is None:
            self._opponent = Opponent(self._level, seed=int(self.np_random.integers(2**63)))
        self._restart(chosen | (self._sides is None))
        return self._observe(), self._info()

    def step(self, actions: ArrayLike) -> tuple[_Planes, NDArray[np.float32], _Flags, _Flags, dict[str, Any]]:
        """Takes an action in each game, and lets the opponent answer each whole move. An illegal one moves no game."""
        mode, was_done = self.metadata["autoreset_mode"], self._done.copy()
        if self._sides is None or (mode == AutoresetMode.DISABLED and was_done.any()):
            raise RuntimeError("call reset before a game's first step")
        if (np.equal(actions, -1) & ~was_done).any():
            raise ValueError("-1 is not an action of an unfinished game")
        rewards, _, _ = self._games.step(actions)
        later, terminated, truncated = self._opponent.reply(self._games, 1 - self._sides)
        rewards += later
        terminated[was_done] = truncated[was_done] = False
        self._done = done = terminated | truncated
        final = {}
        if mode == AutoresetMode.SAME_STEP and done.any():
            observations, planes = np.full(self.num_envs, None), self._observe()
            for game in np.flatnonzero(done):
                observations[game] = planes[game]
            final = {"final_obs": observations, "_final_obs": done, "final_info": self._info(done), "_final_info": done}
        self._restart(done if mode == AutoresetMode.SAME_STEP else was_done)
        return self._observe(), rewards, terminated, truncated, self._info() | final

    def _restart(self, chosen: _Flags) -> None:
        if count := int(chosen.sum()):
            self._games[chosen] = self._start[np.zeros(count, np.intp)]
            sides = np.zeros(self.num_envs, np.int64) if self._sides is None else self._sides
            sides[chosen] = self.np_random.integers(2, size=count) if self._side is None else self._side == "black"
            self._sides, self._done = sides, self._done & ~chosen
            self._opponent.reply(self._games, 1 - sides)

    def _observe(self) -> _Planes:
        planes = np.empty((self.num_envs, *self._games.observation_shape), np.uint8)
        return self._games.planes(planes, sides=self._sides)

    def _info(self, games: _Flags | None = None) -> dict[str, Any]:
        games = np.ones(self.num_envs, np.bool_) if games is None else games
        return {"action_mask": self.action_masks().view(np.int8), "_action_mask": games}

    def __getstate__(self) -> dict[str, Any]:
        return {
            "options": {"opponent": self._level, "side": self._side},
            "autoreset_mode": self.metadata["autoreset_mode"].value,
            "start": self._start,
            "games": self._games,
            "sides": None if self._sides is None else self._sides.tolist(),
            "done": self._done.tolist(),
            "random": self.np_random.bit_generator.state,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        """The games go on, against an opponent with a new seed."""
        start, games = state["start"], state["games"]
        VectorEnv.__init__(self, start.variant, len(games), autoreset_mode=state["autoreset_mode"], **state["options"])
        self._start, self._games, self._done = start, games, np.array(state["done"])
        self._sides = None if state["sides"] is None else np.array(state["sides"])
        self.np_random.bit_generator.state = state["random"]
        self._opponent = Opponent(self._level, seed=int(self.np_random.integers(2**63)))
