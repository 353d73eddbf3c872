"""What a review's moves add up to: each seat's accuracy, the turning points and the chart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from hansa.coach.analysis.verdicts import accuracy_of
from hansa.coach.output.chart import win_chart
from hansa.coach.results import Review, ReviewedMove, SeatSummary, TurningPoint, Verdict
from hansa.coach.wording.fragments import Voice, percent
from hansa.engine.game import Game

MOST_COSTLY_MOVES = 4


def summarise(game: Game, moves: Sequence[ReviewedMove], total: int, seat: int | None) -> Review:
    """The review of these moves, for one seat or for all."""
    voice = Voice.of(game)
    players = game.rules.players
    points = dict(_lead_taken(moves, voice)) if seat is None else {}
    for number, text in _costliest(moves, voice):
        points[number] = f"{text} {points.get(number, '')}".strip()
    return Review(
        moves=tuple(moves),
        total=total,
        seats=tuple(
            _seat_summary(moves, each, players, voice)
            for each in ([seat] if seat else range(1, players + 1))
        ),
        turning_points=tuple(TurningPoint(move=n, text=text) for n, text in sorted(points.items())),
        chart_svg=win_chart(game, moves),
        assumptions=game.assumptions,
    )


def _seat_summary(
    moves: Sequence[ReviewedMove], seat: int, players: int, voice: Voice
) -> SeatSummary:
    chosen = [move for move in moves if move.seat == seat and not move.forced]
    counts = Counter(move.verdict for move in chosen)
    accuracies = [accuracy_of(move.win_chance_loss, players) for move in chosen]
    return SeatSummary(
        seat=seat,
        name=voice.name(seat),
        accuracy=fmean(accuracies) if accuracies else None,
        best=counts[Verdict.BEST],
        good=counts[Verdict.GOOD],
        inaccuracies=counts[Verdict.INACCURACY],
        mistakes=counts[Verdict.MISTAKE],
        blunders=counts[Verdict.BLUNDER],
    )


def _costliest(moves: Sequence[ReviewedMove], voice: Voice) -> Iterator[tuple[int, str]]:
    errors = [move for move in moves if move.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)]
    for move in sorted(errors, key=lambda move: -move.win_chance_loss)[:MOST_COSTLY_MOVES]:
        now = move.seats[move.seat - 1].win_chance
        fall = f"from {percent(min(now + move.win_chance_loss, 1.0))} to {percent(now)}"
        yield move.number, f"A {move.verdict} takes {voice.whose(move.seat)} win chance {fall}."


def _lead_taken(moves: Sequence[ReviewedMove], voice: Voice) -> Iterator[tuple[int, str]]:
    """The move from which the last favourite was the favourite throughout, if there was another."""
    favourites = [
        max(range(len(move.seats)), key=lambda index: move.seats[index].win_chance) + 1
        for move in moves
    ]
    for index in range(len(moves) - 1, 0, -1):
        if favourites[index - 1] != favourites[-1]:
            stays = ", and stays so" if index < len(moves) - 1 else ""
            yield moves[index].number, f"{voice.name(favourites[-1])} becomes the favourite{stays}."
            return
