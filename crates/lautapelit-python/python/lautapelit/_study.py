"""Reviews, puzzles and the explorer."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ._native import Explorer, Game, Record, Reviewer, Tables


@dataclass(frozen=True)
class Mark:
    """A marked move, with its ply from 1. `line` begins with the better move, and `refutation` answers this one."""

    __module__ = "lautapelit"

    ply: int
    move: str
    mark: Literal["?!", "?", "??"]
    better: str
    why: str
    line: tuple[str, ...]
    refutation: tuple[str, ...]


@dataclass(frozen=True)
class Summary:
    """One player's moves with `??`, `?` and `?!`, and the same in words."""

    __module__ = "lautapelit"

    blunders: int
    mistakes: int
    inaccuracies: int
    text: str


@dataclass(frozen=True)
class Review:
    """A game's marks, the score for White after each move, and the record with all of it written in."""

    __module__ = "lautapelit"

    marks: tuple[Mark, ...]
    scores: tuple[int, ...]
    white: Summary
    black: Summary
    record: Record


@dataclass(frozen=True)
class Continuation:
    """A move, the games that it was played in, and how many of them each side won."""

    __module__ = "lautapelit"

    move: str
    games: int
    white: int
    draws: int
    black: int


@dataclass(frozen=True)
class Exploration:
    """The games that reached a position. Each match is a game's index among those given, and the ply."""

    __module__ = "lautapelit"

    games: int
    white: int
    draws: int
    black: int
    moves: tuple[Continuation, ...]
    matches: tuple[tuple[int, int], ...]


def _record(game: Record | Game) -> Record:
    return Record.from_game(game) if isinstance(game, Game) else game


def review(
    game: Record | Game,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    tables: Tables | None = None,
    language: Literal["en", "fi"] = "en",
) -> Review:
    """Finds the mistakes of a game. The limits are those of a first look at each position."""
    text, record = Reviewer(depth, nodes, time, tables).review(_record(game), language)
    report = json.loads(text)
    marks = (mark | {key: tuple(mark[key]) for key in ("line", "refutation")} for mark in report["marks"])
    white, black = (Summary(**report[side]) for side in ("white", "black"))
    return Review(tuple(Mark(**mark) for mark in marks), tuple(report["scores"]), white, black, record)


def puzzles(
    game: Record | Game,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    tables: Tables | None = None,
) -> list[Record]:
    """The positions of a game in which only one move wins or saves it, each with its solution as the main line."""
    return Reviewer(depth, nodes, time, tables).puzzles(_record(game))


def explore(
    records: Iterable[Record],
    game: Game | None = None,
    *,
    player: str = "",
    white: str = "",
    black: str = "",
    event: str = "",
    year: int | str = "",
    result: Literal["", "white", "black", "draw", "win", "loss"] = "",
) -> Exploration:
    """What was played in the position of `game`, or else at the start. A win or a loss is that of `player`."""
    explorer = Explorer(game, [player, white, black, event, str(year), result])
    matches = tuple((index, ply) for index, ply in enumerate(map(explorer.add, records)) if ply is not None)
    total, moves = json.loads(explorer.counts())
    return Exploration(**total, moves=tuple(Continuation(**move) for move in moves), matches=matches)
