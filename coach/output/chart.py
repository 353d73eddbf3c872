"""Charts of win chances and scores, as SVG. Each line has its own dashes, label and colour."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.palette import FAINT_INK, INK, LAND, PAPER, Tone, seat_tones
from hansa.coach.picture.svg import SANS, circle, element, group, rectangle, shorten, text, title
from hansa.coach.results import ReviewedMove, Verdict
from hansa.coach.wording.comments import mover
from hansa.coach.wording.voice import Voice
from hansa.engine.game import Game

_PAGE = Box(0, 0, 900, 320)
_PLOT = Box(52, 18, 668, 256)
_FONT = 13
_DASHES = (None, "9 4", "2 4", "12 4 2 4", "5 5")
_MOST_ROUND_LABELS = 16
_MARKS = {Verdict.MISTAKE: "?", Verdict.BLUNDER: "??"}
_SCORE_STEP = 20
"""The top of the chart of scores is a multiple of this."""

_Rows = Sequence[Sequence[float]]
"""For each move, each seat's height from 0 to 1."""


def win_chart(game: Game, moves: Sequence[ReviewedMove], voice: Voice) -> str:
    """Each seat's win chance after each of the moves, with mistakes and blunders marked."""
    rows = [[seat.win_chance for seat in move.seats] for move in moves]
    tones = seat_tones(game.colours, game.rules.players)
    lines = _lines(rows, tones, voice.percent, voice)
    parts = [*_axes(moves, voice.percent, voice), *lines, *_marks(moves, tones, voice)]
    return _chart(voice.say("head-chances"), parts)


def score_chart(game: Game, moves: Sequence[ReviewedMove], voice: Voice) -> str:
    """Each seat's score after each of the moves, as if the game ended there."""
    most = max((max(move.scores) for move in moves), default=0)
    top = _SCORE_STEP * (most // _SCORE_STEP + 1)

    def spell(height: float) -> str:
        return str(round(height * top))

    rows = [[score / top for score in move.scores] for move in moves]
    lines = _lines(rows, seat_tones(game.colours, game.rules.players), spell, voice)
    return _chart(voice.say("head-scores"), [*_axes(moves, spell, voice), *lines])


def _lines(
    rows: _Rows, tones: Sequence[Tone], spell: Callable[[float], str], voice: Voice
) -> Iterator[str]:
    if rows:
        yield from (_line(rows, index, tone) for index, tone in enumerate(tones))
        yield from _labels(rows[-1], tones, spell, voice)


def _chart(heading: str, parts: Sequence[str]) -> str:
    return element(
        "svg",
        title(heading),
        rectangle(_PAGE, 8, fill=PAPER),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_PAGE.width} {_PAGE.height}",
        role="img",
        font_family=SANS,
    )


def _at(index: int, count: int, height: float) -> Point:
    across = index / (count - 1) if count > 1 else 1
    return Point(_PLOT.left + _PLOT.width * across, _PLOT.top + _PLOT.height * (1 - height))


def _axes(
    moves: Sequence[ReviewedMove], spell: Callable[[float], str], voice: Voice
) -> Iterator[str]:
    for quarter in range(5):
        left, right = _at(0, 2, quarter / 4), _at(1, 2, quarter / 4)
        yield element("line", x1=left.x, y1=left.y, x2=right.x, y2=right.y, stroke=LAND)
        label = Point(left.x - 8, left.y)
        yield text(spell(quarter / 4), label, _FONT, fill=FAINT_INK, text_anchor="end")
    starts: dict[int, int] = {}
    for index, move in enumerate(moves):
        starts.setdefault(move.round, index)
    for number, index in list(starts.items())[:: len(starts) // _MOST_ROUND_LABELS + 1]:
        top, foot = _at(index, len(moves), 1), _at(index, len(moves), 0)
        yield element("line", x1=top.x, y1=top.y, x2=foot.x, y2=foot.y + 4, stroke=LAND)
        label = Point(foot.x, foot.y + 14)
        yield text(str(number), label, _FONT, fill=FAINT_INK, text_anchor="middle")
    caption = Point(_PLOT.centre.x, _PAGE.height - 12)
    yield text(voice.say("head-round"), caption, _FONT, fill=FAINT_INK, text_anchor="middle")


def _stroke(points: Sequence[Point], index: int, tone: Tone) -> str:
    """A seat's line. A thin dark edge keeps pale colours visible."""
    path = " ".join(f"{point.x:.1f},{point.y:.1f}" for point in points)
    return group(
        element("polyline", points=path, stroke=INK, stroke_width=3.4, stroke_opacity=0.35),
        element("polyline", points=path, stroke=tone.fill, stroke_width=2.4),
        fill="none",
        stroke_dasharray=_DASHES[index],
        stroke_linejoin="round",
        data_seat=index + 1,
    )


def _line(rows: _Rows, index: int, tone: Tone) -> str:
    points = [_at(i, len(rows), row[index]) for i, row in enumerate(rows)]
    if len(points) == 1:
        points.insert(0, Point(_PLOT.left, points[0].y))
    return _stroke(points, index, tone)


def _marks(moves: Sequence[ReviewedMove], tones: Sequence[Tone], voice: Voice) -> Iterator[str]:
    for index, move in enumerate(moves):
        if move.verdict in _MARKS:
            tone = tones[move.seat - 1]
            centre = _at(index, len(moves), move.seats[move.seat - 1].win_chance)
            label = voice.say(
                "text-aside",
                text=voice.say("review-move", move=move.number),
                aside=mover(move, voice),
            )
            yield group(
                title(voice.say("head-label", label=label) + move.text),
                circle(centre, 7.5, fill=tone.fill, stroke=PAPER),
                text(_MARKS[move.verdict], centre, 10, fill=tone.ink, text_anchor="middle"),
                font_weight="bold",
                data_move=move.number,
            )


def _labels(
    last: Sequence[float], tones: Sequence[Tone], spell: Callable[[float], str], voice: Voice
) -> Iterator[str]:
    """Each seat's name and last figure, beside the end of its line and clear of the others."""
    order = sorted(range(len(tones)), key=lambda index: -last[index])
    gap, height = _FONT + 5, float("-inf")
    left = _PLOT.left + _PLOT.width + 12
    for rank, index in enumerate(order):
        lowest = _PLOT.top + _PLOT.height - gap * (len(order) - 1 - rank)
        height = min(max(_at(0, 1, last[index]).y, height + gap), lowest)
        yield _stroke([Point(left, height), Point(left + 24, height)], index, tones[index])
        name = shorten(voice.name(index + 1), _FONT, _PAGE.width - left - 34)
        yield group(
            title(voice.say("head-label", label=voice.name(index + 1)) + spell(last[index])),
            text(name, Point(left + 30, height), _FONT, fill=INK),
        )
