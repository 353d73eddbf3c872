"""How long a request may think."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass

from hansa.engine.core.state import State
from hansa.search.evaluator import game_progress
from hansa.search.levels import LEVELS
from hansa.search.options import DEFAULT_TIME_MS, MAX_SIMULATIONS, Bot, Clock, Options

# Kept back from a time limit, to build the reply and to free the tree.
_REPLY_SECONDS = 0.0002
_REPLY_SHARE = 0.005

_SIMULATIONS_A_SECOND = 500_000  # on a fast core

_NETWORK_SECONDS = 0.05  # of a clock, never spent: the reply has to travel
_STALL_SECONDS = 0.25  # spent only sparingly: a busy machine can hold a reply up this long
_SPARING_SHARE = 0.2
_FEWEST_MOVES = 15  # that a clock is always spread over
_MOVES_IN_GAME = 60  # of one seat that need thought, beyond those
_INCREMENT_SHARE = 0.8
_MOST_OF_CLOCK = 0.25  # that one move may take

PROBE_SHARE = 0.35
"""Of a move's even share of a clock, spent to see how hard the choice is."""
_EASY, _HARD = 0.4, 2.0  # times that share, where one step has all the visits, and a third


@dataclass
class Budget:
    """The limits on one reply. Times are those of `time.monotonic`."""

    start: float
    simulations: int
    end: float
    even_share: float | None = None
    """Seconds: what a clock allows an ordinary move."""

    @classmethod
    def of(cls, options: Options, state: State, deadline: float | None) -> Budget:
        """The budget of a request that starts now."""
        start = time.monotonic()
        simulations = options.simulations or MAX_SIMULATIONS
        if options.bot in {Bot.GREEDY, Bot.RANDOM}:
            simulations = 1
        elif options.level in LEVELS:
            simulations = min(simulations, LEVELS[options.level].simulations)
        seconds = math.inf if options.time_ms is None else options.time_ms / 1000
        even_share = None
        if options.clock is not None:
            even_share, most = _share_clock(options.clock, state)
            seconds = min(seconds, most)
        elif options.time_ms is None and not options.simulations and simulations == MAX_SIMULATIONS:
            seconds = DEFAULT_TIME_MS / 1000
        if deadline is not None:
            seconds = min(seconds, deadline - start)
        end = start + seconds * (1 - _REPLY_SHARE) - _REPLY_SECONDS
        return cls(start, simulations, end, even_share)

    @property
    def counts_simulations(self) -> bool:
        """Whether anything but time limits the search."""
        return self.simulations < MAX_SIMULATIONS

    def expected_simulations(self, threads: int) -> int:
        """A generous guess, for making room."""
        seconds = min(self.end - self.start, _HARD * (self.even_share or math.inf))
        return max(1, int(min(self.simulations, seconds * threads * _SIMULATIONS_A_SECOND)))

    def fit_to_choice(self, top_share: float) -> None:
        """On a clock, think longer the smaller the likeliest step's share of the visits."""
        if self.even_share is not None:
            doubt = min(1.0, 1.5 * (1 - top_share))
            self.end = min(
                self.end, self.start + self.even_share * (_EASY + (_HARD - _EASY) * doubt)
            )


def _share_clock(clock: Clock, state: State) -> tuple[float, float]:
    """The seconds for an ordinary move, and the most for any."""
    remaining = clock.remaining_ms / 1000
    usable = max(0.0, remaining - _STALL_SECONDS, (remaining - _NETWORK_SECONDS) * _SPARING_SHARE)
    moves = _FEWEST_MOVES + _MOVES_IN_GAME * (1 - game_progress(state))
    most = usable * _MOST_OF_CLOCK
    return min(most, usable / moves + _INCREMENT_SHARE * clock.increment_ms / 1000), most
