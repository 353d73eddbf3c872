"""Strength as a run goes on: a match's result in Elo, and the plot."""

from __future__ import annotations

import io
import math
from collections.abc import Sequence

from matplotlib.figure import Figure
from scipy.optimize import brentq

from hansa.training.settings import MatchResult

_ELO_PER_LOG_ODDS = 400 / math.log(10)


def elo_gain(results: Sequence[tuple[int, float]]) -> float:
    """The likeliest Elo of one seat over a table of another bot, from (players, share of the win).

    One even game is added, so that a clean sweep has a finite figure.
    """
    games = [*results, (2, 0.5)]

    def surplus(log_odds: float) -> float:
        odds = math.exp(log_odds)
        return sum(win - odds / (odds + players - 1) for players, win in games)

    return float(brentq(surplus, -30, 30)) * _ELO_PER_LOG_ODDS


def plot_strength(matches: Sequence[MatchResult]) -> bytes:
    """A PNG of rating against games played."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, *(m.games for m in matches)], [0, *(m.rating for m in matches)], marker="o")
    axes.set_xlabel("games of self-play")
    axes.set_ylabel("Elo over the start of the run")
    axes.set_title("Each network against the best before it")
    axes.grid(alpha=0.3)
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=120)
    return image.getvalue()
