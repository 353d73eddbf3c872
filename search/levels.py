"""Levels below the top: a fixed, small search over a prior blurred among the plausible steps."""

from __future__ import annotations

from typing import NamedTuple


class Level(NamedTuple):
    """`noise` is the temperature at which a search of one simulation samples the prior."""

    simulations: int
    noise: float


# Chosen in the arena, for even gaps. docs/levels.md has the matches.
LEVELS = {
    1: Level(1, 3.0),
    2: Level(1, 1.6),
    3: Level(1, 1.0),
    4: Level(8, 0.7),
    5: Level(50, 0.5),
    6: Level(300, 0.3),
    7: Level(3000, 0.0),
}
