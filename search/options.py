"""What a caller may ask of a search: the defaults, the limits and the checks."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar

from hansa.engine.errors import InputError
from hansa.engine.steps import Step
from hansa.search.native.host import available_cores as available_cores

DEFAULT_TIME_MS = 1000
DEFAULT_MEMORY_MB = 256
TOP_LEVEL = 8

MAX_TIME_MS = 24 * 60 * 60 * 1000
MAX_SIMULATIONS = 2_000_000_000
MAX_SEED = 2**32 - 1
MAX_THREADS = 64
MAX_ALTERNATIVES = 32
MIN_MEMORY_MB = 4
MAX_MEMORY_MB = 16384


class Bot(StrEnum):
    """Who thinks: the product, a lasting baseline, or the product with a style."""

    HANSA = "hansa"
    WRITTEN = "written"
    GREEDY = "greedy"
    RANDOM = "random"
    RUSH = "rush"
    EAST_WEST = "east-west"
    KEYS = "keys"
    MARKERS = "markers"
    COELLEN = "coellen"
    BLOCKER = "blocker"
    ACTIONS = "actions"


BASELINES = (Bot.WRITTEN, Bot.GREEDY, Bot.RANDOM)
"""The bots that use no network."""
SPECIALISTS = tuple(bot for bot in Bot if bot not in (Bot.HANSA, *BASELINES))
"""The network, each with one idea."""


class Forbid(StrEnum):
    """A kind of step that the caller's own game does not offer."""

    EARLY_END = "early-end"
    """Ending the turn with an action left."""
    PART_INCOME = "part-income"
    EARLY_DONE = "early-done"
    """`done` while a piece could still be added, removed, lifted or settled."""
    INCOME = "income"
    PLACE = "place"
    DISPLACE = "displace"
    LIFT = "lift"
    ADD = "add"
    CLAIM = "claim"
    USE = "use"
    WALK = "walk"
    JUMP = "jump"
    LATE_MARKER = "late-marker"
    """Using a marker after the turn's last action."""
    INCOME_CHOICE = "income-choice"
    """An income that takes a merchant and leaves a trader in the stock."""
    PAYMENT_CHOICE = "payment-choice"
    """Paying for a displacement with a merchant while a trader is left in the supply."""
    ADDED_CHOICE = "added-choice"
    """Adding a merchant where a trader could be added."""


@dataclass(frozen=True)
class Clock:
    """The mover's game clock. The increment is added after each move."""

    remaining_ms: int
    increment_ms: int = 0

    def __post_init__(self) -> None:
        _check_range("remaining_ms", self.remaining_ms, 0, MAX_TIME_MS)
        _check_range("increment_ms", self.increment_ms, 0, MAX_TIME_MS)


@dataclass(frozen=True, kw_only=True)
class Options:
    """A request to think. Making one checks it, and an `InputError` names the field at fault.

    `time_ms`, `simulations` and `clock` combine, and the first limit reached stops the search.
    With none of them, levels below the top use their own simulation count and the top thinks
    for `DEFAULT_TIME_MS`.
    """

    time_ms: int | None = None
    simulations: int | None = None
    clock: Clock | None = None
    seed: int | None = None
    threads: int | None = None
    """By default every core, or one where `repeats` holds."""
    level: int = TOP_LEVEL
    bot: Bot | str = Bot.HANSA
    network: str | os.PathLike[str] | None = None
    """A network file to use in place of the shipped one."""
    alternatives: int = 0
    whole_turn: bool = False
    """Return the rest of the turn, up to a draw or another seat's decision."""
    first_steps: Sequence[Step | str] = ()
    """Consider only moves that start with one of these."""
    allowed_steps: Sequence[Step | str] = ()
    """The steps that the caller's own game allows now. Those that are illegal here are ignored."""
    forbid: Collection[Forbid | str] = ()
    """Kinds of step to leave out, for every seat, wherever another step is legal."""
    memory_mb: int = DEFAULT_MEMORY_MB

    def __post_init__(self) -> None:
        for field, low, high in (
            ("time_ms", 1, MAX_TIME_MS),
            ("simulations", 1, MAX_SIMULATIONS),
            ("seed", 0, MAX_SEED),
            ("threads", 1, MAX_THREADS),
        ):
            if getattr(self, field) is not None:
                _check_range(field, getattr(self, field), low, high)
        _check_range("level", self.level, 1, TOP_LEVEL)
        _check_range("alternatives", self.alternatives, 0, MAX_ALTERNATIVES)
        _check_range("memory_mb", self.memory_mb, MIN_MEMORY_MB, MAX_MEMORY_MB)
        if not isinstance(self.clock, Clock | None):
            raise InputError("clock must be a Clock", field="clock")
        forbid = [self.forbid] if isinstance(self.forbid, str) else self.forbid
        object.__setattr__(self, "bot", _member(Bot, self.bot, "bot"))
        object.__setattr__(self, "forbid", frozenset(_member(Forbid, k, "forbid") for k in forbid))
        for field in ("first_steps", "allowed_steps"):
            steps = getattr(self, field)
            steps = [steps] if isinstance(steps, str | Step) else steps
            object.__setattr__(self, field, tuple(steps))
        if self.network is not None and self.bot in BASELINES:
            raise InputError(f"the {self.bot} bot uses no network", field="network")

    @property
    def repeats(self) -> bool:
        """Whether the request stays on one thread unless told, so that its reply repeats."""
        return self.level < TOP_LEVEL or (self.seed is not None and self.simulations is not None)

    def thread_count(self, cores: int | None = None) -> int:
        """The threads to search on, given the cores at hand: by default all of the machine's."""
        if self.threads is not None:
            return self.threads
        return 1 if self.repeats else min(cores or available_cores(), MAX_THREADS)


def _check_range(field: str, value: object, low: int, high: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise InputError(
            f"{field} must be a whole number from {low:,} to {high:,}, not {value!r:.40}",
            field=field,
        )


_Choice = TypeVar("_Choice", bound=StrEnum)


def _member(choices: type[_Choice], name: object, field: str) -> _Choice:
    spelling = str(name).strip().lower().replace("_", "-")
    try:
        return choices(spelling)
    except ValueError:
        names = [choice.value for choice in choices]
        raise InputError(
            f"{field} cannot be {str(name)!r:.40}: choose from {', '.join(names)}",
            field=field,
            suggestions=tuple(get_close_matches(spelling[:40], names, 1)),
        ) from None
