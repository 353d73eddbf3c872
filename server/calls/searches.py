"""The calls that find a move."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hansa import v1
from hansa.engine.game import Game
from hansa.search.results import Suggestion
from hansa.search.stop import Stop
from hansa.search.suggest import check_request, think
from hansa.server.admission.budgets import Allowance, check_budget, is_open_ended
from hansa.server.admission.lanes import Admission, Job
from hansa.server.call import Call
from hansa.server.metrics import Metrics
from hansa.server.settings import Settings
from hansa.wire.messages.games import game_from_proto
from hansa.wire.messages.thinking import options_from_proto, suggestion_to_proto

STALL_SECONDS = 2.0
"""An analysis ends early if its reader leaves an update unsent for this long."""


class _Request(NamedTuple):
    game: Game
    allowance: Allowance
    refuse_unsearched: bool


class Searches:
    """Each call is read and checked at a desk, then waits for its turn in a lane."""

    def __init__(self, settings: Settings, admission: Admission, metrics: Metrics) -> None:
        self._settings = settings
        self._admission = admission
        self._metrics = metrics

    async def suggest_move(self, call: Call) -> bytes:
        def answer(request: _Request, job: Job) -> bytes:
            suggestion = self._think(request, job)
            return call.write(suggestion_to_proto(suggestion, v1.SuggestMoveResponse))

        def read() -> bytes | _Request:
            request = self._read_move_request(call)
            return (
                answer(request, request.allowance.job()) if request.allowance.is_tiny else request
            )

        request = await self._admission.desk_for(call.body).run(read)
        if isinstance(request, bytes):
            return request
        job = request.allowance.job()
        return await self._admission.lane_for(job).run(job, partial(answer, request, job))

    async def analyze(self, call: Call) -> AsyncGenerator[bytes, None]:
        desk, lane = self._admission.desk_for(call.body), self._admission.long
        request = await desk.run(partial(self._read_move_request, call))
        job = request.allowance.job()
        loop = asyncio.get_running_loop()
        updates = _Newest()

        def write(suggestion: Suggestion, *, finished: bool = False) -> bytes:
            response = suggestion_to_proto(suggestion, v1.AnalyzeResponse)
            response.finished = finished
            return call.write(response)

        def report(suggestion: Suggestion) -> None:
            loop.call_soon_threadsafe(updates.put, write(suggestion))

        def first_look() -> bytes:
            (stop := Stop()).set()
            suggestion = think(request.game, request.allowance.options(1), stop=stop)
            return write(replace(suggestion, unsearched=True))

        def work() -> bytes:
            return write(self._think(request, job, report), finished=True)

        lane.check_room(job)
        if not lane.has_place(job) and not request.refuse_unsearched:
            updates.put(await desk.run(first_look))
        search = asyncio.create_task(lane.run(job, work))
        search.add_done_callback(lambda _: updates.changed.set())
        try:
            while not search.done():
                await updates.changed.wait()
                if (update := updates.take()) is not None:
                    stalled = loop.call_later(STALL_SECONDS, job.stop.set)
                    try:
                        yield update
                    finally:
                        stalled.cancel()
            yield search.result()
        finally:
            job.abandon()
            search.cancel()
            if search.done():
                with suppress(asyncio.CancelledError):
                    search.exception()

    def _read_move_request(self, call: Call) -> _Request:
        request = call.read()
        check_budget(request.budget, self._settings)
        game = game_from_proto(request.game)
        options = options_from_proto(request)
        if call.method.streams and is_open_ended(options):
            options = replace(options, time_ms=self._settings.max_time)
        allowance = Allowance(options, call, self._settings)
        check_request(game, allowance.options(options.threads))
        return _Request(game, allowance, request.refuse_unsearched)

    def _think(
        self, request: _Request, job: Job, on_progress: Callable[[Suggestion], None] | None = None
    ) -> Suggestion:
        allowance = request.allowance
        suggestion = think(
            request.game,
            allowance.options(job.threads),
            stop=job.stop,
            deadline=allowance.deadline,
            on_progress=on_progress,
        )
        simulations = suggestion.stats.simulations
        self._metrics.simulations.inc(simulations)
        if job.was_cut_short and allowance.is_too_few(simulations) and not suggestion.proven_winner:
            self._admission.note_unsearched(job, refuse=request.refuse_unsearched)
            return replace(suggestion, unsearched=True)
        return suggestion


class _Newest:
    """Holds one update, so that a slow reader builds up no backlog."""

    def __init__(self) -> None:
        self.changed = asyncio.Event()
        self._update: bytes | None = None

    def put(self, update: bytes) -> None:
        self._update = update
        self.changed.set()

    def take(self) -> bytes | None:
        update, self._update = self._update, None
        self.changed.clear()
        return update
