"""Finding out whether the bots are there: before the first game, and after one goes missing."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace

from hansa.arena.entrants import Entrant
from hansa.arena.launcher import Launcher, LaunchError
from hansa.arena.outcomes import Fault, FaultError
from hansa.arena.pools.pool import Pool
from hansa.arena.referee import Fixture, open_players
from hansa.arena.tournament import Tournament
from hansa.engine.errors import HansaError

RETURN_SECONDS = 10.0
"""How long a bot that someone else runs has to come back, unless the timeout is shorter."""
RETRY_SECONDS = 0.25


class RollCallError(HansaError):
    """A bot does not answer."""


def call_roll(pool: Pool, tournament: Tournament) -> list[str]:
    """Check that every bot answers, from where the games will run. Returns warnings.

    Any answer will do, even a slow or an illegal one: the games will judge those.
    """
    ((absent, warnings),) = pool.run(_ask, [[_trial(tournament, e) for e in tournament.entrants]])
    if absent:
        raise RollCallError("\n".join([*absent, "No game was played."]))
    return warnings


def call_back(
    pool: Pool,
    tournament: Tournament,
    entrant: Entrant,
    launcher: Launcher | None,
    stopping: Callable[[], bool],
) -> str | None:
    """Wait for a bot that went missing, or start it again. Says why, if it stays away."""

    def absence() -> str | None:
        ((absent, _),) = pool.run(_ask, [[_trial(tournament, entrant)]])
        return absent[0] if absent else None

    deadline = time.monotonic() + min(RETURN_SECONDS, tournament.conditions.timeout_ms / 1000)
    why = absence()
    if why and launcher is not None and launcher.runs(entrant.bot):
        try:
            launcher.restart(entrant.bot)
        except LaunchError as error:
            return str(error)
        return absence()
    while why and time.monotonic() < deadline and not stopping():
        time.sleep(RETRY_SECONDS)
        why = absence()
    return why


def _trial(tournament: Tournament, entrant: Entrant) -> Fixture:
    """A game number 0, which gives away nothing of the real ones."""
    return Fixture((entrant,) * tournament.players, b"roll call", tournament.conditions, number=0)


def _ask(trials: list[Fixture]) -> tuple[list[str], list[str]]:
    absent: list[str] = []
    warnings: list[str] = []
    for fixture in trials:
        entrant = fixture.seats[0]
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
                player.ask(fixture.new_game(), options, fixture.conditions.timeout_ms)
        except FaultError as error:
            who = f"the bot {entrant.name!r} at {entrant.bot}"
            if error.fault is Fault.ILLEGAL:
                warnings.append(f"{who} gave an illegal answer: {error.detail}")
            else:
                absent.append(f"{who} does not answer ({error.fault}): {error.detail}")
        except (HansaError, OSError) as error:
            absent.append(f"the bot {entrant.name!r} cannot start: {error}")
    return absent, warnings
