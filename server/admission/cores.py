"""Searches take turns on the cores, so that each gets its share and none starves the event loop.

Thread priorities cannot do this: a thread of low priority that loses its core while it holds the
GIL keeps every call waiting.
"""

from __future__ import annotations

import math
import threading
import time

from hansa.search.stop import Stop
from hansa.server.admission.precedence import Precedence

# In a crowd a brief search has shorter turns, so that it gets several.
_TURN_SECONDS = (0.0015, 0.005)
_FEWEST_TURNS = 8
# A background search queues as if it had asked this much later, so it gets a small, sure share.
_BACKGROUND_DELAY = 0.1
# A new one queues as if it had asked this much sooner: its whole budget may be less than a round.
_FIRST_TURN_LEAD = 0.25


class Cores:
    """Lets a waiting search run whenever a core is free, the earliest in the queue first."""

    def __init__(self, count: int, precedence: Precedence | None = None) -> None:
        self.count = count
        self.precedence = precedence or Precedence()
        self._lock = threading.Lock()
        self._running: set[Turns] = set()
        self._waiting: dict[Turns, float] = {}

    def queue(self, search: Turns) -> None:
        """End a search's turn, if it has one, and set its `go` when the next one comes."""
        with self._lock:
            place = time.perf_counter()
            if search.background:
                place += _BACKGROUND_DELAY
            elif search not in self._running:
                place -= _FIRST_TURN_LEAD
            else:  # It sits out a round for each core that it had beyond the first.
                place += (search.threads - 1) * search.turn * len(self._waiting) / self.count
            self._running.discard(search)
            self._waiting.setdefault(search, place)
            self._hand_out()

    def leave(self, search: Turns) -> None:
        """End its turn, or its wait."""
        with self._lock:
            self._running.discard(search)
            self._waiting.pop(search, None)
            self._hand_out()

    def turn_seconds(self, budget_seconds: float) -> float:
        """How long a turn is now, for a search with this budget."""
        share = budget_seconds * self.count / (self.count + len(self._waiting))
        return min(max(share / _FEWEST_TURNS, _TURN_SECONDS[0]), _TURN_SECONDS[1])

    def _hand_out(self) -> None:
        while self._waiting:
            first = min(self._waiting, key=self._waiting.__getitem__)
            # Other searches do not wait for the turn of a background one to end.
            rivals = [each for each in self._running if first.background or not each.background]
            if sum(each.threads for each in rivals) >= self.count:
                return
            del self._waiting[first]
            self._running.add(first)
            first.crowded = bool(self._waiting)
            first.go.set()


class Turns(Stop):
    """The stop of one search, which holds it back between its turns once it has joined."""

    def __init__(self) -> None:
        self.go = threading.Event()
        self.threads = 1
        self.background = False
        self.turn = self.seconds_given = 0.0
        self.missed_a_turn = False
        self._cores: Cores | None = None
        self._budget_seconds = math.inf
        self._turn_ends: float | None = None

    def join(
        self, cores: Cores, threads: int, *, background: bool, seconds: float = math.inf
    ) -> None:
        """Queue for a first turn. `seconds` is how long the search should take."""
        self._cores, self.threads, self.background = cores, threads, background
        self._budget_seconds = seconds
        cores.queue(self)

    def leave(self) -> None:
        if self._cores is not None:
            self._cores.leave(self)

    def set(self) -> None:
        super().set()
        self.go.set()

    def wait_for_core(self, until: float) -> bool:
        """Whether a turn has come by this `time.monotonic`. If not, it keeps its place."""
        seconds = min(until - time.monotonic(), threading.TIMEOUT_MAX)
        has_come = not self.is_set and self.go.wait(seconds)
        self.missed_a_turn |= not has_come
        return has_come

    def wait_for_turn(self, until: float) -> float:
        if self._cores is None:
            return super().wait_for_turn(until)
        if self._turn_ends is not None:
            if (left := self._turn_ends - time.perf_counter()) > 0:
                return left
            self._turn_ends = None
            self._cores.precedence.give_way_in_search(until)
            self.go.clear()
            self._cores.queue(self)
        if not self.wait_for_core(until) or self.is_set:
            return 0.0
        self.turn = self._cores.turn_seconds(self._budget_seconds)
        self._turn_ends = time.perf_counter() + self.turn
        self.seconds_given += self.turn
        return self.turn
