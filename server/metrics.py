"""What the service counts, for Prometheus."""

from __future__ import annotations

import asyncio
from functools import partial

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from hansa.search.replies.kept import SHELF
from hansa.server.admission.lanes import Admission
from hansa.server.admission.workers import Workers

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 600)


class Metrics:
    """No label takes its value from a request, so the series are bounded."""

    def __init__(self, admission: Admission) -> None:
        self._registry = registry = CollectorRegistry()
        self._writer, self._writing = Workers("metrics"), asyncio.Lock()
        ProcessCollector(registry=registry)
        self.calls = Counter(
            "hansa_calls", "Calls ended.", ("method", "transport", "status"), registry=registry
        )
        self.seconds = Histogram(
            "hansa_call_seconds",
            "Time from a call's arrival to its end.",
            ("method",),
            buckets=_SECONDS,
            registry=registry,
        )
        self.simulations = Counter(
            "hansa_simulations", "Simulations run for SuggestMove and Analyze.", registry=registry
        )
        unsearched = Counter(
            "hansa_unsearched_moves",
            "Moves and hints whose time ran out with next to no search.",
            ("outcome",),
            registry=registry,
        )
        sent, refused = unsearched.labels("sent"), unsearched.labels("refused")
        admission.on_unsearched = lambda is_refused: (refused if is_refused else sent).inc()
        kept = Gauge("hansa_kept_bytes", "Of trees kept between requests.", registry=registry)
        kept.set_function(lambda: SHELF.held_bytes)
        running = Gauge("hansa_searches_running", "Searches running.", ("lane",), registry=registry)
        waiting = Gauge("hansa_searches_waiting", "Searches queued.", ("lane",), registry=registry)
        for lane in admission.lanes:
            running.labels(lane.name).set_function(partial(len, lane.running))
            waiting.labels(lane.name).set_function(partial(len, lane.waiting))

    async def text(self) -> bytes:
        """Written on a thread of its own, so that a service that is overloaded can still say so."""
        await self._writing.acquire()
        write = partial(generate_latest, self._registry)
        return await self._writer.run(write, on_end=self._writing.release)
