"""Levels below the top: a fixed, small search over a prior blurred among the plausible steps."""

from __future__ import annotations

from typing import NamedTuple


class Level(NamedTuple):
    """`noise` is the temperature at which a search of one simulation samples the prior."""

    simulations: int
    noise: float


# Chosen in the arena, for even gaps. docs/benchmarks.md has the matches.
LEVELS = {
    1: Level(1, 1.25),
    2: Level(1, 1.08),
    3: Level(1, 0.9),
    4: Level(1, 0.7),
    5: Level(12, 0.64),
    6: Level(25, 0.54),
    7: Level(85, 0.43),
}
