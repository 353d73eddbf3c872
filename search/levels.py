"""Levels below the top: a fixed, small search over a prior blurred among the plausible steps."""

from __future__ import annotations

from typing import NamedTuple


class Level(NamedTuple):
    """`noise` is the temperature at which a search of one simulation samples the prior."""

    simulations: int
    noise: float


# Chosen in the arena, for even gaps. docs/benchmarks.md has the matches.
LEVELS = {
    1: Level(1, 1.15),
    2: Level(1, 1.0),
    3: Level(1, 0.85),
    4: Level(1, 0.69),
    5: Level(7, 0.7),
    6: Level(25, 0.55),
    7: Level(140, 0.38),
}
