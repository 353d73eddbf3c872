"""Bounds on the time and the memory that slow senders and slow readers can take."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from hansa.wire.errors import ServiceError

SMALL_BYTES = 64 * 1024
"""A game of 1,000 steps is about 30 KB. A connection's own buffers hold as much as this."""

_ALL_BYTES = 64 * 2**20
_FEWEST_PLACES = 4
_MOST_WAITING = _ALL_BYTES // SMALL_BYTES
_CROWDED_SECONDS = 0.5


class Uploads:
    """Requests on their way in. Only so many that may be large are read at once.

    While others wait for a place, each has half a second. The newest goes first, since those that
    have stalled are the oldest.
    """

    def __init__(self, seconds: float, message_bytes: int) -> None:
        self._seconds = seconds
        self._places = max(_FEWEST_PLACES, _ALL_BYTES // message_bytes)
        self._reading: dict[asyncio.Timeout, float] = {}
        self._waiting: dict[asyncio.Timeout, asyncio.Event] = {}

    async def receive(self, read: Callable[[], Awaitable[bytes]], size: int | None) -> bytes:
        """What `read` gives, in time. `size` is the request's length, if that is known."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + self._seconds
        try:
            async with asyncio.timeout_at(deadline) as limit:
                try:
                    if size is None or size > SMALL_BYTES:
                        turn = self._waiting[limit] = asyncio.Event()
                        self._hand_out()
                        await turn.wait()
                    return await read()
                finally:
                    self._waiting.pop(limit, None)
                    self._reading.pop(limit, None)
                    self._hand_out()
        except TimeoutError:
            if limit.when() == deadline:
                message = f"the request did not arrive within {self._seconds:g} s"
                raise ServiceError("DEADLINE_EXCEEDED", message) from None
            message = "the service is busy, and the request was arriving too slowly"
            raise ServiceError("RESOURCE_EXHAUSTED", message, retry_after=1.0) from None

    def _hand_out(self) -> None:
        while self._waiting and len(self._reading) < self._places:
            limit, turn = self._waiting.popitem()
            self._reading[limit] = asyncio.get_running_loop().time() + _CROWDED_SECONDS
            turn.set()
        while len(self._waiting) > _MOST_WAITING:
            del self._waiting[oldest := next(iter(self._waiting))]
            if not oldest.expired():
                oldest.reschedule(0)
        for limit, sooner in self._reading.items() if self._waiting else ():
            if not limit.expired() and sooner < (limit.when() or sooner):
                limit.reschedule(sooner)


class Backlog:
    """Replies on their way out. While too much lies unread, no large one is added."""

    def __init__(self) -> None:
        self._bytes = 0

    @contextmanager
    def holding(self, size: int) -> Iterator[None]:
        if size > SMALL_BYTES and self._bytes >= _ALL_BYTES:
            message = "the service is busy: too many large replies are waiting to be read"
            raise ServiceError("RESOURCE_EXHAUSTED", message, retry_after=2.0)
        self._bytes += size
        try:
            yield
        finally:
            self._bytes -= size
