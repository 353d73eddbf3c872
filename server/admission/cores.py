"""Searches take turns on the cores, so that a crowd of them cannot starve the event loop.

Thread priorities cannot do this: a thread of low priority that loses its core while it holds the
GIL keeps every call waiting.
"""

from __future__ import annotations

import threading
import time

from hansa.search.stop import Stop

_TURN_SECONDS = 0.005
# A background search queues as if it had asked this much later, so it gets a small, sure share.
_BACKGROUND_DELAY = 0.1


class Cores:
    """Lets a waiting search run whenever a core is free, the earliest in the queue first."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._lock = threading.Lock()
        self._running: set[Turns] = set()
        self._waiting: dict[Turns, float] = {}

    def queue(self, search: Turns) -> None:
        """End a search's turn, if it has one, and set its `go` when the next one comes."""
        with self._lock:
            self._running.discard(search)
            place = time.monotonic() + _BACKGROUND_DELAY * search.background
            self._waiting.setdefault(search, place)
            self._hand_out()

    def leave(self, search: Turns) -> None:
        """End its turn, or its wait."""
        with self._lock:
            self._running.discard(search)
            self._waiting.pop(search, None)
            self._hand_out()

    def _hand_out(self) -> None:
        while self._waiting:
            first = min(self._waiting, key=self._waiting.__getitem__)
            # A short search does not wait for the turn of a background one to end.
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
        self._cores: Cores | None = None
        self._turn_ends = 0.0

    def join(self, cores: Cores, threads: int, *, background: bool) -> None:
        self._cores, self.threads, self.background = cores, threads, background

    def leave(self) -> None:
        if self._cores is not None:
            self._cores.leave(self)

    def set(self) -> None:
        super().set()
        self.go.set()

    def wait_for_turn(self, until: float) -> float:
        if self._cores is None:
            return super().wait_for_turn(until)
        now = time.monotonic()
        if now < self._turn_ends:
            return self._turn_ends - now
        self.go.clear()
        self._cores.queue(self)
        if not self.is_set and self.go.wait(min(until - now, threading.TIMEOUT_MAX)):
            self._turn_ends = time.monotonic() + _TURN_SECONDS
        return _TURN_SECONDS
