"""Turns paths in the tree into results."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from hansa.engine.game import Game
from hansa.engine.steps import decode
from hansa.search.options import Options
from hansa.search.replies.alternatives import other_replies
from hansa.search.replies.moves import usual_form
from hansa.search.replies.steering import Steering
from hansa.search.results import Alternative, Outlook, Stats, Suggestion
from hansa.search.tree.tuning import NETWORK_TUNING

_LINE_STEPS = 60
_REPORT_GROWTH = 1.4  # progress is reported each time the time spent has grown this much,
_REPORT_SECONDS = (0.05, 1.0)  # within these bounds


def safe_value(move: Alternative) -> float:
    """A move's value, less the doubt that few visits leave, but no less than giving up."""
    doubt = 0 if move.proven_winner else NETWORK_TUNING.caution / math.sqrt(move.visits + 1)
    return max(move.value - doubt, 0)


class Reporter:
    """Describes the replies of one request."""

    def __init__(
        self, game: Game, options: Options, steering: Steering, start: float, threads: int
    ) -> None:
        self._game = game
        self._options = options
        self._steering = steering
        self._start = start
        self._threads = threads
        self._next_report = 0.0

    def describe(self, reply: list[int], win: list[int] | None = None) -> Alternative:
        """`win` is a winning line that starts with the reply."""
        game, tree = self._game, self._steering.tree
        visits, winner, values, chances, scores = tree.outlook(win or reply)
        line = win[len(reply) :] if win else tree.line(reply, _LINE_STEPS)
        fixed = 1 if self._options.first_steps or self._options.allowed_steps else 0
        return Alternative(
            steps=usual_form(game, reply, fixed),
            seats=tuple(map(Outlook, chances, scores)),
            value=values[(game.to_move or 1) - 1],
            visits=visits,
            line=tuple(decode(game.board, code) for code in line),
            proven_winner=winner,
        )

    def suggestion(self, moves: list[Alternative]) -> Suggestion:
        """The first move is the one suggested."""
        tree, best = self._steering.tree, moves[0]
        ranked = [best, *sorted(moves[1:], key=lambda move: -move.value)]
        milliseconds = round(1000 * (time.monotonic() - self._start))
        return Suggestion(
            steps=best.steps,
            seats=best.seats,
            value=best.value,
            line=best.line,
            stats=Stats(tree.simulations, tree.leaves, tree.depth, milliseconds, self._threads),
            alternatives=tuple(ranked[: self._options.alternatives]),
            proven_winner=best.proven_winner,
            assumptions=self._game.assumptions,
        )

    def report_if_due(self, report: Callable[[Suggestion], None]) -> None:
        """Report the best move so far, less often as the search goes on."""
        spent = time.monotonic() - self._start
        if spent >= self._next_report:
            least, most = _REPORT_SECONDS
            self._next_report = min(max(spent * _REPORT_GROWTH, spent + least), spent + most)
            best = self._steering.complete(())
            wanted = max(0, self._options.alternatives - 1)
            others = other_replies(self._steering, self._game.board, best, wanted) if wanted else []
            report(self.suggestion([self.describe(reply) for reply in (best, *others)]))
