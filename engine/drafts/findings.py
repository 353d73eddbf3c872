"""What the checks of one draft have found."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from hansa.engine.errors import MAX_PROBLEMS, PositionError, Problem


class Findings:
    """Problems and assumptions, collected so that all of them can be reported at once."""

    def __init__(self, lines: Mapping[str, int], problems: Iterable[Problem] = ()) -> None:
        self.problems = list(problems)
        self.assumptions: list[str] = []
        self.incomplete = bool(self.problems)
        """Part of the input was unreadable, so whatever seems to be missing may not be."""
        self._lines = lines

    def wrong(self, field: str, message: str, suggestions: Iterable[str] = ()) -> None:
        """Note a problem, at the line that gave the field or the nearest field around it."""
        key = field
        while key and key not in self._lines:
            key = key.rpartition(".")[0]
        self.problems.append(Problem(message, self._lines.get(key), field, tuple(suggestions)))
        if len(self.problems) >= MAX_PROBLEMS:
            self.raise_problems()

    def missing(self, field: str, message: str) -> None:
        """Note that something is missing, unless an unreadable part may have given it."""
        if not self.incomplete:
            self.wrong(field, message)

    def assume(self, sentence: str) -> None:
        self.assumptions.append(sentence)

    def raise_problems(self) -> None:
        """Raise a `PositionError` if anything is wrong."""
        if self.problems:
            raise PositionError.of(sorted(self.problems, key=lambda p: (not p.line, p.line)))


def counted(count: int, noun: str) -> str:
    """A number with its noun: `1 trader`, `2 traders`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
