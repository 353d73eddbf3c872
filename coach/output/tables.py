"""Text in columns for a terminal, where a Chinese character is two cells wide."""

from __future__ import annotations

from collections.abc import Sequence

import wcwidth
from tabulate import tabulate


def table(rows: Sequence[Sequence[str]], *, left: int = 1) -> str:
    """Rows of text, the heading first. The first `left` columns are words, and the rest figures."""
    sides = ["left" if column < left else "right" for column in range(len(rows[0]))]
    return tabulate(rows, tablefmt="plain", colalign=sides, disable_numparse=True)


def width(text: str) -> int:
    """The cells that a line takes."""
    return wcwidth.width(text)


def padded(text: str, cells: int) -> str:
    """The text, then spaces up to that many cells."""
    return wcwidth.ljust(text, cells)


def wrapped(text: str, cells: int, head: str = "") -> list[str]:
    """Lines that start after `head`, or under its end. Words and route names are kept whole."""
    return wcwidth.wrap(
        text,
        cells,
        initial_indent=head,
        subsequent_indent=" " * width(head),
        break_on_hyphens=False,
        break_long_words=False,
    )
