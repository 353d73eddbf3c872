"""The errors that hansa raises on purpose."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

MAX_MESSAGE = 990
MAX_PROBLEMS = 100
_MAX_QUOTED = 70


class HansaError(Exception):
    """Something that the caller can put right. Its text says what."""


class NoMoveError(HansaError):
    """Nobody has a move to choose: the game is over, or a marker must be drawn."""


@dataclass(frozen=True)
class Problem:
    """One thing wrong with an input, and the line or field where it is."""

    message: str
    line: int | None = None
    field: str | None = None
    suggestions: tuple[str, ...] = ()
    """What was probably meant, nearest first."""

    def __str__(self) -> str:
        text = self.message
        if self.line is not None:
            text = f"line {self.line}: {text}"
        elif self.field and self.field not in text:
            text = f"{self.field}: {text}"
        shown = all(hint in text for hint in self.suggestions)
        if self.suggestions and not (
            shown and (self.suggestions[1:] or text.endswith(self.suggestions))
        ):
            hints = " or ".join(f'"{hint}"' for hint in self.suggestions)
            text = f"{text.rstrip('.')}. Did you mean {hints}?"
        return text


class InputError(HansaError, ValueError):
    """Bad input. `problems` lists what is wrong, and `str()` as much as fits in 1,000 bytes."""

    def __init__(
        self,
        message: str,
        *,
        line: int | None = None,
        field: str | None = None,
        suggestions: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.problems: tuple[Problem, ...] = (Problem(message, line, field, tuple(suggestions)),)

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> Self:
        """One error for one or more problems."""
        kept = tuple(problems)[:MAX_PROBLEMS]
        error = cls(kept[0].message)
        error.problems = kept
        return error

    def at(self, *, line: int | None = None, field: str | None = None) -> Self:
        """The same error, with this place for each problem that has none yet."""
        return self.of(
            replace(problem, line=problem.line or line, field=problem.field or field)
            for problem in self.problems
        )

    def __str__(self) -> str:
        shown = [_cut(str(self.problems[0]), MAX_MESSAGE - 30)]
        room = MAX_MESSAGE - 30 - _size(shown[0])
        for text in map(str, self.problems[1:]):
            room -= _size(text) + 1
            if room < 0:
                shown.append(f"and {len(self.problems) - len(shown)} more")
                break
            shown.append(text)
        return "\n".join(shown)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).of, (self.problems,)


class RecordError(InputError):
    """A record, or its header, cannot be read."""


class NotationError(InputError):
    """Some text is not a step, or names something that the board does not have."""


class IllegalStepError(InputError):
    """A step is well formed, but the rules do not allow it now."""


class PositionError(InputError):
    """A position is impossible, or its lines cannot be read."""


class BoardError(InputError):
    """A board cannot be played on, or is not the one that a game was played on."""


def quoted(value: object) -> str:
    """A user's text as a message may show it: in quotes, short, and with no control characters."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = str(value)
    shown = "".join(
        c if c.isprintable() else " " if c.isspace() else "?" for c in text[:_MAX_QUOTED]
    )
    return f'"{shown}..."' if len(text) > _MAX_QUOTED else f'"{shown}"'


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _cut(text: str, size: int) -> str:
    if _size(text) <= size:
        return text
    return text.encode(errors="replace")[: size - 3].decode(errors="ignore") + "..."
