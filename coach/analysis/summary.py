"""What a review's moves add up to, and which of them a stand-in played."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from hansa.coach.analysis.played_moves import PlayedMove
from hansa.coach.analysis.verdicts import accuracy_of
from hansa.coach.results import Draw, ReviewedMove, SeatSummary, Verdict
from hansa.engine.game import Game
from hansa.search.results import Outlook

MOST_TURNING_POINTS = 4
MOST_WORST_MOVES = 3

_STAND_IN = re.compile(r"p([1-5]) after (\d{1,9})")
_FORFEIT = re.compile(r"p([1-5]) forfeits")


class Swing(NamedTuple):
    """A turning point: a costly move, and the seat that it made the favourite, if it did."""

    move: ReviewedMove
    favourite: int | None
    for_good: bool
    """That seat is the favourite after every later move of a finished game."""


def seat_summary(
    game: Game, moves: Sequence[ReviewedMove], draws: Sequence[Draw], seat: int
) -> SeatSummary:
    """How one seat played. Its name is left to the wording."""
    own = [move for move in moves if move.seat == seat]
    chosen = [move for move in own if not (move.forced or move.stand_in)]
    counts = Counter(move.verdict for move in chosen)
    accuracies = [accuracy_of(move) for move in chosen if not move.decided]
    errors = [move for move in chosen if move.verdict.is_error]
    errors.sort(key=lambda move: (move.decided, -move.win_chance_loss, -move.points_loss))
    return SeatSummary(
        seat=seat,
        name="",
        accuracy=fmean(accuracies) if accuracies else None,
        best=counts[Verdict.BEST],
        good=counts[Verdict.GOOD],
        inaccuracies=counts[Verdict.INACCURACY],
        mistakes=counts[Verdict.MISTAKE],
        blunders=counts[Verdict.BLUNDER],
        worst_moves=tuple(move.number for move in errors[:MOST_WORST_MOVES]),
        luck=sum((draw.luck[seat - 1] for draw in draws), 0.0),
        win_chance_lost=sum((move.win_chance_loss for move in chosen), 0.0),
        stand_in_moves=sum(move.stand_in for move in own),
        score=game.scores()[seat - 1],
    )


def swings(moves: Sequence[ReviewedMove], *, to_the_end: bool) -> list[Swing]:
    """The costliest mistakes and blunders in order of play. Those that are sure go first."""
    errors = [move for move in moves if move.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)]
    errors.sort(key=lambda move: (move.unsure, -move.win_chance_loss))
    found = []
    for move in sorted(errors[:MOST_TURNING_POINTS], key=lambda move: move.number):
        now = _favourite(move.seats)
        changed = move is not moves[0] and now != _favourite(move.better_seats)
        stays = all(_favourite(m.seats) == now for m in moves if m.number > move.number)
        found.append(Swing(move, now if changed else None, to_the_end and stays))
    return found


def _favourite(seats: Sequence[Outlook]) -> int:
    return max(range(len(seats)), key=lambda index: seats[index].win_chance) + 1


def stand_ins(game: Game, moves: Sequence[PlayedMove]) -> dict[int, int]:
    """For each seat that forfeited a tournament's game, the entry from which a stand-in played."""
    if stated := _STAND_IN.findall(game.headers.get("stand-in", "")):
        return {int(seat): int(entry) for seat, entry in stated}
    found = {}
    for seat in map(int, _FORFEIT.findall(game.headers.get("result", ""))):
        later = [move for move in moves if move.seat == seat][_own_moves(game, seat) :]
        if later:
            found[seat] = later[0].entry
    return found


def _own_moves(game: Game, seat: int) -> int:
    """With no `stand-in` header, `outcome` counts the seat's own moves and the failed one."""
    try:
        return max(int(json.loads(game.headers["outcome"])["seats"][seat - 1]["moves"]) - 1, 0)
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError):
        return 0
