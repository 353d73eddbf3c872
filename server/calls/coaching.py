"""The calls that give hints and reviews."""

from __future__ import annotations

from collections.abc import AsyncGenerator
from functools import partial
from typing import Any

from hansa.coach import hints
from hansa.coach.reviews import Reviewer
from hansa.engine.game import Game
from hansa.search.options import Options
from hansa.server.admission.budgets import Allowance, check_budget
from hansa.server.admission.lanes import Admission, Job
from hansa.server.call import Call
from hansa.server.settings import Settings
from hansa.wire.messages.coaching import (
    hint_arguments,
    hint_to_proto,
    move_response,
    review_arguments,
    summary_response,
)
from hansa.wire.messages.games import game_from_proto
from hansa.wire.messages.thinking import thinking_fields

_MOVE_SECONDS = 0.5


class Coaching:
    """A hint is admitted as one search. A review queues anew for each move."""

    def __init__(self, settings: Settings, admission: Admission) -> None:
        self._settings = settings
        self._admission = admission

    async def get_hint(self, call: Call) -> bytes:
        desk = self._admission.desk_for(call.body)
        game, allowance, arguments = await desk.run(partial(self._read_hint, call))
        job = allowance.job()

        def work() -> bytes:
            options, deadline = allowance.options(job.threads), allowance.deadline
            hint = hints.advise(game, options, **arguments, stop=job.stop, deadline=deadline)
            return call.write(hint_to_proto(hint))

        return await self._admission.lane_for(job).run(job, work)

    async def review_game(self, call: Call) -> AsyncGenerator[bytes, None]:
        """Between moves it holds no core, so reviews take turns and a stalled one just waits."""
        desk, lane = self._admission.desk_for(call.body), self._admission.review
        reviewer, allowance = await desk.run(partial(self._read_review, call))
        deadline, threads = allowance.call_deadline, allowance.job().threads

        def judge(job: Job) -> bytes | None:
            move = reviewer.judge_next(threads=job.threads, stop=job.stop, deadline=deadline)
            return None if move is None else call.write(move_response(reviewer, move))

        lane.check_room()
        while reviewer.remaining:
            job = Job(_MOVE_SECONDS, threads, latest=deadline)
            if (response := await lane.run(job, partial(judge, job), admitted=True)) is None:
                break
            yield response
        yield await desk.run(
            lambda: call.write(summary_response(reviewer.summary())), admitted=True
        )

    def _read_hint(self, call: Call) -> tuple[Game, Allowance, dict[str, Any]]:
        request, game, options = self._read(call)
        arguments = hint_arguments(request)
        hints.check_hint(game, options, arguments["move"])
        return game, Allowance(options, call, self._settings, hints.DEFAULT_TIME_MS), arguments

    def _read_review(self, call: Call) -> tuple[Reviewer, Allowance]:
        request, game, options = self._read(call)
        allowance = Allowance(options, call, self._settings)
        reviewer = Reviewer(game, allowance.options(options.threads), **review_arguments(request))
        return reviewer, allowance

    def _read(self, call: Call) -> tuple[Any, Game, Options]:
        request = call.read()
        check_budget(request.budget, self._settings)
        return request, game_from_proto(request.game), Options(**thinking_fields(request))
