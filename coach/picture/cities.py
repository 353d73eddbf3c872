"""The cities, with their tags and offices, and the prestige table."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.plan import Layout
from hansa.coach.picture.layout.sizes import NAME_SIZE, SMALLEST_TEXT, SPACE_PITCH, TAG_SIZE
from hansa.coach.picture.palette import EDGE, GREEN_CITY, INK, PAPER, Tone, region_tone
from hansa.coach.picture.svg import SERIF, Value, circle, group, path, rectangle, text, title
from hansa.coach.wording.catalogue import Catalogue
from hansa.engine.maps.boards import City, Space
from hansa.engine.position import Position
from hansa.engine.terms import Piece, Shape

_ABILITY_TAG = "#2f5d62"
_LINK_TAG = "#8a2f23"
_SPENT_TAG = "#6f685c"
_COMPLETE = "#e0d0a6"
_COMPLETE_GREEN = "#b2d194"
_GREEN_EDGE = "#54803c"
_ROW_HEIGHT = 30


class _Tag(NamedTuple):
    words: str
    meaning: str
    colours: Sequence[str]
    attributes: dict[str, Value]


def cities(position: Position, layout: Layout, tones: Sequence[Tone], say: Catalogue) -> str:
    """Every city of the board."""
    return "".join(
        _city(city, position, layout.cities[name], tones, say)
        for name, city in position.board.cities.items()
    )


def is_complete(city: City, position: Position) -> bool:
    """Whether a city counts towards the end of the game."""
    if city.green:
        return city.name in position.extra_offices
    return len(position.offices.get(city.name, ())) == len(city.spaces)


def prestige_table(
    position: Position, layout: Layout, tones: Sequence[Tone], say: Catalogue
) -> str:
    """The table's spaces, their points, and the merchants on them. It is tied to its city."""
    board, box = position.board, layout.table
    spaces = []
    for place, (colour, worth) in enumerate(board.table_points.items()):
        centre = box.centre.moved((place - (len(board.table_points) - 1) / 2) * 34, 0)
        if colour in position.table:
            merchant = Piece(position.table[colour], Shape.MERCHANT)
            spaces.append(symbols.piece(merchant, centre, tones))
        else:
            spaces.append(symbols.space(colour, Shape.MERCHANT, centre, 20))
        spaces.append(text(str(worth), centre.moved(0, 23), 13))
    leash = f"M{box.centre}L{layout.cities[board.table_city].centre}"
    name = say("picture-table")
    return path(leash, stroke=EDGE, stroke_width=2, stroke_dasharray="4 3") + group(
        title(say("picture-table-meaning", route=board.table_route)),
        rectangle(box.grown(5), 12, **symbols.HALO),
        rectangle(box, 8, fill=PAPER, stroke=EDGE, stroke_dasharray="4 3"),
        text(name, box.centre.moved(0, -23), 13, box.width - 12, font_family=SERIF),
        *spaces,
        data_table=" ".join(map(str, board.table_points.values())),
    )


def _city(city: City, position: Position, box: Box, tones: Sequence[Tone], say: Catalogue) -> str:
    complete = is_complete(city, position)
    regions = [region for region in position.board.regions.values() if city.name in region.cities]
    edge = _GREEN_EDGE if city.green else EDGE
    fills = (GREEN_CITY, _COMPLETE_GREEN) if city.green else (PAPER, _COMPLETE)
    facts = [say("picture-green")] * city.green + [say("picture-complete")] * complete
    facts += [say("picture-scored-in", region=region.name) for region in regions]
    corners = (Point(box.left - 1, box.bottom - 6), Point(box.right + 1, box.bottom - 6))
    return group(
        title(say("word-comma").join([city.label, *facts])),
        rectangle(box.grown(6), 13, **symbols.HALO),
        _tags(list(_tags_of(city, position, say)), box),
        rectangle(box.moved(0, 2.5), 8, fill=edge),
        rectangle(
            box,
            8,
            fill=fills[complete],
            stroke=INK if complete else edge,
            stroke_width=2.5 if complete else 1.5,
            data_plate="",
        ),
        text(city.label, box.centre.moved(0, -16), NAME_SIZE, box.width - 12, font_family=SERIF),
        *(symbols.shield(position.board, r.name, corners[r.index]) for r in regions),
        *_offices(city, position, box, tones, say),
        data_city=city.name,
        data_green="" if city.green else None,
        data_complete="" if complete else None,
        data_regions=" ".join(region.name for region in regions) or None,
    )


def _tags_of(city: City, position: Position, say: Catalogue) -> Iterator[_Tag]:
    board = position.board
    for ability in city.abilities:
        meaning = say("picture-develops", ability=ability)
        words = say("picture-ability", ability=ability)
        yield _Tag(words, meaning, [_ABILITY_TAG], {"data_tag": ability.value})
    if city.name in board.east_west:
        end = ("west", "east")[board.east_west.index(city.name)]
        meaning = say("picture-link-meaning", cities=say.listed(board.east_west))
        yield _Tag(say("picture-link", end=end), meaning, [_LINK_TAG], {"data_tag": end})
    if regions := [region for region in board.regions.values() if city.name in region.permits]:
        names, spent = [region.name for region in regions], city.name in position.permits_spent
        holder = next((piece.seat for piece in position.offices.get(city.name, ())[-1:]), None)
        yield _Tag(
            say("picture-permit", spent=spent) + (f" {holder}" if holder else ""),
            say("picture-permit-meaning", first=names[0], last=names[-1], regions=len(names)),
            [_SPENT_TAG] if spent else [region_tone(board, name).fill for name in names],
            {
                "data_permit": " ".join(names),
                "data_holder": holder,
                "data_spent": "" if spent else None,
            },
        )


def _tags(tags: Sequence[_Tag], plate: Box) -> str:
    """Side by side, tucked behind the plate. A tag of two colours is parted down the middle."""
    width, height = TAG_SIZE
    drawn = []
    for place, tag in enumerate(tags):
        across = (place - (len(tags) - 1) / 2) * (width + 2)
        middle = Point(plate.centre.x + across, plate.top - height / 2)
        box = Box.around(middle.moved(0, 4), width, height + 8)
        half = f"M{middle.x:g} {box.top:g}h{width / 2 - 6:g}q6 0 6 6v{height}h{-width / 2:g}z"
        drawn.append(
            group(
                title(tag.meaning),
                rectangle(box, 6, fill=tag.colours[0]),
                *(path(half, fill=colour) for colour in tag.colours[1:]),
                text(tag.words, middle.moved(0, -0.5), SMALLEST_TEXT + 1, width - 8, fill=PAPER),
                **tag.attributes,
            )
        )
    return "".join(drawn)


def _offices(
    city: City, position: Position, box: Box, tones: Sequence[Tone], say: Catalogue
) -> Iterator[str]:
    extras = position.extra_offices.get(city.name, ())
    centres, size = _places(box, len(extras) + len(city.spaces) or 1)
    if city.green and not extras:
        dashes: dict[str, Value] = {"stroke": _GREEN_EDGE, "stroke_dasharray": "3 3"}
        yield circle(centres[0], 10, fill="none", stroke_width=1.5, **dashes)
        yield path(f"M{centres[0].moved(-5, 0)}h10m-5-5v10", stroke=_GREEN_EDGE, stroke_width=1.5)
    for piece, at in zip(extras, centres, strict=False):
        office = symbols.piece(piece, at, tones, size)
        yield office if city.green else _extra(office, at, size, say)
    printed = position.offices.get(city.name, ())
    for space, holder, at in zip_longest(city.spaces, printed, centres[len(extras) :]):
        if holder:
            yield symbols.piece(holder, at, tones, size)
        elif space:
            yield _space(space, at, size, say)


def _places(plate: Box, count: int) -> tuple[list[Point], float]:
    """More offices squeeze the row, or make two, since the city has routes all round it."""

    def pitch_in(rows: int) -> float:
        return min(SPACE_PITCH, (plate.width - 14) / math.ceil(count / rows), _ROW_HEIGHT / rows)

    rows = max((1, 2, 3), key=pitch_in)
    pitch, columns = pitch_in(rows), math.ceil(count / rows)
    first = plate.centre.moved(-pitch * (columns - 1) / 2, 10 - pitch * (rows - 1) / 2)
    cells = (divmod(place, columns) for place in range(count))
    centres = [first.moved(column * pitch, row * pitch) for row, column in cells]
    return centres, min(pitch * 0.86, SPACE_PITCH * 0.78)


def _space(space: Space, centre: Point, size: float, say: Catalogue) -> str:
    free = symbols.space(space.colour, space.shape, centre, size * 0.92)
    corner = centre.moved(size / 2, size / 2) if space.prestige < 2 else centre.moved(size * 0.6, 5)
    return free + symbols.coin(corner, space.prestige, say) if space.coin else free


def _extra(office: str, centre: Point, size: float, say: Catalogue) -> str:
    plus = f"M{centre.moved(-3, size * 0.56 + 3)}h6m-3-3v6"
    return group(
        title(say("picture-extra")), office, path(plus, stroke=INK, stroke_width=1.5), data_extra=""
    )
