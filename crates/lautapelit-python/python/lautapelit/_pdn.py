"""Reading PDN files."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from os import PathLike
from typing import IO, Any

from ._errors import PdnError
from ._native import Reader, Record

_BLOCK = 1 << 16


def read_pdn(
    source: str | PathLike[str] | IO[Any],
    *,
    variant: str | None = None,
    encoding: str | None = None,
    on_error: Callable[[PdnError], object] | None = None,
) -> Iterator[Record]:
    """Reads the games of a path or an open file, one at a time.

    The variant and the encoding are found out unless they are given. A game that does not replay raises
    `PdnError`, or goes to `on_error` so that the reading can go on.
    """
    with open(source, "rb") if isinstance(source, str | PathLike) else nullcontext(source) as file:
        # A file in text mode has decoded its bytes already.
        is_text = isinstance(file.read(0), str)

        def next_block() -> bytes:
            block: Any = file.read(_BLOCK)
            return bytes(block.encode() if is_text else block)

        reader = Reader(next_block, variant, "utf-8" if is_text else encoding)
        while True:
            try:
                record = reader.read()
            except PdnError as error:
                if on_error is None:
                    raise
                on_error(error)
            else:
                if record is None:
                    return
                yield record
