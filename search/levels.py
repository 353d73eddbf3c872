"""Levels below the top: a fixed, small search over a prior blurred among the plausible steps."""

from __future__ import annotations

from typing import NamedTuple


class Level(NamedTuple):
    """`noise` is the temperature at which a search of one simulation samples the prior."""

    simulations: int
    noise: float


# Chosen in the arena, for even gaps. docs/benchmarks.md has the matches.
LEVELS = {
    1: Level(1, 1.42),
    2: Level(1, 1.22),
    3: Level(1, 1.02),
    4: Level(1, 0.76),
    5: Level(12, 0.69),
    6: Level(25, 0.58),
    7: Level(85, 0.47),
}
