"""Where requests are read, and the calls that need no search are answered.

This is Python work, whose cost cannot be told from a request's size. So each piece has its desk to
itself for a few milliseconds of CPU time, and then the next one starts beside it. Pieces that go on
for longer take turns at their `pause` points: every thread that wants the GIL slows the event loop.
"""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextvars import Context
from functools import partial
from typing import TypeVar

from hansa.engine.pauses import on_pause
from hansa.search.native.host import cpu_stopwatch
from hansa.server.admission.precedence import Precedence
from hansa.server.admission.workers import Workers
from hansa.wire.errors import ServiceError

_Result = TypeVar("_Result")

_TURN_SECONDS = 0.003
# A piece that has not had its first turn by then loses its desk, and gives way no more until slow.
_STUCK_SECONDS = 0.06
# What a piece gets done each time after giving way.
_STRETCH_SECONDS = 0.0005
# CPU time. Reading a real game takes less than the first, and listing its history than the second.
_SLOW_SECONDS = 0.01
_COSTLY_SECONDS = 0.05
_MOST_COSTLY = 24
# While other work keeps coming, a costly piece rests for so many times as long as it ran.
_CROWDED_SECONDS = 0.05
_REST_TIMES = 9
_THREADS = 2 * _MOST_COSTLY


class _Seat:
    """Lets one errand run at a time: of those that wait, the one that has cost least."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holder: _Errand | None = None
        self.errands: list[_Errand] = []

    def offer(self, errand: _Errand, *, staying: bool) -> None:
        """Join or leave, and pass the seat on if it is this errand's or nobody's."""
        with self._lock:
            if not staying:
                self.errands.remove(errand)
            elif errand not in self.errands:
                self.errands.append(errand)
            if self._holder in (None, errand):
                self._holder = min(self.errands, key=lambda each: each.cost, default=None)
                if self._holder is not None:
                    self._holder.go.set()


class BackRoom:
    """One seat for slow errands, and one for costly ones, which finish in the order they came."""

    def __init__(self, precedence: Precedence | None = None) -> None:
        self.precedence = precedence or Precedence()
        self.slow = _Seat()
        self.costly = _Seat()
        self.crowded_until = 0.0


class _Errand:
    """One piece of work, on a thread of its own."""

    def __init__(
        self,
        room: BackRoom,
        free_desk: Callable[[], object],
        *,
        head_start: float,
        admitted: bool,
        urgent: bool,
    ) -> None:
        self._free_desk: Callable[[], object] | None = free_desk
        self._urgent = urgent
        if urgent:  # from now until the loop has the result, or others slip in at each handover
            room.precedence.claim()
        self.go = threading.Event()
        self.cost = 0.0
        self._room = room
        self._head_start = head_start
        self._admitted = admitted
        self._seat: _Seat | None = None
        self._cancelled = False
        self._turn_ends = self._stretch_ends = 0.0
        self._stuck_at = time.perf_counter() + _STUCK_SECONDS

    def run(self, work: Callable[[], _Result]) -> _Result:
        self._cpu_seconds = cpu_stopwatch()
        self._room.crowded_until = time.perf_counter() + _CROWDED_SECONDS
        on_pause.set(self._pause)
        try:
            self._pause()
            return work()
        finally:
            self._leave()

    def lose_precedence(self) -> None:
        if self._urgent:
            self._urgent = False
            self._room.precedence.release()

    def cancel(self) -> None:
        self._cancelled = True
        self.go.set()

    def _pause(self) -> None:
        if not self._urgent and time.perf_counter() >= self._stretch_ends:
            if self._seat is None:
                self._room.precedence.give_way(self._stuck_at - time.perf_counter())
            else:
                self._room.precedence.give_way()
            self._stretch_ends = time.perf_counter() + _STRETCH_SECONDS
        if time.perf_counter() >= self._turn_ends:
            if self._seat is self._room.costly and time.perf_counter() < self._room.crowded_until:
                time.sleep(_REST_TIMES * _TURN_SECONDS)
            self.cost = min(self._cpu_seconds(), _COSTLY_SECONDS)
            if self._free_desk and self.cost >= min(_TURN_SECONDS, self._head_start):
                self._free_desk()
                self._free_desk = None
            if self.cost >= self._head_start:
                self._wait_at(self._room.slow if self.cost < _COSTLY_SECONDS else self._room.costly)
            self._turn_ends = time.perf_counter() + _TURN_SECONDS
        if self._cancelled:
            raise CancelledError

    def _wait_at(self, seat: _Seat) -> None:
        if seat is not self._seat:
            self.lose_precedence()
            self._leave()
            is_full = seat is self._room.costly and len(seat.errands) >= _MOST_COSTLY
            if is_full and not self._admitted:
                raise _busy(f"{_MOST_COSTLY} costly requests", 2.0)
            self._seat = seat
        self.go.clear()
        seat.offer(self, staying=True)
        if not self._cancelled:
            self.go.wait()

    def _leave(self) -> None:
        seat, self._seat = self._seat, None
        if seat is not None:
            seat.offer(self, staying=False)


class Desk:
    """Starts one piece of work at a time, from a bounded queue.

    `urgent` work has precedence until it turns out to be slow.
    """

    def __init__(
        self, name: str, room: BackRoom, *, queue: int, all_slow: bool = False, urgent: bool = False
    ) -> None:
        self._urgent = urgent
        self._name = name
        self._room = room
        self._queue = queue
        self._head_start = 0.0 if all_slow else _SLOW_SECONDS
        self._workers = Workers(name)
        self._threads = asyncio.Semaphore(_THREADS)
        self._front = asyncio.Lock()
        self.pending = 0

    async def run(self, work: Callable[[], _Result], *, admitted: bool = False) -> _Result:
        """A cancel ends the work at its next pause. Work that is `admitted` is never refused."""
        if self.pending >= self._queue and not admitted:
            raise _busy(f"{self._queue} {self._name}", 0.25)
        self.pending += 1
        try:
            move_away, free_both = await self._take_front()
            errand = _Errand(
                self._room,
                partial(asyncio.get_running_loop().call_soon_threadsafe, move_away),
                head_start=self._head_start,
                admitted=admitted,
                urgent=self._urgent,
            )

            def on_end() -> None:
                errand.lose_precedence()
                free_both()

            return await self._workers.run(
                lambda: Context().run(errand.run, work), on_cancel=errand.cancel, on_end=on_end
            )
        finally:
            self.pending -= 1

    async def _take_front(self) -> tuple[Callable[[], None], Callable[[], None]]:
        """Wait for the desk and a thread. Returns what frees the desk, and what frees both."""
        await self._front.acquire()
        try:
            await self._threads.acquire()
        except BaseException:
            self._front.release()
            raise

        def move_away() -> None:
            if not timer.cancelled():
                timer.cancel()
                self._front.release()

        def end() -> None:
            self._threads.release()
            move_away()

        timer = asyncio.get_running_loop().call_later(_STUCK_SECONDS, move_away)
        return move_away, end


def _busy(queue: str, delay: float) -> ServiceError:
    message = f"the service is busy: its queue of {queue} is full"
    return ServiceError("RESOURCE_EXHAUSTED", message, retry_after=delay)
