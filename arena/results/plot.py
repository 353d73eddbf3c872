"""The picture of the ratings. Needs the `plot` extra."""

from __future__ import annotations

import warnings
from typing import IO

from matplotlib.figure import Figure

from hansa.arena.results.report import Report
from hansa.arena.results.terminal import ranked

_INK = "#1f5673"


def plot_ratings(report: Report, file: IO[bytes]) -> None:
    """Draw each rated bot's interval, best at the top, as a PNG."""
    bots = [bot for bot in reversed(ranked(report)) if bot["elo"] is not None]
    rows = range(len(bots))
    figure = Figure(figsize=(8, 1.5 + 0.45 * len(bots)), layout="constrained")
    axes = figure.subplots()
    lows, highs = ([bot[end] for bot in bots] for end in ("elo_low", "elo_high"))
    axes.hlines(rows, lows, highs, _INK, linewidth=5, alpha=0.35)
    axes.plot([bot["elo"] for bot in bots], rows, "o", color=_INK)
    for row, bot in enumerate(bots):
        label = f"{bot['elo']:+z.0f}"
        axes.annotate(label, (bot["elo"], row), (0, 6), textcoords="offset points", ha="center")
    axes.set_yticks(rows, [bot["name"] for bot in bots], parse_math=False, usetex=False)
    axes.set_ylim(-0.6, len(bots) - 0.3)
    zero = report["anchor"] or "the mean"
    axes.set_xlabel(f"Elo, with {zero} at 0, and 95% intervals", parse_math=False, usetex=False)
    axes.set_title(f"{report['games']:,} games of {report['settings']['players']} players")
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a name in a script the font lacks
        figure.savefig(file, format="png", dpi=130)
