"""Fits what a request asks for to the server's limits, and to the time that is really left."""

from __future__ import annotations

import math
import time
from dataclasses import replace

from hansa import v1
from hansa.engine.errors import InputError
from hansa.search.levels import LEVELS
from hansa.search.options import BASELINES, DEFAULT_TIME_MS, TOP_LEVEL, Bot, Options
from hansa.server.admission.lanes import Job
from hansa.server.admission.memory import share_memory
from hansa.server.call import Call
from hansa.server.settings import Settings

# These only sort requests into short and long, and order the queue, so rough figures will do.
_SIMULATIONS_A_SECOND = 100_000
_MOVES_ON_A_CLOCK = 20
_LEVEL_SECONDS = 0.05
_TINY_SIMULATIONS = 16
_SIMULATIONS_A_MEGABYTE = 1000

FEWEST_SIMULATIONS = 100
"""A move that is cut short with fewer is unsearched."""

# The share of a caller's deadline that is left for the reply to travel, and its bounds in seconds.
_MARGIN_SHARE = 0.1
_MARGIN_BOUNDS = (0.03, 0.25)
# A search that cannot start until this close to its deadline is not started.
_LAST_START = 0.003


class Allowance:
    """What one request may spend. Deadlines are by `time.monotonic()`."""

    def __init__(
        self, options: Options, call: Call, settings: Settings, default_ms: int = DEFAULT_TIME_MS
    ) -> None:
        self._options = options
        self._settings = settings
        self._arrived = call.arrived
        self._job: Job | None = None
        self.call_deadline = call.arrived + min(_callers_seconds(call), settings.max_time / 1000)
        """For the whole call, whatever its budget."""
        time_ms = default_ms if is_open_ended(options) else options.time_ms
        seconds = min(time_ms or math.inf, settings.max_time) / 1000
        # A referee's deadline is the budget and a little grace, and should not shorten the search.
        fits = call.seconds_left is None or seconds + _MARGIN_BOUNDS[0] <= call.seconds_left
        self.deadline = call.arrived + seconds if fits else self.call_deadline

    @property
    def is_tiny(self) -> bool:
        """Whether the search costs less than handing it to another thread would."""
        return (self._options.simulations or math.inf) <= _TINY_SIMULATIONS

    def job(self) -> Job:
        """The request's claim on the cores."""
        options, latest = self._options, self.deadline - _LAST_START
        seconds = [round(self.deadline - self._arrived, 3)]
        if options.simulations is not None:
            seconds.append(options.simulations / _SIMULATIONS_A_SECOND)
        if options.level < TOP_LEVEL or options.bot in (Bot.GREEDY, Bot.RANDOM):
            seconds.append(_LEVEL_SECONDS)
        if clock := options.clock:
            usual_ms = clock.remaining_ms / _MOVES_ON_A_CLOCK + clock.increment_ms
            seconds.append(min(usual_ms, clock.remaining_ms / 4) / 1000)
            latest = min(latest, self._arrived + seconds[-1])
        counted = (options.simulations or 0) if options.repeats else 0
        threads = 1 if self.is_tiny else options.thread_count(self._settings.cores)
        self._job = Job(min(seconds), threads, latest, counted // _SIMULATIONS_A_MEGABYTE)
        return self._job

    def is_too_few(self, simulations: int) -> bool:
        """Whether this is next to no search, and less than the request asked for."""
        options, asked = self._options, [FEWEST_SIMULATIONS]
        if options.simulations is not None:
            asked.append(options.simulations)
        if options.level in LEVELS:
            asked.append(LEVELS[options.level].simulations)
        return simulations < min(asked) and options.bot not in (Bot.GREEDY, Bot.RANDOM)

    def options(self, threads: int | None) -> Options:
        """What to search with, now that the wait is over."""
        clock, memory = self._options.clock, share_memory(self._settings)
        if clock is not None:
            waited_ms = round((time.monotonic() - self._arrived) * 1000)
            clock = replace(clock, remaining_ms=max(0, clock.remaining_ms - waited_ms))
        return replace(
            self._options,
            clock=clock,
            threads=threads,
            memory_mb=memory.crowd if self._job and self._job.in_crowd else memory.search,
            network=None if self._options.bot in BASELINES else self._settings.network,
        )


def is_open_ended(options: Options) -> bool:
    """Whether nothing but a default says when to stop."""
    limits = (options.time_ms, options.simulations, options.clock)
    return options.level == TOP_LEVEL and all(limit is None for limit in limits)


def check_budget(budget: v1.Budget, settings: Settings) -> None:
    """Refuse a budget that is over the server's limits."""
    for name, limit in (("time_ms", settings.max_time), ("simulations", settings.max_simulations)):
        if (value := getattr(budget, name)) > limit:
            message = f"budget.{name} is {value:,}, over this service's limit of {limit:,}"
            raise InputError(message, field=f"budget.{name}")


def _callers_seconds(call: Call) -> float:
    if call.seconds_left is None:
        return math.inf
    least, most = _MARGIN_BOUNDS
    margin = min(max(call.seconds_left * _MARGIN_SHARE, least), most, call.seconds_left / 2)
    return call.seconds_left - margin
