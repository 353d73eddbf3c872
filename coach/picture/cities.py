"""The cities, with their offices, and the prestige table."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Point
from hansa.coach.picture.layout import NAME_SIZE, SPACE_PITCH, TABLE, Layout
from hansa.coach.picture.palette import EDGE, INK, PAPER, Tone
from hansa.coach.picture.svg import SERIF, element, group, rectangle, text, title
from hansa.engine.maps.boards import City, Space
from hansa.engine.position import Position
from hansa.engine.terms import Piece, Shape

_ABILITY_TAG = "#2f5d62"
_LINK_TAG = "#8a2f23"
_COMPLETE = "#e0d0a6"


def cities(position: Position, layout: Layout, tones: Sequence[Tone]) -> str:
    """Every city of the board."""
    return "".join(_city(city, position, layout, tones) for city in position.board.cities.values())


def prestige_table(position: Position, tones: Sequence[Tone]) -> str:
    """The table's spaces, their points, and the merchants on them."""
    spaces = []
    points = position.board.table_points
    for place, (colour, worth) in enumerate(points.items()):
        centre = TABLE.centre.moved((place - (len(points) - 1) / 2) * 34, 0)
        if colour in position.table:
            spaces.append(
                symbols.piece(Piece(position.table[colour], Shape.MERCHANT), centre, tones)
            )
        else:
            spaces.append(symbols.space(colour, Shape.MERCHANT, centre, 20))
        spaces.append(text(str(worth), centre.moved(0, 22), 13))
    return group(
        title(f"The prestige table, reached by {position.board.table_route}"),
        rectangle(TABLE.grown(5), 12, **symbols.HALO),
        rectangle(TABLE, 8, fill=PAPER, stroke=EDGE, stroke_dasharray="4 3"),
        text("Prestige table", TABLE.centre.moved(0, -22), 12, font_family=SERIF),
        *spaces,
        data_table=" ".join(map(str, points.values())),
    )


def _city(city: City, position: Position, layout: Layout, tones: Sequence[Tone]) -> str:
    box = layout.cities[city.name]
    offices = position.offices.get(city.name, ())
    extras = position.extra_offices.get(city.name, ())
    complete = len(offices) == len(city.spaces)
    # Extra offices squeeze the row rather than widen the city, which has routes all round it.
    count = len(extras) + len(city.spaces)
    pitch = min(SPACE_PITCH, (box.width - 8) / count)
    centres = [box.centre.moved((place - (count - 1) / 2) * pitch, 10) for place in range(count)]
    size = pitch * 0.78
    printed = zip_longest(city.spaces, offices, centres[len(extras) :])
    return group(
        title(f"{city.name}, complete" if complete else city.name),
        rectangle(box.grown(6), 13, **symbols.HALO),
        _tag(city, position, layout),
        rectangle(box._replace(top=box.top + 2.5), 8, fill=EDGE),
        rectangle(
            box,
            8,
            fill=_COMPLETE if complete else PAPER,
            stroke=INK if complete else EDGE,
            stroke_width=2.5 if complete else 1.5,
            data_plate="",
        ),
        text(city.name, box.centre.moved(0, -16), NAME_SIZE, font_family=SERIF),
        *(_extra(piece, at, size, tones) for piece, at in zip(extras, centres, strict=False)),
        *(_space(space, office, at, size, tones) for space, office, at in printed),
        data_city=city.name,
    )


def _tag(city: City, position: Position, layout: Layout) -> str:
    if city.name not in layout.tags:
        return ""
    box = layout.tags[city.name]
    words = city.ability or ("West", "East")[position.board.east_west.index(city.name)]
    tucked = box._replace(height=box.height + 6)
    return rectangle(tucked, 6, fill=_ABILITY_TAG if city.ability else _LINK_TAG) + text(
        words, box.centre.moved(0, -0.5), 13, fill=PAPER
    )


def _space(
    space: Space, office: Piece | None, centre: Point, size: float, tones: Sequence[Tone]
) -> str:
    if office is None:
        coin = symbols.coin(centre.moved(size / 2, size / 2)) if space.coin else ""
        return symbols.space(space.colour, space.shape, centre, size * 0.92) + coin
    return symbols.piece(office, centre, tones, size)


def _extra(office: Piece, centre: Point, size: float, tones: Sequence[Tone]) -> str:
    plus = f"M{centre.moved(-3, size * 0.56 + 3)}h6m-3-3v6"
    return group(
        title("An extra office"),
        symbols.piece(office, centre, tones, size),
        element("path", d=plus, stroke=INK, stroke_width=1.5),
        data_extra="",
    )
