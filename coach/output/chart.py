"""The chart of win chances, as SVG. Each line has its own dashes and label as well as a colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.palette import FAINT_INK, INK, LAND, PAPER, Tone, seat_tones
from hansa.coach.picture.svg import SANS, circle, element, group, rectangle, shorten, text, title
from hansa.coach.results import ReviewedMove, Verdict
from hansa.coach.wording.fragments import Voice, percent
from hansa.engine.game import Game

_PAGE = Box(0, 0, 900, 320)
_PLOT = Box(52, 18, 668, 256)
_FONT = 13
_DASHES = (None, "9 4", "2 4", "12 4 2 4", "5 5")
_MOST_ROUND_LABELS = 16
_MARKS = {Verdict.MISTAKE: "?", Verdict.BLUNDER: "??"}


def win_chart(game: Game, moves: Sequence[ReviewedMove]) -> str:
    """Each seat's win chance after each of the moves, with mistakes and blunders marked."""
    voice = Voice.of(game)
    tones = seat_tones(game.colours or (), game.rules.players)
    parts = [title("Win chances"), rectangle(_PAGE, 8, fill=PAPER), *_axes(moves)]
    if moves:
        parts += [_line(moves, index, tone) for index, tone in enumerate(tones)]
        parts += _marks(moves, tones, voice)
        parts += _labels(moves[-1], tones, voice)
    return element(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_PAGE.width} {_PAGE.height}",
        role="img",
        font_family=SANS,
    )


def _at(index: int, count: int, chance: float) -> Point:
    across = index / (count - 1) if count > 1 else 1
    return Point(_PLOT.left + _PLOT.width * across, _PLOT.top + _PLOT.height * (1 - chance))


def _axes(moves: Sequence[ReviewedMove]) -> Iterator[str]:
    for quarter in range(5):
        left, right = _at(0, 2, quarter / 4), _at(1, 2, quarter / 4)
        yield element("line", x1=left.x, y1=left.y, x2=right.x, y2=right.y, stroke=LAND)
        label = Point(left.x - 8, left.y)
        yield text(f"{25 * quarter}%", label, _FONT, fill=FAINT_INK, text_anchor="end")
    starts: dict[int, int] = {}
    for index, move in enumerate(moves):
        starts.setdefault(move.round, index)
    for number, index in list(starts.items())[:: len(starts) // _MOST_ROUND_LABELS + 1]:
        top, foot = _at(index, len(moves), 1), _at(index, len(moves), 0)
        yield element("line", x1=top.x, y1=top.y, x2=foot.x, y2=foot.y + 4, stroke=LAND)
        label = Point(foot.x, foot.y + 14)
        yield text(str(number), label, _FONT, fill=FAINT_INK, text_anchor="middle")
    caption = Point(_PLOT.centre.x, _PAGE.height - 12)
    yield text("round", caption, _FONT, fill=FAINT_INK, text_anchor="middle")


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


def _line(moves: Sequence[ReviewedMove], index: int, tone: Tone) -> str:
    points = [_at(i, len(moves), move.seats[index].win_chance) for i, move in enumerate(moves)]
    if len(points) == 1:
        points.insert(0, Point(_PLOT.left, points[0].y))
    return _stroke(points, index, tone)


def _marks(moves: Sequence[ReviewedMove], tones: Sequence[Tone], voice: Voice) -> Iterator[str]:
    for index, move in enumerate(moves):
        if move.verdict in _MARKS:
            tone = tones[move.seat - 1]
            centre = _at(index, len(moves), move.seats[move.seat - 1].win_chance)
            yield group(
                title(f"Move {move.number}, {voice.name(move.seat)}. {move.text}"),
                circle(centre, 7.5, fill=tone.fill, stroke=PAPER),
                text(_MARKS[move.verdict], centre, 10, fill=tone.ink, text_anchor="middle"),
                font_weight="bold",
                data_move=move.number,
            )


def _labels(last: ReviewedMove, tones: Sequence[Tone], voice: Voice) -> Iterator[str]:
    """Each seat's name and last chance, beside the end of its line and clear of the others."""
    order = sorted(range(len(tones)), key=lambda index: -last.seats[index].win_chance)
    gap, height = _FONT + 5, float("-inf")
    left = _PLOT.left + _PLOT.width + 12
    for rank, index in enumerate(order):
        chance = last.seats[index].win_chance
        lowest = _PLOT.top + _PLOT.height - gap * (len(order) - 1 - rank)
        height = min(max(_at(0, 1, chance).y, height + gap), lowest)
        yield _stroke([Point(left, height), Point(left + 24, height)], index, tones[index])
        name = shorten(voice.name(index + 1), _FONT, _PAGE.width - left - 34)
        yield group(
            title(f"{voice.name(index + 1)}: {percent(chance)}"),
            text(name, Point(left + 30, height), _FONT, fill=INK),
        )
