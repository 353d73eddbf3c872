"""Ratings on the Elo scale, from finishing orders.

Each game is broken into its pairs of seats, and `choix` fits a Bradley-Terry model to who finished
above whom. That estimates the same strengths as a Plackett-Luce model of whole orders. Pairs from
one game are not independent, so the intervals come from a bootstrap over whole games.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import permutations

import choix
import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from hansa.arena.results.intervals import CONFIDENCE
from hansa.arena.results.standings import Finish

ELO_PER_LOGIT = 400 / math.log(10)
RESAMPLES = 500

PRIOR_WINS = 0.5
"""Each bot is granted half a win and half a loss, spread over its rivals: Jeffreys' prior. That
keeps a perfect record's rating finite, and its interval wide."""
LEAST_PRIOR = 0.01
"""The share of the prior that every resample keeps, so that each has a fit."""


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

    def tally(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        wins = np.bincount(cells, weights[games] * credits, bots * bots)
        return wins.astype(np.float64).reshape(bots, bots)

    _, groups = connected_components(tally(counts), directed=False)
    rated = np.flatnonzero(
        groups == (np.bincount(groups).argmax() if anchor is None else groups[anchor])
    )
    if len(rated) < 2:
        return ratings
    prior = np.full((len(rated), len(rated)), PRIOR_WINS / (len(rated) - 1))

    def fit(weights: NDArray[np.float64], granted: NDArray[np.float64]) -> NDArray[np.float64]:
        wins = tally(weights)[np.ix_(rated, rated)] + granted
        np.fill_diagonal(wins, 0)
        logits: NDArray[np.float64] = choix.ilsr_pairwise_dense(wins, max_iter=2000, tol=1e-4)
        logits -= logits.mean() if anchor is None else logits[rated == anchor].item()
        return logits * ELO_PER_LOGIT

    # The Bayesian bootstrap gives each game an exponential weight. Games with the same finish add
    # up to a gamma weight, so the work does not grow with the number of games.
    # The seed comes from the results: one fixed seed would give every report the same error.
    random = np.random.default_rng([count for _, count in ordered])
    samples = [
        fit(random.gamma(counts), np.maximum(random.gamma(prior), LEAST_PRIOR * prior))
        for _ in range(resamples)
    ]
    ends = [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]
    lows, highs = np.quantile(samples, ends, axis=0, method="weibull")  # unbiased in coverage
    for bot, elo, low, high in zip(rated, fit(counts, prior), lows, highs, strict=True):
        ratings[bot] = Rating(float(elo), float(low), float(high))
    return ratings
