"""From shares of the games played out to chances.

The shares of games with no search lean. With two players, seats control more cities in such games
than in searched ones, and with more players fewer. benchmarks/fit_forecasts.py fitted each set of
numbers to 500 games or more.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from hansa.engine.terms import BASE_MAP, Ending

_NEAR_ROUNDS = 2


class Calibration(NamedTuple):
    """A power below 1 evens shares out."""

    control_power: float
    control_weight: float
    """Of a seat's share of a city, against nobody's."""
    ending_power: float
    ending_weights: dict[Ending, float]
    doubt: float
    """Added to each ending's share, unless the end is near."""

    def control(self, shares: Sequence[float]) -> tuple[float, ...]:
        """Of one city, by seat."""
        return _evened(shares, self.control_power, [self.control_weight] * len(shares))

    def endings(self, shares: Sequence[float], rounds_left: int) -> tuple[float, ...]:
        """In the order of `Ending`."""
        if rounds_left > _NEAR_ROUNDS:
            shares = [(share + self.doubt) / (1 + self.doubt * len(shares)) for share in shares]
        return _evened(shares, self.ending_power, [self.ending_weights.get(e, 1) for e in Ending])


_TWO_PLAYERS = Calibration(0.92, 0.67, 0.95, {Ending.MARKERS: 2.57, Ending.CITIES: 2.54}, 0)
_BY_MAP = {
    BASE_MAP: Calibration(0.96, 1.22, 0.96, {Ending.MARKERS: 0.71, Ending.CITIES: 0.55}, 0.007),
    "east": Calibration(0.96, 1.18, 1.5, {Ending.MARKERS: 1.18, Ending.CITIES: 0.96}, 0.047),
    "britannia": Calibration(0.96, 1.11, 0.84, {Ending.MARKERS: 0.9, Ending.CITIES: 1.21}, 0),
}
_UNFITTED = Calibration(0.9, 1, 0.9, {}, 0.009)


def calibration_for(map_name: str, players: int) -> Calibration:
    return _TWO_PLAYERS if players == 2 else _BY_MAP.get(map_name, _UNFITTED)


def _evened(shares: Sequence[float], power: float, weights: Sequence[float]) -> tuple[float, ...]:
    """The shares may leave a rest, or pass 1 where several things can hold at once."""
    if max(shares) == 1:
        return tuple(shares)
    parts = [weight * share**power for share, weight in zip(shares, weights, strict=True)]
    whole = sum(parts) + max(0.0, 1 - sum(shares)) ** power
    return tuple(min(1.0, part / whole * max(1.0, sum(shares))) for part in parts)
