"""The 95% interval of a win share."""

from __future__ import annotations

import math
from statistics import NormalDist

CONFIDENCE = 0.95

_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def win_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest near 0 and 1. A shared win is a fraction."""
    if not games:
        return 0.0, 1.0
    centre = wins + _Z**2 / 2
    spread = _Z * math.sqrt(max(wins * (games - wins), 0) / games + _Z**2 / 4)
    scale = games + _Z**2
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)
