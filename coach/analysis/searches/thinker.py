"""Shares one budget between the several searches behind a hint or a judgement."""

from __future__ import annotations

import math
import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from hansa.coach.analysis.lines import ends_turn, first_move, has_turn, played
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.search.options import MAX_SIMULATIONS, Forbid, Options
from hansa.search.results import Suggestion
from hansa.search.stop import Stop
from hansa.search.suggest import think
from hansa.search.ways import find_win

# A glance fills in what a deeper search left open, such as the rest of a turn after a rival's
# answer. A hint takes about a dozen.
GLANCE_SHARE = 0.015
GLANCE_SIMULATIONS = 3000

# Of the time to a deadline, kept for putting the answer into words.
_LAST_SHARE = 0.15

# The search ends a turn long before this many moves. It bounds a line against any surprise.
_MOST_MOVES = 100


def check_plain(options: Options, what: str) -> None:
    """Refuse the options that only shape a suggestion."""
    for field in ("alternatives", "whole_turn", "first_steps", "allowed_steps"):
        if getattr(options, field):
            raise InputError(f"{what} takes no {field}", field=field)


class Thinker:
    """Searches that each take a share of the time, or a multiple of the simulations."""

    def __init__(self, options: Options, stop: Stop | None, deadline: float | None) -> None:
        self._options = options
        self._stop = stop
        self._deadline = deadline
        self._seconds = None if deadline is None else deadline - time.monotonic()

    @property
    def options(self) -> Options:
        """The whole budget."""
        return self._options

    @property
    def forbid(self) -> Collection[Forbid]:
        """The kinds of step that no line may hold."""
        return frozenset(map(Forbid, self._options.forbid))

    def end_of(self, share: float) -> float:
        """When `share` of the time is up, from now. It is infinite if time is not limited."""
        times = [(self._options.time_ms or math.inf) / 1000, self._seconds]
        return time.monotonic() + share * min(each for each in times if each is not None)

    def think(self, game: Game, share: float, *, scale: float = 1, **fields: Any) -> Suggestion:
        """Search for `share` of the time, and `scale` times the simulations."""
        options, deadline = self._options, self._deadline
        limits: dict[str, Any] = {}
        if options.time_ms is not None:
            limits["time_ms"] = max(1, round(options.time_ms * share))
        if options.simulations is not None:
            limits["simulations"] = min(max(1, round(options.simulations * scale)), MAX_SIMULATIONS)
        if deadline is not None and self._seconds is not None:
            deadline = min(deadline, time.monotonic() + self._seconds * share)
        options = replace(options, **(limits | fields))
        return think(game, options, stop=self._stop, deadline=deadline)

    def is_hurried(self) -> bool:
        """Whether the caller has stopped the work, or its deadline is close."""
        if self._stop is not None and self._stop.is_set:
            return True
        if self._deadline is None or self._seconds is None:
            return False
        return time.monotonic() > self._deadline - _LAST_SHARE * self._seconds

    def find_win(self, game: Game) -> tuple[Step, ...] | None:
        """How the seat to move wins in this turn, if it is its turn and a way is found."""
        return find_win(game, forbid=self.forbid) if has_turn(game, game.to_move or 0) else None

    def glance(self, game: Game) -> tuple[Step, ...]:
        """The mover's steps up to the next stop, from a very short search."""
        simulations = min(self._options.simulations or GLANCE_SIMULATIONS, GLANCE_SIMULATIONS)
        return self.think(
            game, GLANCE_SHARE, simulations=simulations, threads=1, whole_turn=True
        ).steps

    def play_out(
        self, game: Game, expected: Sequence[Step], *, until: int | None = None
    ) -> tuple[Step, ...]:
        """A line to the end of a turn: the present one, or the next that the seat `until` ends.

        It follows `expected` as far as that goes, and glances from there on. The far end of a
        searched line is thin, so a seat that comes to act and can win does that instead.
        """
        line: list[Step] = []
        for _ in range(_MOST_MOVES):
            if game.is_over or (until and line and not expected and self.is_hurried()):
                break
            if not expected:
                expected = [_likeliest_draw(game)] if game.to_move is None else self.glance(game)
            move = first_move(game, expected)
            after = played(game, move)
            line += move
            if ends_turn(game, after) and until in (None, game.turn):
                break
            expected = expected[len(move) :]
            if after.to_move != game.to_move:
                expected = self.find_win(after) or expected
            game = after
        return tuple(line)


def _likeliest_draw(game: Game) -> Step:
    unseen = game.position.unseen
    return max(game.legal_steps(), key=lambda step: unseen[step.marker] if step.marker else 0)
