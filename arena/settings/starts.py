"""A file of records or positions for a tournament's games to begin from."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from hansa.engine.errors import InputError
from hansa.engine.game import BoardSource, Game
from hansa.engine.terms import Rules
from hansa.engine.text.decoding import decode_text
from hansa.engine.text.rule_headers import rules_text

MAX_STARTS = 10_000
MAX_FILE_BYTES = 16 * 2**20

_FIRST_LINE = re.compile(r"\s*rules\s*[:：]", re.IGNORECASE)


@dataclass(frozen=True)
class Start:
    """A game that is not over."""

    record: str
    """In the canonical spelling, with no names or other free headers."""
    rules: Rules
    source: str
    """The file and the line."""

    def check(self, rules: Rules) -> None:
        """Raise unless this is a game under the tournament's rules."""
        if self.rules != rules:
            own, wanted = (", ".join(rules_text(r).splitlines()) for r in (self.rules, rules))
            raise InputError(f'{self.source}: this game has "{own}", and the tournament "{wanted}"')


def read_starts(path: Path, board: BoardSource | None = None) -> tuple[Start, ...]:
    """Every game in a file. Each after the first begins with its `rules:` line."""
    if not path.is_file():
        raise InputError(f"there is no file of starts {path}")
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    try:
        if len(data) > MAX_FILE_BYTES:
            raise InputError(f"over {MAX_FILE_BYTES >> 20} MB is too large for a file of starts")
        return tuple(_read(decode_text(data).splitlines(), path, board))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _read(lines: list[str], path: Path, board: BoardSource | None) -> Iterator[Start]:
    firsts = [index for index, line in enumerate(lines) if _FIRST_LINE.match(line)]
    if len(firsts) > MAX_STARTS:
        raise InputError(f"a tournament has at most {MAX_STARTS:,} starts")
    for first, end in pairwise([0, *firsts[1:], len(lines)]):
        try:
            game = Game.from_record("\n".join(lines[first:end]), board)
        except InputError as error:
            moved = (
                replace(problem, line=first + (problem.line or 1)) for problem in error.problems
            )
            raise InputError.of(moved) from None
        if game.is_over:
            raise InputError("this game is over, so none can begin from it", line=first + 1)
        if isinstance(board, Path):
            board = game.rules.board  # so that its file is read once
        game.headers.clear()
        yield Start(game.record(), game.rules, f"{path}: line {first + 1}")
