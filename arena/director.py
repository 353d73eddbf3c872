"""Handing a tournament's games to a pool."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from hansa.arena.entrants import Entrant
from hansa.arena.launcher import Launcher
from hansa.arena.outcomes import Fault, Outcome
from hansa.arena.pools.pool import Job, Pool
from hansa.arena.referee import Fixture, play_game
from hansa.arena.results.standings import Standings
from hansa.arena.roll_call import RollCallError, call_back
from hansa.arena.tournament import Tournament

LOOKAHEAD = 256
"""How many games may be passed over because their remote bots are busy."""

_SIGNS_OF_ABSENCE = (Fault.UNREACHABLE, Fault.HUNG, Fault.ERROR)


def play_tournament(pool: Pool, tournament: Tournament) -> Standings:
    """Play every game, or until the SPRT decides, and save nothing."""
    standings = Standings(tournament)
    for _ in play_remaining(pool, standings):
        pass
    return standings


def play_remaining(
    pool: Pool,
    standings: Standings,
    stopping: Callable[[], bool] = lambda: False,
    launcher: Launcher | None = None,
) -> Iterator[Outcome]:
    """Play the games that `standings` lacks. Each is added to it, and yielded, as it ends.

    No game starts once `stopping()` holds, the standings are final or a bot is gone. Running games
    finish. A bot that is gone raises `RollCallError`, and the games that it missed are not counted.
    """
    queue = _Queue(standings)
    running: dict[Job[Outcome], Fixture] = {}
    gone: dict[str, str] = {}
    replayed: set[int] = set()

    def fill() -> None:
        while len(running) < pool.workers and not (stopping() or standings.is_final or gone):
            fixture = queue.take()
            if fixture is None:
                return
            running[pool.submit(play_game, fixture)] = fixture

    def counts(fixture: Fixture, outcome: Outcome) -> bool:
        """A forfeit says something of a bot only if that bot is there to play."""
        missed = _missed_by(fixture, outcome)
        for address, entrant in missed.items():
            if address not in gone and (
                absence := call_back(pool, standings.tournament, entrant, launcher, stopping)
            ):
                gone[address] = absence
        if missed.keys() & gone:
            return False
        if _never_joined(outcome) and fixture.number not in replayed:
            replayed.add(fixture.number)
            queue.put_back(fixture)
            return False
        return True

    try:
        fill()
        while running:
            job = pool.wait(running)
            queue.release(fixture := running.pop(job))
            outcome = job.result()
            if not counts(fixture, outcome):
                fill()
                continue
            standings.add(outcome)
            try:
                fill()  # first, so that no worker idles while the game is saved
            finally:
                yield outcome
    finally:
        pool.cancel(running)
    if gone and not (stopping() or standings.is_final):
        advice = "The tournament is unfinished. Resuming plays the games that were missed."
        raise RollCallError("\n".join([*gone.values(), advice]))


def _missed_by(fixture: Fixture, outcome: Outcome) -> dict[str, Entrant]:
    """The bots, by address, whose forfeit may mean that they are down."""
    seats = zip(fixture.seats, outcome.seats, strict=True)
    return {entrant.bot: entrant for entrant, seat in seats if seat.fault in _SIGNS_OF_ABSENCE}


def _never_joined(outcome: Outcome) -> bool:
    """Whether a bot was lost by its first move, and so perhaps before this game began."""
    return any(seat.fault is Fault.UNREACHABLE and seat.moves <= 1 for seat in outcome.seats)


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

    def put_back(self, fixture: Fixture) -> None:
        self._passed_over.insert(0, fixture)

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
