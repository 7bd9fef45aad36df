"""Rules, an engine and learning environments for draughts and morris.

>>> game = Game("tammi")
>>> game.push("c3-d4")
>>> len(game.legal_moves)
7
"""

from collections.abc import Sequence as _Sequence

from ._errors import IllegalMoveError, MissingTableError, PdnError, TableError
from ._native import (
    LEVELS,
    VARIANTS,
    Computer,
    Engine,
    Environment,
    Game,
    LegalMoves,
    Move,
    Record,
    Tables,
    __version__,
    choose_move,
    perft,
    search,
)
from ._pdn import read_pdn
from ._values import Analysis, Color, Outcome, Piece, TableValue

__all__ = [
    "LEVELS",
    "VARIANTS",
    "Analysis",
    "Color",
    "Computer",
    "Engine",
    "Environment",
    "Game",
    "IllegalMoveError",
    "LegalMoves",
    "MissingTableError",
    "Move",
    "Outcome",
    "PdnError",
    "Piece",
    "Record",
    "TableError",
    "TableValue",
    "Tables",
    "__version__",
    "choose_move",
    "perft",
    "read_pdn",
    "search",
]

_Sequence.register(LegalMoves)
