"""Hints and reviews as text for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from hansa.coach.results import Hint, HintDepth, Review, ReviewedMove
from hansa.coach.wording.fragments import Voice, counted, notation, percent
from hansa.engine.game import Game
from hansa.search.results import Outlook

WIDTH = 100
SUMMARY_HEADS = ("Seat", "Accuracy", "Best", "Good", "Inaccuracies", "Mistakes", "Blunders")

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 60


def hint_text(game: Game, hint: Hint) -> str:
    """A hint, as deep as it goes."""
    voice = Voice.of(game)
    blocks = []
    if hint.judgement:
        asked = notation(hint.judgement.steps)
        blocks.append([*_wrap(asked, "Your move: "), *_wrap(hint.judgement.text, "  ")])
    blocks.append(_wrap(hint.nudge, "" if hint.depth is HintDepth.NUDGE else "Nudge: "))
    if hint.plan:
        items = [_wrap(text, f"  {number}. ") for number, text in enumerate(hint.plan, 1)]
        blocks.append([f"Plan for {voice.name(hint.seat)}", *(x for item in items for x in item)])
    if hint.threats:
        blocks.append(["Watch out", *(x for t in hint.threats for x in _wrap(t.text, "  ! "))])
    if hint.steps:
        steps = _choice(notation(hint.steps), hint.seats, hint.seat)
        blocks.append(["Steps, and the win chance after them", *steps])
    if hint.alternatives:
        blocks.append(["Alternatives"])
        for other in hint.alternatives:
            blocks[-1] += _choice(other.text, other.seats, hint.seat)
            blocks[-1] += _wrap(notation(other.steps), " " * 10)
    if hint.seats:
        chances = (f"{voice.name(s)} {percent(o.win_chance)}" for s, o in enumerate(hint.seats, 1))
        blocks.append(_wrap(", ".join(chances), "Win chances: "))
    return _joined([*blocks, _assumed(hint.assumptions)])


def review_text(game: Game, review: Review) -> str:
    """Every move with its verdict, the errors explained, and then the summary."""
    if not review.total:
        return "There are no moves to review."
    voice = Voice.of(game)
    turns = groupby(review.moves, lambda move: move.turn)
    blocks = [list(_turn(list(moves), voice)) for _, moves in turns]
    blocks.append(_table([SUMMARY_HEADS, *summary_rows(review)]))
    if review.turning_points:
        points = (_wrap(p.text, f"  Move {p.move}: ") for p in review.turning_points)
        blocks.append(["Turning points", *(line for point in points for line in point)])
    if review.moves:
        blocks.append(["Win chances", *_sparklines(review.moves, voice)])
    return _joined([*blocks, _assumed(review.assumptions), cut_short(review)])


def summary_rows(review: Review) -> list[tuple[str, ...]]:
    """A row for each seat, under `SUMMARY_HEADS`."""
    return [
        (
            seat.name,
            "-" if seat.accuracy is None else f"{seat.accuracy:.0f}%",
            *map(str, (seat.best, seat.good, seat.inaccuracies, seat.mistakes, seat.blunders)),
        )
        for seat in review.seats
    ]


def cut_short(review: Review) -> list[str]:
    """A notice, if the review was stopped early."""
    done = len(review.moves)
    return [f"Stopped after {done} of {counted(review.total, 'move')}."] * (done < review.total)


def loss_text(move: ReviewedMove) -> str:
    """A move's losses in short, to go before the better move's steps."""
    return f"Loses {move.win_chance_loss:.1%} and {move.points_loss:.1f} points against: "


def _turn(moves: list[ReviewedMove], voice: Voice) -> Iterator[str]:
    yield f"Turn {moves[0].turn}, round {moves[0].round}"
    width = max(map(len, voice.names))
    for move in moves:
        verdict = "forced" if move.forced else move.verdict
        head = f"{move.number:>5}  {voice.name(move.seat):<{width}}  {verdict:<10}  "
        yield from _wrap(notation(move.steps), head)
        if move.verdict.is_error:
            yield from _wrap(move.text, " " * 9)
        if move.better:
            yield from _wrap(loss_text(move) + notation(move.better), " " * 9)


def _sparklines(moves: Sequence[ReviewedMove], voice: Voice) -> Iterator[str]:
    count = min(len(moves), _CHART_WIDTH)
    shown = [moves[(column + 1) * len(moves) // count - 1] for column in range(count)]
    width = max(map(len, voice.names))
    for index, name in enumerate(voice.names):
        chances = [move.seats[index].win_chance for move in shown]
        bars = "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in chances)
        yield f"  {name:<{width}}  {bars}  {percent(chances[-1])}"


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]


def _choice(steps: str, seats: Sequence[Outlook], seat: int) -> list[str]:
    return _wrap(steps, f"  {seats[seat - 1].win_chance:>4.0%}  ")


def _assumed(assumptions: Sequence[str]) -> list[str]:
    return [line for text in assumptions for line in _wrap(text, "Assumed: ")]


def _wrap(text: str, head: str) -> list[str]:
    return textwrap.wrap(
        text,
        max(WIDTH, len(head) + WIDTH // 2),
        initial_indent=head,
        subsequent_indent=" " * len(head),
        break_on_hyphens=False,
        break_long_words=False,
    )


def _joined(blocks: Sequence[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)
