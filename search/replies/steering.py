"""Spends one budget over the steps of a reply: fix a step, and search on below it."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence

from hansa.engine.core.state import State
from hansa.search.budget import PROBE_SHARE, Budget
from hansa.search.replies.moves import after, ends_reply
from hansa.search.stop import Stop
from hansa.search.tree.tree import Tree
from hansa.search.tree.tuning import FIRST_STEP_SHARE, FIRST_STEP_SHARE_OF_TURN


class Steering:
    """Chooses replies from one tree. A path is the step codes from the request's position."""

    def __init__(
        self, tree: Tree, state: State, budget: Budget, stop: Stop, *, whole_turn: bool
    ) -> None:
        self.tree = tree
        self.state = state
        self.on_slice: Callable[[], None] | None = None
        """Called many times a second while the search runs."""
        self._budget = budget
        self._stop = stop
        self._whole_turn = whole_turn

    def complete(self, path: Sequence[int]) -> list[int]:
        """The reply that starts with a path and goes on as the tree now prefers."""
        reply = list(path)
        ahead = after(self.state, reply)
        while not (reply and ends_reply(self.state, ahead, self._whole_turn)):
            reply.append(self.tree.best(reply))
            ahead.play(reply[-1])
        return reply

    def is_forced(self) -> bool:
        """Whether only one reply is worth considering."""
        reply = self.complete(())
        return not any(self._has_choice(reply[:index]) for index in range(len(reply)))

    def weigh_choice(self) -> None:
        """On a clock, look briefly at the first choice, and fit the budget to how hard it is."""
        budget = self._budget
        if budget.even_share is not None:
            until = min(budget.end, budget.start + PROBE_SHARE * budget.even_share)
            self._search((), 1.0, budget.simulations // 2, until)
            visits = [count for _, count, _ in self.tree.branches(())] or [1]
            budget.fit_to_choice(max(visits) / sum(visits))

    def choose(self, start: Sequence[int], share: float) -> list[int]:
        """The best reply that starts with these steps, for this share of what is left."""
        target, until = self._portion(share, self._budget.simulations, self._budget.end)
        first_share = FIRST_STEP_SHARE_OF_TURN if self._whole_turn else FIRST_STEP_SHARE
        reply, fixed = self.complete(start), len(start)
        while True:
            path = reply[:fixed]
            if fixed < len(reply) and self._has_choice(path):
                self._search(path, 1 / (len(reply) - fixed) if path else first_share, target, until)
                reply = self.complete(start)
            if reply[:fixed] != path:  # what the search found has overturned an earlier step
                fixed = next(at for at, step in enumerate(path) if reply[at] != step)
            if len(reply) <= fixed + 1:
                self._search(reply[:fixed], 1.0, target, until)
                return self.complete(start)
            fixed += 1

    def _has_choice(self, path: Sequence[int]) -> bool:
        return len(self.tree.branches(path, 2)) > 1

    def _portion(self, share: float, target: int, until: float) -> tuple[int, float]:
        """A share of what is left before a count of simulations and a time."""
        now, done = time.monotonic(), self.tree.simulations
        if self._budget.counts_simulations:
            target = done + math.ceil(share * (target - done))
        return target, now + share * (until - now)

    def _search(self, path: Sequence[int], share: float, target: int, until: float) -> None:
        tree = self.tree
        target, until = self._portion(share, target, until)
        if not tree.simulations:  # whatever the limits, a reply rests on one simulation
            tree.run(path, 1, 0.0, 0.0)
        while tree.simulations < target and time.monotonic() < until:
            seconds, now = self._stop.wait_for_turn(until), time.monotonic()
            if self._stop.is_set or now >= until:
                break
            seconds, timed = min(until - now, seconds), not self._budget.counts_simulations
            if not tree.run(path, target, seconds, self._budget.end - now, timed):
                break
            if self.on_slice is not None:
                self.on_slice()
