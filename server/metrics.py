"""What the service counts, for Prometheus."""

from __future__ import annotations

from functools import partial

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from hansa.server.admission.lanes import Admission

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 600)


class Metrics:
    """No label takes its value from a request, so the series are bounded."""

    def __init__(self, admission: Admission) -> None:
        self.registry = registry = CollectorRegistry()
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
        running = Gauge("hansa_searches_running", "Searches running.", ("lane",), registry=registry)
        waiting = Gauge("hansa_searches_waiting", "Searches queued.", ("lane",), registry=registry)
        for lane in admission.lanes:
            running.labels(lane.name).set_function(partial(len, lane.running))
            waiting.labels(lane.name).set_function(partial(len, lane.waiting))
