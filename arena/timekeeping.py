"""The time that one seat has, and has used."""

from __future__ import annotations

import math

from hansa.arena.entrants import Entrant
from hansa.arena.outcomes import Fault, FaultError
from hansa.search.options import MAX_TIME_MS, Clock


class Timekeeper:
    """Charges a seat for each move, however many replies make it up.

    The grace is not time to spend: what a seat takes beyond its clock stays owed, and comes out of
    its next increments.
    """

    def __init__(self, entrant: Entrant, grace_ms: int) -> None:
        self._grace_ms = grace_ms
        self._move_limit_ms = entrant.time_ms or math.inf
        self._clock_ms = entrant.clock.remaining_ms if entrant.clock else math.inf
        self._increment_ms = entrant.clock.increment_ms if entrant.clock else 0
        self._move_ms = 0.0
        self.moves = 0
        self.total_ms = 0.0
        self.longest_ms = 0.0

    @property
    def time_ms(self) -> int | None:
        """What is left of this move's time, as the bot is told."""
        if self._move_limit_ms == math.inf:
            return None
        return max(int(self._move_limit_ms - self._move_ms), 1)

    @property
    def clock(self) -> Clock | None:
        """The game clock, as the bot is told."""
        if self._clock_ms == math.inf:
            return None
        remaining = int(self._clock_ms - self._move_ms)
        return Clock(min(max(remaining, 0), MAX_TIME_MS), self._increment_ms)

    @property
    def late_after_ms(self) -> float:
        """How long the next reply may take, grace included. Infinite if time is not limited."""
        return min(self._move_limit_ms, self._clock_ms) + self._grace_ms - self._move_ms

    def charge(self, spent_ms: float) -> None:
        """Count the time of one reply."""
        self._move_ms += spent_ms
        self.total_ms += spent_ms
        self.longest_ms = max(self.longest_ms, self._move_ms)

    def check(self) -> None:
        """Raise if the move in progress is past its time and the grace."""
        if self.late_after_ms < 0:
            allowed = min(self._move_limit_ms, self._clock_ms)
            raise FaultError(
                Fault.LATE,
                f"took {self._move_ms:.1f} ms for a move, "
                f"with {allowed:.0f} ms of time and {self._grace_ms} ms of grace",
            )

    def finish_move(self) -> None:
        """Take the move off the clock, and add the increment."""
        self._clock_ms += self._increment_ms - self._move_ms
        self._move_ms = 0.0
        self.moves += 1
