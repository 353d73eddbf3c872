"""Who will probably control each city: a tint on the land, and a gauge under the city."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.plan import Layout
from hansa.coach.picture.layout.sizes import FORECAST_SIZE, SMALLEST_TEXT
from hansa.coach.picture.palette import EDGE, INK, PAPER, Tone
from hansa.coach.picture.svg import group, rectangle, text, title
from hansa.coach.wording.catalogue import Catalogue
from hansa.engine.errors import InputError
from hansa.engine.maps.boards import Board
from hansa.engine.maps.spelling import find_city

Control = Mapping[str, Sequence[float]]
"""For a city, each seat's chance to control it at the end. The rest is nobody's."""

_WORTH_SHOWING = 0.15
_ROUNDING = 0.02
_GLOW = (32, 24, 16, 8)


def checked(control: Control, board: Board, players: int) -> Control:
    """By the cities' own names, and without those that nobody is likely to control."""
    found = {}
    for name, chances in control.items():
        try:
            city = find_city(board, name).name
        except InputError as error:
            raise error.at(field="control") from None
        fits = len(chances) == players and all(chance >= 0 for chance in chances)
        if not (fits and sum(chances) <= 1 + _ROUNDING):
            raise InputError(
                f"{city} needs a chance for each of {players} seats, together from 0 to 1",
                field="control",
            )
        if max(chances) >= _WORTH_SHOWING:
            found[city] = chances
    return found


def tints(control: Control, layout: Layout, tones: Sequence[Tone]) -> str:
    """The favourite's colour round each city, the stronger the surer."""
    glows = (
        group(
            *(rectangle(layout.cities[city].grown(reach), reach + 8) for reach in _GLOW),
            fill=tones[_favourite(chances)].fill,
            fill_opacity=0.2 * max(chances),
        )
        for city, chances in control.items()
    )
    return group(*glows, pointer_events="none", data_forecast="") if control else ""


def gauges(
    control: Control, layout: Layout, names: Sequence[str], tones: Sequence[Tone], say: Catalogue
) -> str:
    """The favourite's seat and chance, over a bar of every seat's."""
    return "".join(
        _gauge(city, chances, layout.cities[city], names, tones, say)
        for city, chances in control.items()
    )


def _gauge(
    city: str,
    chances: Sequence[float],
    plate: Box,
    names: Sequence[str],
    tones: Sequence[Tone],
    say: Catalogue,
) -> str:
    width, height = FORECAST_SIZE
    box = Box(plate.centre.x - width / 2, plate.bottom - 4, width, height)
    best, percents = _favourite(chances), [min(round(100 * chance), 100) for chance in chances]
    order = sorted(range(len(chances)), key=lambda seat: -chances[seat])
    shares = [
        say("picture-chance", name=names[s], percent=percents[s]) for s in order if percents[s]
    ]
    chip = box._replace(width=height)
    bar, left = [], chip.right
    for seat in order:
        share = Box(left, box.bottom - 3.5, (width - height) * chances[seat], 3.5)
        bar.append(rectangle(share, fill=tones[seat].fill) if percents[seat] else "")
        left = share.right
    figure = Point((chip.right + box.right) / 2, box.centre.y - 1.7)
    words = say("picture-percent", percent=percents[best])
    return group(
        title(say("picture-control", city=city, chances=say("word-comma").join(shares))),
        rectangle(box, 2, fill=PAPER),
        *bar,
        rectangle(box, 2, fill="none", stroke=EDGE),
        rectangle(chip, 2, fill=tones[best].fill, stroke=INK),
        text(str(best + 1), chip.centre, SMALLEST_TEXT + 1, fill=tones[best].ink),
        text(words, figure, SMALLEST_TEXT, width - height - 4),
        data_control=best + 1,
        data_of=city,
    )


def _favourite(chances: Sequence[float]) -> int:
    return max(range(len(chances)), key=chances.__getitem__)
