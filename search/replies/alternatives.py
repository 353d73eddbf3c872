"""Finds the next best replies that really differ from one another."""

from __future__ import annotations

import heapq
from collections.abc import Hashable, Sequence

from hansa.engine.maps.boards import Board
from hansa.engine.steps import decode
from hansa.engine.terms import StepKind
from hansa.search.replies.moves import after
from hansa.search.replies.steering import Steering

_LOOKS = 12  # replies looked at for each one wanted


def other_replies(
    steering: Steering, board: Board, best: Sequence[int], wanted: int
) -> list[list[int]]:
    """Up to `wanted` replies, the most searched first.

    Replies to one purpose, such as filling a route with other spare pieces, come only when there
    are too few with another. Two that reach the same position never both come.
    """
    queue: list[tuple[int, float, list[int]]] = []
    outcomes = {after(steering.state, best).key()}
    purposes = {_purpose(board, best)}
    distinct: list[list[int]] = []
    variants: list[list[int]] = []

    def queue_departures(reply: Sequence[int], start: int, likelihood: float) -> None:
        for index in range(start, len(reply)):
            for code, visits, prior in steering.tree.branches(reply[:index], wanted + 2):
                if code != reply[index]:
                    heapq.heappush(queue, (-visits, -likelihood * prior, [*reply[:index], code]))

    queue_departures(best, 0, 1.0)
    for _ in range(_LOOKS * (wanted + 2)):
        if not queue or len(distinct) >= wanted:
            break
        _, unlikelihood, path = heapq.heappop(queue)
        reply = steering.complete(path)
        outcome = after(steering.state, reply).key()
        if outcome not in outcomes:
            outcomes.add(outcome)
            purpose = _purpose(board, reply)
            (variants if purpose in purposes else distinct).append(reply)
            purposes.add(purpose)
            queue_departures(reply, len(path), -unlikelihood)
    return (distinct + variants)[:wanted]


def _purpose(board: Board, reply: Sequence[int]) -> Hashable:
    """A reply, but for where its pieces come from and how it pays."""
    aims = []
    for code in reply:
        step = decode(board, code)
        if step.kind in {StepKind.PLACE, StepKind.DISPLACE, StepKind.DROP, StepKind.ADD}:
            aims.append(f"{step.kind} {step.route}")
        elif step.kind is not StepKind.LIFT or step.owner is not None:
            aims.append(str(step))
    return tuple(sorted(aims))
