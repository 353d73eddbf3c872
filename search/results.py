"""What a search reports."""

from __future__ import annotations

from dataclasses import dataclass

from hansa.engine.steps import Step


@dataclass(frozen=True)
class Outlook:
    """How the game should end for one seat. A shared win is split."""

    win_chance: float
    expected_score: float


@dataclass(frozen=True)
class Alternative:
    """One whole move, and what the search makes of it."""

    steps: tuple[Step, ...]
    seats: tuple[Outlook, ...]
    value: float
    """What the mover maximises, from 0 to 1: mostly the win chance, partly the margin."""
    visits: int
    line: tuple[Step, ...]
    """The steps expected after the move, by all seats, with the most searched of any draws."""
    proven_winner: int | None = None


@dataclass(frozen=True)
class Stats:
    """The work behind a suggestion."""

    simulations: int
    leaves: int
    """Positions evaluated."""
    depth: int
    """Steps in the longest line searched."""
    time_ms: int
    threads: int


@dataclass(frozen=True)
class Suggestion:
    """The best move found, and the outlook for each seat once it is played."""

    steps: tuple[Step, ...]
    seats: tuple[Outlook, ...]
    value: float
    line: tuple[Step, ...]
    stats: Stats
    alternatives: tuple[Alternative, ...] = ()
    """As many as were asked for, if there are that many: the move itself, then the next best."""
    proven_winner: int | None = None
    """The seat that wins whatever the others do and whatever is drawn, if that is proven."""
    assumptions: tuple[str, ...] = ()
    """What was assumed where the game's position left something out."""
    unsearched: bool = False
    """From a service: the time ran out before the move had more than a glance."""

    def __str__(self) -> str:
        return "; ".join(map(str, self.steps))
