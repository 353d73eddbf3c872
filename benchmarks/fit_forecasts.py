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
POWERS, WEIGHTS, DOUBTS = (0.3, 1.5), (0.1, 5), (0, 0.1)
LEAST_CHANCE = 0.002  # or one surprise would outweigh all else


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


def fit(found: list[Sample]) -> Calibration:
    def best(loss: Callable[..., float], bounds: list[tuple[float, float]]) -> list[float]:
        start = [1 if high > 1 else high / 10 for _, high in bounds]
        least = minimize(lambda numbers: loss(*numbers), start, bounds=bounds)
        return least.x.round(3).tolist()

    def for_control(power: float, weight: float) -> Calibration:
        return PLAIN._replace(control_power=power, control_weight=weight)

    def for_endings(power: float, markers: float, cities: float, doubt: float) -> Calibration:
        weights = {Ending.MARKERS: markers, Ending.CITIES: cities}
        return control._replace(ending_power=power, ending_weights=weights, doubt=doubt)

    control = for_control(
        *best(lambda *n: log_loss(control_cases(for_control(*n), found)), [POWERS, WEIGHTS])
    )
    bounds = [POWERS, WEIGHTS, WEIGHTS, DOUBTS]
    return for_endings(*best(lambda *n: log_loss(ending_cases(for_endings(*n), found)), bounds))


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
