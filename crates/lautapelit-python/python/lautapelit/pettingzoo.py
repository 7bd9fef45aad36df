"""One game as a PettingZoo environment. It needs the extra: `pip install "lautapelit[pettingzoo]"`."""

from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._native import Environment, Game

__all__ = ["env"]

_Observation = dict[str, NDArray[Any]]


def env(
    variant: str = "tammi",
    *,
    ply_limit: int | None = None,
    render_mode: Literal["ansi", "human"] | None = None,
) -> AECEnv[str, _Observation, int | None]:
    """A game between `player_0`, who moves first, and `player_1`.

    An action touches one square, so an agent may act several times in a row. Each agent sees the board from its
    own side, turned as if it were White.
    """
    return OrderEnforcingWrapper(_BoardGame(variant, ply_limit, render_mode))


class _BoardGame(AECEnv[str, _Observation, int | None]):
    metadata = {"name": "lautapelit_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, variant: str, ply_limit: int | None, render_mode: str | None) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._game = Environment(variant, 1, mover_view=True, auto_reset=False, ply_limit=ply_limit)
        self._first_side = int(self._game.turns()[0])
        self._make_spaces()

    def _make_spaces(self) -> None:
        self.action_spaces = {agent: self._new_action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def _new_action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self._game.action_count)

    def _new_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, np.iinfo(np.uint8).max, self._game.observation_shape, np.uint8),
            action_mask=spaces.Box(0, 1, (self._game.action_count,), np.int8),
        )

    def _mover(self) -> str:
        return self.possible_agents[int(self._game.turns()[0]) ^ self._first_side]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._game.reset()
        self.agents = list(self.possible_agents)
        self.agent_selection = self._mover()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> _Observation:
        side = self.possible_agents.index(agent) ^ self._first_side
        planes = self._game.planes(np.empty((1, *self._game.observation_shape), np.uint8), sides=[side])[0]
        mask = self._game.masks()[0] & (agent == self._mover())
        return {"observation": planes, "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        actor = self.agent_selection
        if self.terminations[actor] or self.truncations[actor]:
            self._was_dead_step(action)
            return
        if action is None or action == -1:
            raise ValueError(f"{actor} must act, since the game goes on")
        rewards, terminated, truncated = self._game.step([action])
        reward = rewards.item()
        self.rewards = {agent: reward if agent == actor else 0.0 - reward for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, terminated.item())
        self.truncations = dict.fromkeys(self.agents, truncated.item())
        self._accumulate_rewards()
        self.agent_selection = self._mover()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        board = str(Game(self._game.variant, self._game.fen(0)))
        if self.render_mode == "human":
            print(board, end="\n\n")
        return board if self.render_mode == "ansi" else None

    def __getstate__(self) -> dict[str, Any]:
        """The spaces are left out, so that a pickle holds nothing of Gymnasium's or NumPy's."""
        return {name: value for name, value in vars(self).items() if not name.endswith("_spaces")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_spaces()

    def close(self) -> None:
        pass
