"""The calls that give hints and reviews."""

from __future__ import annotations

from collections.abc import AsyncGenerator
from dataclasses import replace
from functools import partial
from typing import Any

from hansa.coach import hints
from hansa.coach.reviews import Reviewer
from hansa.coach.saving import SavedReviewer
from hansa.engine.game import Game
from hansa.search.options import Options
from hansa.server.admission.budgets import Allowance, check_budget
from hansa.server.admission.lanes import Admission, Job
from hansa.server.call import Call
from hansa.server.settings import Settings
from hansa.wire.errors import blaming
from hansa.wire.messages.boards import board_from_proto
from hansa.wire.messages.coaching import (
    coach_options,
    hint_arguments,
    hint_to_proto,
    move_response,
    review_arguments,
    summary_response,
)
from hansa.wire.messages.games import game_from_proto

_MOVE_SECONDS = 0.5


class Coaching:
    """A hint is admitted as one search. A review queues anew for each move."""

    def __init__(self, settings: Settings, admission: Admission) -> None:
        self._settings = settings
        self._admission = admission

    async def get_hint(self, call: Call) -> bytes:
        desk = self._admission.desk_for(call.body)
        game, allowance, arguments, refuse = await desk.run(partial(self._read_hint, call))
        job = allowance.job()

        def work() -> bytes:
            options, deadline = allowance.options(job.threads), allowance.deadline
            hint = hints.advise(game, options, **arguments, stop=job.stop, deadline=deadline)
            if job.is_starved:
                self._admission.note_unsearched(job, refuse=refuse)
            return call.write(hint_to_proto(replace(hint, unsearched=job.is_starved)))

        return await self._admission.lane_for(job).run(job, work)

    async def review_game(self, call: Call) -> AsyncGenerator[bytes, None]:
        """Between moves it holds no core, so reviews take turns and a stalled one just waits."""
        desk, lane = self._admission.desk_for(call.body), self._admission.review
        reviewer, allowance, include_saved = await desk.run(partial(self._read_review, call))
        deadline, threads = allowance.call_deadline, allowance.job().threads

        def judge(job: Job) -> bytes | None:
            move = reviewer.judge_next(threads=job.threads, stop=job.stop, deadline=deadline)
            return None if move is None else call.write(move_response(reviewer, move))

        def summarise() -> bytes:
            return call.write(summary_response(reviewer.summary(), include_saved=include_saved))

        lane.check_room()
        while reviewer.remaining:
            job = Job(_MOVE_SECONDS, threads, latest=deadline)
            if (response := await lane.run(job, partial(judge, job), admitted=True)) is None:
                break
            yield response
        yield await desk.run(summarise, admitted=True)

    def _read_hint(self, call: Call) -> tuple[Game, Allowance, dict[str, Any], bool]:
        request = call.read()
        game, options = self._read(request)
        arguments = hint_arguments(request)
        hints.check_hint(game, options, arguments["move"])
        allowance = Allowance(options, call, self._settings, hints.DEFAULT_TIME_MS)
        return game, allowance, arguments, request.refuse_unsearched

    def _read_review(self, call: Call) -> tuple[Reviewer, Allowance, bool]:
        request = call.read()
        if request.saved:
            allowance = Allowance(Options(threads=1), call, self._settings)
            return _reopened(request), allowance, request.include_saved
        game, options = self._read(request)
        allowance = Allowance(options, call, self._settings)
        reviewer = Reviewer(game, allowance.options(options.threads), **review_arguments(request))
        return reviewer, allowance, request.include_saved

    def _read(self, request: Any) -> tuple[Game, Options]:
        check_budget(request.budget, self._settings)
        return game_from_proto(request.game), coach_options(request)


def _reopened(request: Any) -> Reviewer:
    with blaming("game.board"):
        board = board_from_proto(request.game.board) if request.game.HasField("board") else None
    return SavedReviewer(request.saved, language=request.language, board=board)
