"""Fit the numbers of coach/analysis/searches/calibration.py to fresh games, by their log loss.

Check the result with forecasts.py, whose games are others.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from forecasts import Case, arguments, hint_forecast, new_game, report
from scipy.optimize import minimize

from hansa.arena.pools.pool import open_pool
from hansa.coach.analysis.searches import forecasting
from hansa.coach.analysis.searches.calibration import Calibration
from hansa.engine.terms import Ending

PLAIN = Calibration(1, 1, 1, {}, 0)
LEAST_CHANCE = 0.002  # or one surprise would outweigh all else

Number = tuple[float, tuple[float, float]]
"""Where its fit starts, and its bounds."""
POWER, WEIGHT, DOUBT = (1, (0.3, 1.5)), (1, (0.1, 5)), (0.01, (0, 0.1))


class Sample(NamedTuple):
    """One forecast's plain shares, each list with what then happened."""

    cities: list[tuple[Sequence[float], list[bool]]]
    endings: tuple[Sequence[float], list[bool]]
    rounds_left: int


def samples(args: argparse.Namespace, number: int) -> list[Sample]:
    rng = random.Random(f"fit {args.seed} {number}")
    turns, end = new_game(args, rng)
    seats, found = range(1, end.rules.players + 1), []
    for start in rng.sample(turns, args.forecasts):
        with patch.object(forecasting, "calibration_for", lambda *_: PLAIN):
            ahead = hint_forecast(start, rng.getrandbits(32))
        owners = end.controllers
        cities = [(c.control, [owners.get(c.city) == seat for seat in seats]) for c in ahead.cities]
        endings = [each.chance for each in ahead.endings], [each in end.endings for each in Ending]
        found.append(Sample(cities, endings, ahead.latest_round - start.round))
    return found


def control_cases(fitted: Calibration, found: list[Sample]) -> list[Case]:
    lists = (zip(fitted.control(said), seen, strict=True) for s in found for said, seen in s.cities)
    return list(chain.from_iterable(lists))


def ending_cases(fitted: Calibration, found: list[Sample]) -> list[Case]:
    lists = (
        zip(fitted.endings(s.endings[0], s.rounds_left), s.endings[1], strict=True) for s in found
    )
    return list(chain.from_iterable(lists))


def log_loss(cases: list[Case]) -> float:
    said, seen = np.array(cases).T
    return -np.log(np.maximum(np.where(seen, said, 1 - said), LEAST_CHANCE)).mean()


def least(loss: Callable[..., float], *numbers: Number) -> list[float]:
    starts, bounds = zip(*numbers, strict=True)
    return minimize(lambda tried: loss(*tried), starts, bounds=bounds).x.round(3).tolist()


def fit(found: list[Sample]) -> Calibration:
    def control_loss(power: float, weight: float) -> float:
        tried = PLAIN._replace(control_power=power, control_weight=weight)
        return log_loss(control_cases(tried, found))

    control = least(control_loss, POWER, WEIGHT)

    def made(power: float, markers: float, cities: float, doubt: float) -> Calibration:
        return Calibration(*control, power, {Ending.MARKERS: markers, Ending.CITIES: cities}, doubt)

    def ending_loss(*numbers: float) -> float:
        return log_loss(ending_cases(made(*numbers), found))

    return made(*least(ending_loss, POWER, WEIGHT, WEIGHT, DOUBT))


def main() -> None:
    args = arguments(__doc__, games=600)
    with open_pool(None) as pool:
        games = list(pool.run(partial(samples, args), range(args.games)))
    fitted = fit(list(chain.from_iterable(games)))
    report("control", [control_cases(fitted, game) for game in games])
    report("ending", [ending_cases(fitted, game) for game in games])
    print(fitted)


if __name__ == "__main__":
    main()
