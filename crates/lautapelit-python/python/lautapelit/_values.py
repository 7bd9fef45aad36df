"""Plain values that calls return. Each names the package as its module, since pickles keep that name."""

from dataclasses import dataclass, field
from typing import Literal

from ._native import Move

Color = Literal["white", "black"]


@dataclass(frozen=True)
class Piece:
    """A man or a king."""

    __module__ = "lautapelit"

    color: Color
    king: bool


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winner, and a reason is a name such as `"no-pieces"`."""

    __module__ = "lautapelit"

    winner: Color | None
    reason: str


@dataclass(frozen=True)
class Analysis:
    """What a search found.

    The score is in hundredths of a man, for the side to move. `win_in` is the plies to a forced end, and is
    negative for a loss. The line begins with the move.
    """

    __module__ = "lautapelit"

    move: Move
    score: int
    win_in: int | None
    depth: int
    nodes: int
    line: list[Move] = field(hash=False)


@dataclass(frozen=True)
class TableValue:
    """How perfect play ends for the side to move under the game's draw rules, and in how many plies, if known."""

    __module__ = "lautapelit"

    verdict: Literal["win", "win-or-draw", "draw", "loss-or-draw", "loss"]
    plies: int | None
