"""Who may use the cores, and when.

No work runs on the event loop, so health checks stay quick. Rule calls and the reading of requests
run at a `Desk`. Searches run in a `Lane`, each with its own threads and its own bounded queue, so
that long searches never hold up short ones. The searches that are running take turns on the
`Cores`, the short ones first.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from hansa.server.admission.cores import Cores, Turns
from hansa.server.settings import Settings
from hansa.wire.errors import ServiceError

_Result = TypeVar("_Result")

SHORT_SECONDS = 2.0
"""A search that should take longer than this goes to the long lane."""

# A game of 1,000 steps is about 30 KB. Anything much larger is read apart from real games.
_LARGE_BYTES = 64 * 1024
_RETRY_SECONDS = (0.1, 2.0)


@dataclass(eq=False)
class Job:
    """One search's claim on the cores. Times are by `time.monotonic()`."""

    seconds: float
    """How long it should take."""
    threads: int
    """How many it wants. Admission lowers this to what it gets."""
    latest: float | None = None
    """When to stop waiting, and answer without searching."""
    stop: Turns = field(default_factory=Turns)
    due: float = field(init=False)
    """When it would end if it started at once. The queue is served in this order."""

    def __post_init__(self) -> None:
        self.due = time.monotonic() + self.seconds


class Desk:
    """A thread for Python work, behind a bounded queue.

    The event loop hands it one piece at a time. The loop lets go of the GIL at every read and
    write, so it would fall ever further behind a thread that always had more to do.
    """

    def __init__(self, name: str, queue: int) -> None:
        self._executor = ThreadPoolExecutor(1, f"hansa-{name}")
        self._free = asyncio.Lock()
        self._name = name
        self._queue = queue
        self.pending = 0

    async def run(self, work: Callable[[], _Result], *, admitted: bool = False) -> _Result:
        """Work for a request that is already `admitted` is never refused."""
        if self.pending >= self._queue and not admitted:
            message = f"the service is busy: its queue of {self._queue} {self._name} is full"
            raise ServiceError("RESOURCE_EXHAUSTED", message, retry_after=0.25)
        self.pending += 1
        try:
            async with self._free:
                return await asyncio.get_running_loop().run_in_executor(self._executor, work)
        finally:
            self.pending -= 1


class Lane:
    """Runs a fixed number of searches at once, and keeps a bounded number waiting."""

    def __init__(
        self, name: str, admission: Admission, *, searches: int, queue: int, background: bool
    ) -> None:
        self.name = name
        self.background = background
        self.running: set[Job] = set()
        self.waiting: dict[Job, asyncio.Event] = {}
        self._admission = admission
        self._searches = searches
        self._queue = queue
        self._executor = ThreadPoolExecutor(searches, f"hansa-{name}")

    @property
    def is_full(self) -> bool:
        """Whether a new search would have to wait."""
        return len(self.running) >= self._searches

    def check_room(self) -> None:
        """Refuse at once if a new search could neither run nor wait."""
        if self.is_full and len(self.waiting) >= self._queue:
            soonest = min(job.due for job in self.running) - time.monotonic()
            delay = min(max(soonest, _RETRY_SECONDS[0]), _RETRY_SECONDS[1])
            raise ServiceError(
                "RESOURCE_EXHAUSTED",
                f"the service is busy: its queue of {self._queue} {self.name} searches is full. "
                f"Try again in {delay:.1f} s",
                retry_after=delay,
            )

    async def run(
        self, job: Job, work: Callable[[], _Result], *, admitted: bool = False
    ) -> _Result:
        """Run `work` when its turn comes. If this is cancelled, `job.stop` is set.

        A job whose turn has not come by `job.latest` is run with its stop already set, so that it
        still gives a legal move in time.
        """
        if not admitted:
            self.check_room()
        if self._admission.closed:
            job.stop.set()
        elif self.is_full:
            await self._wait(job)
        else:
            self._start(job)
        if job not in self.running:
            job.threads = 1
            job.stop.set()
            return await self._admission.desk.run(work, admitted=True)
        # A cancelled search keeps its place until its thread has really let go.
        result = asyncio.get_running_loop().run_in_executor(self._executor, self._work, job, work)
        result.add_done_callback(lambda _: self._finish(job, result))
        try:
            return await asyncio.shield(result)
        except asyncio.CancelledError:
            job.stop.set()
            raise

    def hurry(self) -> None:
        """Have every search that is running or waiting answer now."""
        for job in self.running:
            job.stop.set()
        for turn in self.waiting.values():
            turn.set()
        self.waiting.clear()

    def _work(self, job: Job, work: Callable[[], _Result]) -> _Result:
        job.stop.join(self._admission.cores, job.threads, background=self.background)
        try:
            return work()
        finally:
            job.stop.leave()

    async def _wait(self, job: Job) -> None:
        turn = self.waiting[job] = asyncio.Event()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(job.latest and job.latest - time.monotonic()):
                    await turn.wait()
        except asyncio.CancelledError:
            if job in self.running:
                self._finish(job)
            raise
        finally:
            self.waiting.pop(job, None)

    def _start(self, job: Job) -> None:
        job.threads = min(job.threads, self._admission.free_cores(self))
        self.running.add(job)

    def _finish(self, job: Job, result: asyncio.Future[_Result] | None = None) -> None:
        if result is not None and not result.cancelled():
            result.exception()  # Nobody else collects it, if the caller has gone.
        self.running.remove(job)
        if self.waiting:
            following = min(self.waiting, key=lambda waiter: waiter.due)
            self.waiting.pop(following).set()
            self._start(following)


class Admission:
    """The desks and the lanes of one server."""

    def __init__(self, settings: Settings) -> None:
        searches, queue = settings.lane_searches, settings.lane_queue
        self.cores = Cores(settings.cores)
        self.closed = False
        self.desk = Desk("requests", queue=512)
        self.large_desk = Desk("large requests", queue=16)
        self.short = Lane("short", self, searches=searches, queue=queue, background=False)
        self.long = Lane("long", self, searches=searches, queue=queue, background=True)
        self.review = Lane(
            "review", self, searches=settings.review_searches, queue=queue, background=True
        )
        self.lanes = (self.short, self.long, self.review)

    def desk_for(self, request: bytes) -> Desk:
        return self.large_desk if len(request) > _LARGE_BYTES else self.desk

    def lane_for(self, job: Job) -> Lane:
        return self.short if job.seconds <= SHORT_SECONDS else self.long

    def free_cores(self, asker: Lane) -> int:
        """At least one. Background searches give way, so the short lane does not count them."""
        lanes = self.lanes if asker.background else (asker,)
        return max(1, self.cores.count - sum(job.threads for lane in lanes for job in lane.running))

    def hurry(self) -> None:
        """Have every search that is running or waiting answer now."""
        for lane in self.lanes:
            lane.hurry()

    def close(self) -> None:
        """The same, and for every search that is yet to come."""
        self.closed = True
        self.hurry()
