"""The scale on which moves are judged."""

from __future__ import annotations

from hansa.coach.results import Judgement, Verdict

# Losses of win chance, as shares of the fair chance of 1 in `players`. For two players they come
# to 5, 10 and 20 points in 100, near the bounds that chess players are used to.
BOUNDS = {Verdict.BLUNDER: 0.4, Verdict.MISTAKE: 0.2, Verdict.INACCURACY: 0.1}

# In a game that is already decided only the margin can be lost, and that is never a mistake.
INACCURATE_POINTS = 3.0

# A seat has lost once its best move leaves this share of the fair chance, and won above `WON`.
LOST = 0.1
WON = 0.97

# For accuracy, the loss of this share of what is at stake, or of this many points, halves a move.
HALVING_SHARE = 0.1
HALVING_POINTS = 1.0


def verdict_for(
    win_chance_loss: float,
    points_loss: float,
    players: int,
    *,
    win_missed: bool = False,
    idle: bool = False,
) -> Verdict:
    """The verdict on a move that is not the best.

    Letting a sure win slip is one grade worse, and leaving actions `idle` is never good.
    """
    grades = [verdict for verdict, bound in BOUNDS.items() if win_chance_loss * players >= bound]
    verdict = grades[0] if grades else Verdict.GOOD
    if win_missed and verdict is not Verdict.BLUNDER:
        return list(Verdict)[list(Verdict).index(verdict) + 1]
    if verdict is Verdict.GOOD and (idle or points_loss >= INACCURATE_POINTS):
        return Verdict.INACCURACY
    return verdict


def is_decided(chance: float, best_chance: float, players: int) -> bool:
    """Whether the result hardly hung on a move, by the win chances after it and after the best."""
    return max(chance, best_chance) * players < LOST or chance > WON


def accuracy_of(move: Judgement) -> float:
    """100 for a move that loses nothing. A seat that is behind has less at stake."""
    best = move.seats[move.seat - 1].win_chance + move.win_chance_loss
    stake = max(min(best, 1 / len(move.seats)), LOST / len(move.seats))
    halvings = move.win_chance_loss / stake / HALVING_SHARE, move.points_loss / HALVING_POINTS
    return float(100 * 0.5 ** max(halvings))
