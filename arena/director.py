"""Handing a tournament's games to a pool."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from hansa.arena.outcomes import Fault, FaultError, Outcome
from hansa.arena.pools.pool import Job, Pool
from hansa.arena.referee import Fixture, open_players, play_game
from hansa.arena.results.standings import Standings
from hansa.arena.tournament import Tournament
from hansa.engine.errors import HansaError

LOOKAHEAD = 256
"""How many games may be passed over because their remote bots are busy."""


class RollCallError(HansaError):
    """A bot did not answer before the first game."""


def play_tournament(pool: Pool, tournament: Tournament) -> Standings:
    """Play every game, or until the SPRT decides, and save nothing."""
    standings = Standings(tournament)
    for _ in play_remaining(pool, standings):
        pass
    return standings


def play_remaining(
    pool: Pool, standings: Standings, stopping: Callable[[], bool] = lambda: False
) -> Iterator[Outcome]:
    """Play the games that `standings` lacks. Each is added to it, and yielded, as it ends.

    No game starts once `stopping()` holds or the standings are final. Running games finish.
    """
    queue = _Queue(standings)
    running: dict[Job[Outcome], Fixture] = {}

    def fill() -> None:
        while len(running) < pool.workers and not (stopping() or standings.is_final):
            fixture = queue.take()
            if fixture is None:
                return
            running[pool.submit(play_game, fixture)] = fixture

    try:
        fill()
        while running:
            job = pool.wait(running)
            queue.release(running.pop(job))
            outcome = job.result()
            standings.add(outcome)
            try:
                fill()  # first, so that no worker idles while the game is saved
            finally:
                yield outcome
    finally:
        pool.cancel(running)


class _Queue:
    """The games to play, in order, but for those whose remote bots are busy.

    A game makes one request at a time, so capping a bot's games caps its requests, on any number
    of machines and with no bot's clock running while it waits.
    """

    def __init__(self, standings: Standings) -> None:
        tournament = standings.tournament
        numbers = range(1, tournament.games + 1)
        self._unseen = (tournament.fixture(n) for n in numbers if not standings.has(n))
        self._passed_over: list[Fixture] = []
        self._free: Counter[str] = Counter()
        for entrant in sorted(tournament.entrants, key=lambda e: -e.concurrency):
            self._free[entrant.bot] = entrant.concurrency  # the least, where bots share a server

    def take(self) -> Fixture | None:
        for index, fixture in enumerate(self._passed_over):
            if self._reserve(fixture):
                return self._passed_over.pop(index)
        while len(self._passed_over) < LOOKAHEAD and (unseen := next(self._unseen, None)):
            if self._reserve(unseen):
                return unseen
            self._passed_over.append(unseen)
        return None

    def release(self, fixture: Fixture) -> None:
        self._free.update(_addresses(fixture))

    def _reserve(self, fixture: Fixture) -> bool:
        addresses = _addresses(fixture)
        if not all(self._free[address] for address in addresses):
            return False
        self._free.subtract(addresses)
        return True


def _addresses(fixture: Fixture) -> set[str]:
    return {entrant.bot for entrant in fixture.seats if entrant.is_remote}


def call_roll(pool: Pool, tournament: Tournament) -> list[str]:
    """Check that every bot answers, from where the games will run. Returns warnings.

    Any answer will do, even a slow or an illegal one: the games will judge those.
    """
    ((absent, warnings),) = pool.run(_call_roll, [replace(tournament, secret="roll call")])
    if absent:
        raise RollCallError("\n".join([*absent, "No game was played."]))
    return warnings


def _call_roll(tournament: Tournament) -> tuple[list[str], list[str]]:
    absent: list[str] = []
    warnings: list[str] = []
    for entrant in tournament.entrants:
        fixture = replace(tournament.fixture(1), seats=(entrant,) * tournament.players, number=0)
        # A long budget would only hold up the start.
        brief = replace(entrant, simulations=entrant.simulations and min(entrant.simulations, 100))
        time_ms = entrant.time_ms and min(entrant.time_ms, 100)
        clock = entrant.clock and replace(
            entrant.clock,
            remaining_ms=min(entrant.clock.remaining_ms, 1000),
            increment_ms=min(entrant.clock.increment_ms, 100),
        )
        try:
            with open_players(fixture) as (player, *_):
                options = brief.options(time_ms, clock, seed=0)
                player.ask(fixture.new_game(), options, tournament.conditions.timeout_ms)
        except FaultError as error:
            who = f"the bot {entrant.name!r} at {entrant.bot}"
            if error.fault is Fault.ILLEGAL:
                warnings.append(f"{who} gave an illegal answer: {error.detail}")
            else:
                absent.append(f"{who} does not answer ({error.fault}): {error.detail}")
        except (HansaError, OSError) as error:
            absent.append(f"the bot {entrant.name!r} cannot start: {error}")
    return absent, warnings
