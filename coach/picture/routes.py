"""The routes, with their posts, pieces and markers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Point
from hansa.coach.picture.layout import POST_RADIUS, Layout
from hansa.coach.picture.palette import EDGE, INK, PAPER, ROAD, Tone
from hansa.coach.picture.svg import circle, element, group, title
from hansa.engine.position import Position
from hansa.engine.terms import Piece


def routes(position: Position, layout: Layout, tones: Sequence[Tone]) -> str:
    """Every route of the board."""
    return "".join(_route(name, position, layout, tones) for name in layout.roads)


def _route(name: str, position: Position, layout: Layout, tones: Sequence[Tone]) -> str:
    road = layout.roads[name]
    pieces = position.routes.get(name, ())
    marker = ""
    if name in position.markers:
        box = layout.markers[name]
        leash = element("path", d=f"M{road.middle}L{box.centre}", stroke=INK, stroke_width=1.2)
        marker = leash + symbols.marker(position.markers[name], box)
    return group(
        title(name),
        element(
            "path",
            d="M" + "L".join(map(str, road.posts)),
            fill="none",
            stroke_width=2 * POST_RADIUS + 12,
            stroke_linecap="round",
            stroke_linejoin="round",
            **symbols.HALO,
        ),
        element("path", d=str(road.curve), fill="none", stroke=ROAD, stroke_width=7),
        marker,
        *(_post(centre, piece, tones) for centre, piece in zip_longest(road.posts, pieces)),
        data_route=name,
    )


def _post(centre: Point, piece: Piece | None, tones: Sequence[Tone]) -> str:
    if piece is not None:
        return symbols.piece(piece, centre, tones, 24)
    return circle(centre, POST_RADIUS - 3, fill=PAPER, stroke=EDGE, stroke_width=1.5, data_post="")
