"""How a game went, and the headers that keep that in its record."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

MAX_DETAIL_LENGTH = 300

_FIGURES = {"score": int, "place": int, "moves": int, "time_ms": float, "longest_ms": float}


class Fault(StrEnum):
    """A reason to forfeit."""

    LATE = "late"
    ILLEGAL = "illegal"
    UNREACHABLE = "unreachable"
    HUNG = "hung"
    ERROR = "error"
    """The bot answered with an error, or with something unreadable."""


class FaultError(Exception):
    """Raised for a bot that forfeits, with the time that it took to do so."""

    def __init__(self, fault: Fault, detail: str, spent_ms: float = 0.0) -> None:
        super().__init__(fault, detail, spent_ms)
        self.fault = fault
        # The words may be the bot's own, and they end up in records, sheets and terminals.
        kept = (c if c.isprintable() and c != "#" else " " for c in detail[:MAX_DETAIL_LENGTH])
        self.detail = " ".join("".join(kept).split())
        self.spent_ms = spent_ms


@dataclass(frozen=True)
class SeatOutcome:
    """How one seat fared."""

    score: int
    """On the board, even if `greedy` finished the seat."""
    place: int
    """From 1. Tied seats share the better place, and a seat that forfeits is last."""
    moves: int
    time_ms: float
    longest_ms: float
    fault: Fault | None = None
    detail: str = ""

    @property
    def forfeit(self) -> str:
        """The fault and its details in one line, if there was one."""
        return f"{self.fault}, {self.detail}" if self.fault else ""


@dataclass(frozen=True)
class Outcome:
    """A finished game."""

    number: int
    seats: tuple[SeatOutcome, ...]
    rounds: int
    capped: bool
    """Whether the round cap ended the game, and not the rules."""
    record: str = field(default="", repr=False, compare=False)

    @property
    def wins(self) -> tuple[float, ...]:
        """Each seat's share of the win. If every seat forfeits, nobody has any."""
        first = [seat.place == 1 for seat in self.seats]
        return tuple(won / (sum(first) or 1) for won in first)

    def to_headers(self) -> dict[str, str]:
        """The figures as one line of JSON, and a line for the reason of each forfeit."""
        seats = [{name: getattr(seat, name) for name in _FIGURES} for seat in self.seats]
        fields = {"game": self.number, "rounds": self.rounds, "capped": self.capped, "seats": seats}
        forfeits = {
            f"forfeit-p{number}": seat.forfeit
            for number, seat in enumerate(self.seats, 1)
            if seat.fault
        }
        return forfeits | {"outcome": json.dumps(fields)}

    @classmethod
    def from_headers(cls, headers: Mapping[str, str]) -> Outcome:
        """Read `to_headers`. Raises `ValueError` for anything else."""
        try:
            fields = json.loads(headers["outcome"])
            seats = tuple(
                _read_seat(seat, headers.get(f"forfeit-p{number}", ""))
                for number, seat in enumerate(fields["seats"], 1)
            )
            return cls(int(fields["game"]), seats, int(fields["rounds"]), bool(fields["capped"]))
        except (KeyError, TypeError) as error:
            raise ValueError(f"not an outcome: {error!r}") from None


def _read_seat(fields: dict[str, Any], forfeit: str) -> SeatOutcome:
    fault, _, detail = forfeit.partition(", ")
    figures = {name: kind(fields[name]) for name, kind in _FIGURES.items()}
    return SeatOutcome(**figures, fault=Fault(fault) if fault else None, detail=detail)
