"""Who may use the cores, and when.

No work runs on the event loop, so health checks stay quick. Rule calls and the reading of requests
run at a `Desk`. Searches run in a `Lane`, each with its own places and its own bounded queue, so
that long searches never hold up short ones. The searches that are running take turns on the
`Cores`.
"""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from hansa.engine.pauses import on_pause
from hansa.server.admission.cores import Cores, Turns
from hansa.server.admission.desks import BackRoom, Desk
from hansa.server.admission.memory import share_memory
from hansa.server.admission.precedence import Precedence
from hansa.server.admission.transfers import SMALL_BYTES
from hansa.server.admission.workers import Workers
from hansa.server.settings import Settings
from hansa.wire.errors import ServiceError

_Result = TypeVar("_Result")

SHORT_SECONDS = 2.0
"""A search that should take longer than this goes to the long lane."""
BACKGROUND_SECONDS = 60.0
"""One that should take longer than this gives way to others, as every review does."""

_STARVED_SECONDS = 0.002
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
    least_mb: int = 0
    """With less memory than this, its reply might not repeat."""
    in_crowd: bool = False
    """Whether it runs beyond its lane's own places, with a smaller share of memory."""
    is_abandoned: bool = False
    stop: Turns = field(default_factory=Turns)
    due: float = field(init=False)
    """When it would end if it started at once. The queue is served in this order."""

    def __post_init__(self) -> None:
        self.due = time.monotonic() + self.seconds

    def abandon(self) -> None:
        """Stop it, since its caller has gone."""
        self.is_abandoned = True
        self.stop.set()

    @property
    def was_cut_short(self) -> bool:
        """Whether it was stopped, or its time ran out."""
        is_late = self.latest is not None and time.monotonic() >= self.latest
        return is_late or self.stop.is_set or self.stop.missed_a_turn

    @property
    def is_starved(self) -> bool:
        """Whether it was cut short with next to no time on a core."""
        return self.was_cut_short and self.stop.seconds_given < _STARVED_SECONDS


class Lane:
    """Runs a bounded number of searches at once, and keeps a bounded number waiting."""

    def __init__(
        self, name: str, admission: Admission, *, searches: int, crowd: int, queue: int
    ) -> None:
        self.name = name
        self.running: set[Job] = set()
        self.waiting: dict[Job, asyncio.Event] = {}
        self._admission = admission
        self._searches = searches
        self._crowd = crowd
        self._queue = queue
        self._workers = Workers(name)

    def has_place(self, job: Job | None = None) -> bool:
        """Whether a new search could start at once."""
        if self._has_own_place():
            return True
        fits = job is not None and job.least_mb <= self._admission.memory.crowd
        return fits and len(self.running) < self._searches + self._crowd

    def check_room(self, job: Job | None = None) -> None:
        """Refuse at once if a new search could neither run nor wait."""
        if not self.has_place(job) and len(self.waiting) >= self._queue:
            raise self.busy(f"its queue of {self._queue} {self.name} searches is full")

    def busy(self, reason: str) -> ServiceError:
        """A refusal that says when a place should be free."""
        soonest = min((job.due for job in self.running.copy()), default=0.0) - time.monotonic()
        delay = min(max(soonest, _RETRY_SECONDS[0]), _RETRY_SECONDS[1])
        message = f"the service is busy: {reason}. Try again in {delay:.1f} s"
        return ServiceError("RESOURCE_EXHAUSTED", message, retry_after=delay)

    async def run(
        self, job: Job, work: Callable[[], _Result], *, admitted: bool = False
    ) -> _Result:
        """Run `work` when its turn comes. If this is cancelled, `job.stop` is set.

        A job whose turn has not come by `job.latest` is run with its stop already set, so that it
        still gives a legal move in time.
        """
        if not admitted:
            self.check_room(job)
        if self._admission.closed:
            job.stop.set()
        elif self.has_place(job):
            self._start(job)
        else:
            await self._wait(job)
        if job not in self.running:
            job.threads, job.in_crowd = 1, True
            job.stop.set()
            return await self._admission.desk.run(work, admitted=True)
        # A cancelled search keeps its place until its thread has really let go.
        return await self._workers.run(
            partial(self._work, job, work),
            on_cancel=job.abandon,
            on_end=partial(self._finish, job),
        )

    def hurry(self) -> None:
        """Have every search that is running or waiting answer now."""
        for job in self.running:
            job.stop.set()
        for turn in self.waiting.values():
            turn.set()
        self.waiting.clear()

    def _has_own_place(self) -> bool:
        return sum(not job.in_crowd for job in self.running) < self._searches

    def _work(self, job: Job, work: Callable[[], _Result]) -> _Result:
        cores = self._admission.cores
        background = self is self._admission.review or job.seconds > BACKGROUND_SECONDS
        try:
            job.stop.join(cores, job.threads, background=background, seconds=job.seconds)
            # Setting a search up takes a core too.
            job.stop.wait_for_core(job.latest or math.inf)
            on_pause.set(
                partial(self._admission.precedence.give_way_in_search, job.latest or math.inf)
            )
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
        job.in_crowd = not self._has_own_place()
        self.running.add(job)

    def _finish(self, job: Job) -> None:
        self.running.remove(job)
        if able := [waiter for waiter in self.waiting if self.has_place(waiter)]:
            following = min(able, key=lambda waiter: waiter.due)
            self.waiting.pop(following).set()
            self._start(following)


class Admission:
    """The desks and the lanes of one server."""

    def __init__(self, settings: Settings) -> None:
        self.precedence = Precedence()
        self.cores = Cores(settings.cores, self.precedence)
        self.memory = share_memory(settings)
        self.closed = False
        self.on_unsearched: Callable[[bool], None] = lambda is_refused: None
        self._room = room = BackRoom(self.precedence)
        self.desk = Desk("requests", room, queue=512)
        self.rules_desk = Desk("rule calls", room, queue=512, urgent=True)
        self.large_desk = Desk("large requests", room, queue=16, all_slow=True)
        lane = partial(Lane, admission=self, queue=settings.lane_queue)
        self.short = lane("short", searches=settings.lane_searches, crowd=self.memory.crowd_places)
        self.long = lane("long", searches=settings.lane_searches, crowd=self.memory.crowd_places)
        self.review = lane("review", searches=settings.review_searches, crowd=0)
        self.lanes = (self.short, self.long, self.review)

    def desk_for(self, request: bytes, *, is_rule_call: bool = False) -> Desk:
        if len(request) > SMALL_BYTES:
            return self.large_desk
        return self.rules_desk if is_rule_call else self.desk

    def has_slow_work(self) -> bool:
        return bool(self._room.slow.errands or self._room.costly.errands)

    def lane_for(self, job: Job) -> Lane:
        return self.short if job.seconds <= SHORT_SECONDS else self.long

    def free_cores(self, asker: Lane) -> int:
        """At least one. The short lane does not count those that slower searches use."""
        lanes = (asker,) if asker is self.short else self.lanes
        return max(1, self.cores.count - sum(job.threads for lane in lanes for job in lane.running))

    def note_unsearched(self, job: Job, *, refuse: bool) -> None:
        """Count a reply that had next to no search, and raise if its caller wants none such."""
        if not job.is_abandoned:
            self.on_unsearched(refuse)
        if refuse:
            raise self.lane_for(job).busy("the time ran out before the move could be searched")

    def hurry(self) -> None:
        """Have every search that is running or waiting answer now."""
        for lane in self.lanes:
            lane.hurry()

    def close(self) -> None:
        """The same, and for every search that is yet to come."""
        self.closed = True
        self.hurry()
