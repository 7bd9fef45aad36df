"""What a tree search returns, and data sets from records and tables."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from typing import IO, TYPE_CHECKING, Any

from ._errors import PdnError
from ._native import Environment, Record, RecordExamples, TableExamples, Tables
from ._pdn import read_pdn

# NumPy takes longer to import than the package does.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Source = str | PathLike[str] | IO[Any] | Record


@dataclass(frozen=True, eq=False)
class Visits:
    """For each game, the simulations that began with each action, the mean value, and the action that was chosen.

    A value is for the side that acts. A finished game has no visits, and its action is -1.
    """

    __module__ = "lautapelit"

    counts: NDArray[np.uint32]
    values: NDArray[np.float32]
    actions: NDArray[np.int64]

    @property
    def policy(self) -> NDArray[np.float32]:
        """The counts as shares of each game's visits."""
        counts = self.counts.astype("float32")
        shares: NDArray[np.float32] = counts / counts.sum(1, keepdims=True).clip(1)
        return shares


@dataclass(frozen=True, eq=False)
class PlayedBatch:
    """Positions, the action that was played in each, and the game's result for the side that acts."""

    __module__ = "lautapelit"

    planes: NDArray[np.float32]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    results: NDArray[np.float32]
    games: Environment


@dataclass(frozen=True, eq=False)
class SolvedBatch:
    """Positions, their values for the side that acts (1, 0 or -1), and masks of the actions that can keep those.

    `plies` is the length of a win or a loss, or -1 if there is none or the tables do not have it.
    """

    __module__ = "lautapelit"

    planes: NDArray[np.float32]
    masks: NDArray[np.bool_]
    values: NDArray[np.float32]
    plies: NDArray[np.int32]
    best: NDArray[np.bool_]
    games: Environment


def pdn_batches(
    sources: _Source | Iterable[_Source],
    size: int = 1024,
    *,
    variant: str | None = None,
    encoding: str | None = None,
    on_error: Callable[[PdnError], object] | None = None,
    mover_view: bool = False,
    skip_forced: bool = False,
    symmetries: bool = False,
    keep_unfinished: bool = False,
    seed: int | None = None,
) -> Iterator[PlayedBatch]:
    """Streams an example for each action in the main lines of some records, or of files that `read_pdn` reads.

    `mover_view` and `skip_forced` are as in an `Environment`, and `symmetries` shows each move under a random one.
    Games with no result are left out, unless `keep_unfinished` takes them with a result of NaN.
    """
    examples = RecordExamples(size, seed, [mover_view, skip_forced, symmetries, keep_unfinished])
    files: Any = [sources] if isinstance(sources, str | PathLike | Record) or hasattr(sources, "read") else sources

    def ready(is_last: bool) -> Iterator[PlayedBatch]:
        while taken := examples.take(is_last):
            games, actions, results = taken
            yield PlayedBatch(games.planes(), games.masks(), actions, results, games)

    def batches() -> Iterator[PlayedBatch]:
        for file in files:
            is_read = isinstance(file, Record)
            records = [file] if is_read else read_pdn(file, variant=variant, encoding=encoding, on_error=on_error)
            for record in records:
                try:
                    examples.add(record)
                except ValueError as error:
                    raise ValueError(f"{file}: {error}") from None
                yield from ready(False)
        yield from ready(True)

    return batches()


def table_batches(
    tables: Tables,
    variant: str,
    size: int = 1024,
    *,
    pieces: int | None = None,
    mover_view: bool = False,
    symmetries: bool = False,
    mid_turn: bool = False,
    seed: int | None = None,
) -> Iterator[SolvedBatch]:
    """Draws positions without end, from every ending of at most so many pieces, or else from all the variant's tables.

    White is to move, unless `symmetries` shows each under a random one. With `mid_turn`, each is shown before a random
    step of a best move. A position whose value under the draw rules cannot be settled is passed over.
    """
    examples = TableExamples(tables, variant, pieces, size, seed, [mover_view, symmetries, mid_turn])

    def draw() -> SolvedBatch:
        games, values, plies, best = examples.take()
        return SolvedBatch(games.planes(), games.masks(), values, plies, best, games)

    return iter(draw, None)
