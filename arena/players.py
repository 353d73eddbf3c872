"""What the referee needs of a bot, and the built-in bots in that form."""

from __future__ import annotations

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple, Protocol

from hansa.arena.outcomes import Outcome
from hansa.engine.game import Game
from hansa.engine.steps import Step
from hansa.search.options import Options
from hansa.search.suggest import think


class Reply(NamedTuple):
    """Legal steps, all the mover's own, and the time that the bot took over them."""

    steps: Sequence[Step]
    spent_ms: float


class Player(Protocol):
    """A bot that is ready to play."""

    def ask(self, game: Game, options: Options, wait_ms: float) -> Reply:
        """Get at least one step, or raise `FaultError`. Past `wait_ms` the bot counts as hung."""

    def tell(self, game: Game, outcome: Outcome, seat: int, wait_ms: float) -> None:
        """Pass on how the game ended, if the bot asked for that in this seat. Never raises."""


class BuiltInPlayer:
    """Thinks in the referee's own process."""

    def ask(self, game: Game, options: Options, wait_ms: float) -> Reply:
        started = perf_counter()
        steps = think(game, options).steps
        return Reply(steps, (perf_counter() - started) * 1000)

    def tell(self, game: Game, outcome: Outcome, seat: int, wait_ms: float) -> None:
        """A built-in bot never asks."""
