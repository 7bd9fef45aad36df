"""The exceptions. Each names the package as its module, since pickles and tracebacks keep that name."""


class IllegalMoveError(ValueError):
    """A move breaks the rule that `rule` names, such as `"capture-compulsory"`."""

    __module__ = "lautapelit"

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message, rule)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[0])


class PdnError(ValueError):
    """A game of a PDN text does not replay. Its `game`, `line` and `column` count from 1."""

    __module__ = "lautapelit"

    def __init__(self, message: str, game: int, line: int, column: int) -> None:
        super().__init__(message, game, line, column)
        self.game, self.line, self.column = game, line, column

    def __str__(self) -> str:
        return str(self.args[0])


class TableError(Exception):
    """An endgame table cannot be built or read."""

    __module__ = "lautapelit"


class MissingTableError(TableError, LookupError):
    """An ending has no table yet, and is too large to be built on the spot."""

    __module__ = "lautapelit"
