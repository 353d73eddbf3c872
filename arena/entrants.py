"""Who plays: a built-in bot or a remote one, with its budget."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from hansa.engine.errors import InputError, quoted
from hansa.engine.maps.spelling import nearest
from hansa.search.options import BASELINES, TOP_LEVEL, Bot, Clock, Options

MAX_NAME_LENGTH = 40
MAX_CONCURRENCY = 1024

BUILT_IN = tuple(bot.value for bot in Bot)


class Command(NamedTuple):
    """A program with its arguments, and the folder to run it in."""

    words: tuple[str, ...]
    folder: str


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """A bot in a tournament. Making one checks it."""

    name: str
    bot: str = Bot.HANSA.value
    """The name of a built-in bot, or the address of a server that answers `SuggestMove`."""
    time_ms: int | None = None
    """For each move, however many replies make it up."""
    simulations: int | None = None
    clock: Clock | None = None
    """As it stands at the start of a game."""
    level: int = TOP_LEVEL
    threads: int = 1
    network: str | None = None
    concurrency: int = 1
    """How many requests a remote bot takes at once."""
    token: str | None = field(default=None, repr=False)
    ca_file: str | None = None
    command: Command | None = field(default=None, repr=False)
    """What starts the server, if the referee is to do so."""

    def __post_init__(self) -> None:
        if not (self.name.strip() and self.name.isprintable()):
            raise InputError(f"a bot's name must be printable text, not {self.name!r:.60}")
        if len(self.name) > MAX_NAME_LENGTH:
            raise InputError(f"a bot's name has at most {MAX_NAME_LENGTH} characters")
        if self.is_remote:
            self._check_remote()
        else:
            self._check_built_in()
        if self.clock is not None and not self.clock.remaining_ms:
            raise InputError("a clock must start with some time on it", field="clock")
        self.options(self.time_ms, self.clock, seed=0)

    @property
    def uses_network(self) -> bool:
        """Whether it is built in, and plays with a network."""
        return not self.is_remote and self.bot not in BASELINES

    @property
    def is_remote(self) -> bool:
        """Whether the bot is a server."""
        return ":" in self.bot

    def options(self, time_ms: int | None, clock: Clock | None, seed: int) -> Options:
        """A request to this bot, with the time that it has left."""
        return Options(
            time_ms=time_ms,
            simulations=self.simulations,
            clock=clock,
            seed=seed,
            threads=self.threads,
            level=self.level,
            bot=Bot.HANSA if self.is_remote else self.bot,
            network=self.network,
        )

    def _check_remote(self) -> None:
        if self.network is not None:
            raise InputError("a remote bot loads its own network", field="network")
        if not 1 <= self.concurrency <= MAX_CONCURRENCY:
            raise InputError(
                f"concurrency must be from 1 to {MAX_CONCURRENCY:,}", field="concurrency"
            )

    def _check_built_in(self) -> None:
        if self.bot not in BUILT_IN:
            near = nearest(self.bot, BUILT_IN)
            choices = f": choose from {', '.join(BUILT_IN)}, or give an address such as HOST:PORT"
            raise InputError(
                f"there is no built-in bot {quoted(self.bot)}{'' if near else choices}",
                field="bot",
                suggestions=near,
            )
        if self.concurrency != 1 or self.token or self.ca_file or self.command:
            raise InputError("only a remote bot has a concurrency, a token, a ca-file or a command")
