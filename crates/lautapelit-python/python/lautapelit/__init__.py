"""Rules, an engine and learning environments for draughts and morris.

>>> game = Game("tammi")
>>> game.push("c3-d4")
>>> len(game.legal_moves)
7
"""

from collections.abc import Sequence as _Sequence

from ._errors import IllegalMoveError, MissingTableError, PdnError, TableError
from ._learning import PlayedBatch, SolvedBatch, Visits, pdn_batches, table_batches
from ._native import (
    LEVELS,
    VARIANTS,
    Computer,
    Engine,
    Environment,
    Game,
    LegalMoves,
    Move,
    Node,
    Opponent,
    Record,
    Tables,
    TreeSearch,
    __version__,
    choose_move,
    perft,
    search,
)
from ._pdn import read_pdn
from ._study import Continuation, Exploration, Mark, Review, Summary, explore, puzzles, review
from ._values import Analysis, Color, Outcome, Piece, TableValue

__all__ = [
    "LEVELS",
    "VARIANTS",
    "Analysis",
    "Color",
    "Computer",
    "Continuation",
    "Engine",
    "Environment",
    "Exploration",
    "Game",
    "IllegalMoveError",
    "LegalMoves",
    "Mark",
    "MissingTableError",
    "Move",
    "Node",
    "Opponent",
    "Outcome",
    "PdnError",
    "Piece",
    "PlayedBatch",
    "Record",
    "Review",
    "SolvedBatch",
    "Summary",
    "TableError",
    "TableValue",
    "Tables",
    "TreeSearch",
    "Visits",
    "__version__",
    "choose_move",
    "explore",
    "pdn_batches",
    "perft",
    "puzzles",
    "read_pdn",
    "review",
    "search",
    "table_batches",
]

_Sequence.register(LegalMoves)
