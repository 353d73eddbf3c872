"""Ratings on the Elo scale, from finishing orders.

Each game is broken into its pairs of seats, and a Bradley-Terry model is fitted to who finished
above whom. That estimates the same strengths as a Plackett-Luce model of whole orders. Pairs from
one game are not independent, so the intervals come from a bootstrap over whole games.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from hansa.arena.results.intervals import CONFIDENCE
from hansa.arena.results.standings import Finish

ELO_PER_LOGIT = 400 / math.log(10)
RESAMPLES = 500

PRIOR_WINS = 0.5
"""Each bot is granted half a win and half a loss, spread over its rivals: Jeffreys' prior. That
keeps a perfect record's rating finite, and its interval wide."""
LEAST_PRIOR = 0.01
"""The share of the prior that every resample keeps, so that each has a fit."""
PRECISION = 1e-6
"""In logits."""

_Array = NDArray[np.float64]


@dataclass(frozen=True)
class Rating:
    """A lead of 400 means finishing above the other bot ten times out of eleven."""

    elo: float
    low: float
    high: float


def rate(
    finishes: Mapping[Finish, int], bots: int, anchor: int | None = None, resamples: int = RESAMPLES
) -> list[Rating | None]:
    """Each bot's rating, with the mean at 0, or the bot `anchor`.

    A bot has none until games link it, through other bots if need be, to the anchor or else to the
    largest group.
    """
    ordered = sorted(finishes.items())  # so that the order of play cannot change an interval
    counts = np.array([count for _, count in ordered], dtype=float)
    pairs = [
        (index, above * bots + below, 0.5 if place == other_place else 1.0)
        for index, (finish, _) in enumerate(ordered)
        for (place, above), (other_place, below) in permutations(finish, 2)
        if above != below and place <= other_place
    ]
    ratings: list[Rating | None] = [None] * bots
    if not pairs:
        return ratings
    games, cells, credits = map(np.array, zip(*pairs, strict=True))

    def tally(weights: _Array) -> _Array:
        wins = np.bincount(cells, weights[games] * credits, bots * bots)
        return wins.astype(np.float64).reshape(bots, bots)

    linked = _linked(tally(counts))
    rated = np.flatnonzero(linked[linked.sum(axis=1).argmax() if anchor is None else anchor])
    if len(rated) < 2:
        return ratings
    prior = np.full((len(rated), len(rated)), PRIOR_WINS / (len(rated) - 1))

    def fit(weights: _Array, granted: _Array, guess: _Array) -> _Array:
        logits = fit_logits(tally(weights)[np.ix_(rated, rated)] + granted, guess)
        return logits - float(logits.mean() if anchor is None else logits[rated == anchor][0])

    best = fit(counts, prior, np.zeros(len(rated)))
    # The Bayesian bootstrap gives each game an exponential weight. Games with the same finish add
    # up to a gamma weight, so the work does not grow with the number of games.
    # The seed comes from the results: one fixed seed would give every report the same error.
    random = np.random.default_rng([count for _, count in ordered])
    samples = [
        fit(random.gamma(counts), np.maximum(random.gamma(prior), LEAST_PRIOR * prior), best)
        for _ in range(resamples)
    ]
    ends = [(1 - CONFIDENCE) / 2, 0.5, (1 + CONFIDENCE) / 2]
    lows, middles, highs = np.quantile(samples, ends, axis=0, method="weibull")
    # Resampling pushes every perfect record outwards, and many of those shift all the others. So
    # it gives the interval's shape, and the fit to the games themselves gives its place.
    rows = np.stack([best, best + lows - middles, best + highs - middles], axis=1) * ELO_PER_LOGIT
    for bot, row in zip(rated, rows.tolist(), strict=True):
        ratings[bot] = Rating(*row)
    return ratings


def fit_logits(wins: _Array, guess: _Array) -> _Array:
    """The likeliest Bradley-Terry strengths, where `wins[a, b]` counts a finishing above b.

    Newton's method. The damping is that which makes it converge from any guess on a logistic loss.
    """
    meetings, logits, reach = wins + wins.T, guess, math.inf
    while reach > PRECISION:
        chances = 1 / (1 + np.exp(logits - logits[:, None]))
        slope = (wins * chances.T - wins.T * chances).sum(axis=1)
        weights = meetings * chances * chances.T
        curvature = np.diag(weights.sum(axis=1)) - weights
        # Only differences matter, so the first strength is held still.
        step = np.append(0, np.linalg.solve(curvature[1:, 1:], slope[1:]))
        reach = float(np.ptp(step))
        logits = logits + step * (math.log1p(reach) / reach if reach else 0)
    return logits


def _linked(wins: _Array) -> NDArray[np.bool_]:
    """For each two bots, whether a chain of games joins them."""
    linked = wins + wins.T + np.eye(len(wins)) > 0
    for _ in range(len(wins).bit_length()):
        linked = linked @ linked
    return linked
