"""Times as people write them: `20ms`, `1.5s`, and the clock `1s+10ms`."""

from __future__ import annotations

import math
import re

from hansa.engine.errors import InputError
from hansa.search.options import Clock

_DURATION = re.compile(r"(\d{1,12}(?:\.\d{0,12})?|\.\d{1,12})\s*(ms|s|sec|m|min|h)")
_UNIT_MS = {"ms": 1, "s": 1000, "sec": 1000, "m": 60_000, "min": 60_000, "h": 3_600_000}


def parse_duration(text: str) -> int:
    """Milliseconds, rounded up. Every time but 0 needs its unit."""
    spelling = text.strip().lower()
    if spelling == "0":
        return 0
    match = _DURATION.fullmatch(spelling)
    if match is None:
        raise InputError(f"{text!r:.40} is not a time such as 250ms, 2s or 5m")
    return math.ceil(round(float(match[1]) * _UNIT_MS[match[2]], 6))


def parse_clock(text: str) -> Clock:
    """The time for a game, and after a plus sign what each move adds."""
    start, plus, increment = text.partition("+")
    try:
        times = parse_duration(start), parse_duration(increment) if plus else 0
    except InputError:
        raise InputError(f"{text!r:.40} is not a clock such as 1s+10ms or 5m") from None
    return Clock(*times)


def format_duration(ms: int) -> str:
    """The shortest text that `parse_duration` reads back."""
    return f"{ms // 1000}s" if ms and not ms % 1000 else f"{ms}ms"


def format_clock(clock: Clock) -> str:
    """The text that `parse_clock` reads back."""
    return f"{format_duration(clock.remaining_ms)}+{format_duration(clock.increment_ms)}"
