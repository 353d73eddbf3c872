"""The scale on which moves are judged."""

from __future__ import annotations

from hansa.coach.results import Verdict

# Losses of win chance, as shares of the fair chance of 1 in `players`. For two players they come
# to 5, 10 and 20 points in 100, near the bounds that chess players are used to.
BOUNDS = {Verdict.BLUNDER: 0.4, Verdict.MISTAKE: 0.2, Verdict.INACCURACY: 0.1}

# In a game that is already decided only the margin can be lost, and that is never a mistake.
INACCURATE_POINTS = 3.0


def verdict_for(
    win_chance_loss: float, points_loss: float, players: int, *, win_missed: bool = False
) -> Verdict:
    """The verdict on a move that is not the best. Letting a sure win slip is one grade worse."""
    grades = [verdict for verdict, bound in BOUNDS.items() if win_chance_loss * players >= bound]
    verdict = grades[0] if grades else Verdict.GOOD
    if win_missed and verdict is not Verdict.BLUNDER:
        return list(Verdict)[list(Verdict).index(verdict) + 1]
    if verdict is Verdict.GOOD and points_loss >= INACCURATE_POINTS:
        return Verdict.INACCURACY
    return verdict


def accuracy_of(win_chance_loss: float, players: int) -> float:
    """100 for a move that loses nothing, halved by each loss of an inaccuracy's size."""
    return float(100 * 0.5 ** (win_chance_loss * players / BOUNDS[Verdict.INACCURACY]))
