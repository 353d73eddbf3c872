"""From shares of the games played out to chances.

The shares of games with no search are too sure. Off the base board, those games also end on cities
less often than searched ones do. benchmarks/fit_forecasts.py fitted the numbers, to 1,000 games.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from hansa.engine.terms import BASE_MAP, Ending

_NEAR_ROUNDS = 2


class Calibration(NamedTuple):
    """A power below 1 evens shares out."""

    control_power: float
    ending_power: float
    ending_weights: dict[Ending, float]
    doubt: float
    """Added to each ending's share, unless the end is near."""

    def control(self, shares: Sequence[float]) -> tuple[float, ...]:
        """Of one city, by seat."""
        return _evened(shares, self.control_power, [1] * len(shares))

    def endings(self, shares: Sequence[float], rounds_left: int) -> tuple[float, ...]:
        """In the order of `Ending`."""
        if rounds_left > _NEAR_ROUNDS:
            shares = [(share + self.doubt) / (1 + self.doubt * len(shares)) for share in shares]
        return _evened(shares, self.ending_power, [self.ending_weights.get(e, 1) for e in Ending])


_BASE = Calibration(0.9, 0.95, {Ending.MARKERS: 1.05, Ending.CITIES: 0.91}, 0.01)
_OTHERS = Calibration(0.85, 0.83, {Ending.MARKERS: 0.84, Ending.CITIES: 1.93}, 0.001)


def calibration_for(map_name: str) -> Calibration:
    return _BASE if map_name == BASE_MAP else _OTHERS


def _evened(shares: Sequence[float], power: float, weights: Sequence[float]) -> tuple[float, ...]:
    """The shares may leave a rest, or pass 1 where several things can hold at once."""
    if max(shares) == 1:
        return tuple(shares)
    parts = [weight * share**power for share, weight in zip(shares, weights, strict=True)]
    whole = sum(parts) + max(0.0, 1 - sum(shares)) ** power
    return tuple(min(1.0, part / whole * max(1.0, sum(shares))) for part in parts)
