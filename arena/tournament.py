"""What a tournament is: its bots, its schedule, and the games that follow from its secret."""

from __future__ import annotations

import secrets
from collections import Counter
from dataclasses import dataclass, field

from hansa.arena.entrants import Command, Entrant
from hansa.arena.referee import Conditions, Fixture, derive_key
from hansa.arena.schedule import Schedule, Seating, lap_of, seating
from hansa.arena.settings.hypotheses import Sprt
from hansa.arena.settings.starts import Start
from hansa.engine.errors import InputError
from hansa.search.native.host import available_cores

MAX_BOTS = 32
MAX_GAMES = 999_999


@dataclass(frozen=True, kw_only=True)
class Tournament:
    """All that decides which games are played, and how. Making one checks it."""

    entrants: tuple[Entrant, ...]
    games: int
    players: int = 3
    schedule: Schedule = Schedule.ROUND_ROBIN
    conditions: Conditions = field(default_factory=Conditions)
    sprt: Sprt | None = None
    """Stop once this decides on the first bot. Needs a gauntlet."""
    starts: tuple[Start, ...] = field(default=(), repr=False)
    """Where the games begin, in turn. With none, each is dealt afresh."""
    secret: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)

    def __post_init__(self) -> None:
        if not 1 <= self.games <= MAX_GAMES:
            raise InputError(f"games must be from 1 to {MAX_GAMES:,}", field="games")
        if not 1 <= len(self.entrants) <= MAX_BOTS:
            raise InputError(
                f"a tournament needs from 1 to {MAX_BOTS} bots, each as in --bot base=greedy"
            )
        name, count = Counter(entrant.name for entrant in self.entrants).most_common(1)[0]
        if count > 1:
            raise InputError(f"{count} bots are named {name!r}: give each its own, as NAME=BOT")
        if self.schedule is Schedule.GAUNTLET and len(self.entrants) < 2:
            raise InputError("a gauntlet or an SPRT needs a candidate, then at least one rival")
        rules = self.conditions.deal(self.players).rules
        for start in self.starts:
            start.check(rules)
        commands: dict[str, Command] = {}
        for bot in self.entrants:
            if bot.command and commands.setdefault(bot.bot, bot.command) != bot.command:
                raise InputError(f"two different commands cannot both listen at {bot.bot}")
        if self.sprt is not None:
            self.sprt.check(self.players)
            if self.schedule is not Schedule.GAUNTLET:
                raise InputError("the SPRT needs the gauntlet schedule", field="schedule")

    def seating(self, number: int) -> Seating:
        """The index of the bot in each seat of a game. Games count from 1."""
        return seating(self.schedule, len(self.entrants), self.players, number)

    def fixture(self, number: int) -> Fixture:
        """A game, with a key of its own that does not give away the secret."""
        seats = tuple(self.entrants[bot] for bot in self.seating(number))
        key = derive_key(self.secret.encode(errors="surrogatepass"), f"game {number}")
        lap = lap_of(self.schedule, len(self.entrants), self.players, number)
        start = self.starts[lap % len(self.starts)].record if self.starts else None
        return Fixture(seats, key, self.conditions, number, start)

    def default_workers(self, cores: int | None = None) -> int:
        """As many games at once as leave each built-in bot a core for each of its threads."""
        threads = max((e.threads for e in self.entrants if not e.is_remote), default=1)
        return max((cores or available_cores()) // threads, 1)
