"""The routes, with their posts, pieces and markers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from hansa.coach.picture import symbols
from hansa.coach.picture.geometry import Point
from hansa.coach.picture.layout.plan import Layout
from hansa.coach.picture.layout.sizes import SMALLEST_TARGET
from hansa.coach.picture.palette import DEEP, EDGE, INK, PAPER, ROAD, Tone, region_tone
from hansa.coach.picture.svg import circle, group, path, title
from hansa.coach.wording.catalogue import Catalogue
from hansa.engine.maps.boards import Board, Route
from hansa.engine.position import Position
from hansa.engine.terms import Piece


def routes(position: Position, layout: Layout, tones: Sequence[Tone], say: Catalogue) -> str:
    """Every route of the board. All roads go down first, so that none runs over a post."""
    board = position.board
    roads = (_road(route, board, layout) for route in board.routes.values())
    return group(*roads, fill="none", stroke_linejoin="round") + "".join(
        _route(route, position, layout, tones, say) for route in board.routes.values()
    )


def _road(route: Route, board: Board, layout: Layout) -> str:
    line = layout.roads[route.name].path
    colour = region_tone(board, route.region).fill if route.region else None
    if route.ships:
        return path(
            line, stroke=colour or DEEP, stroke_width=4, stroke_dasharray="7 5", opacity=0.6
        )
    return path(line, stroke=colour or ROAD, stroke_width=7, opacity=0.5 if colour else None)


def _route(
    route: Route, position: Position, layout: Layout, tones: Sequence[Tone], say: Catalogue
) -> str:
    road, box = layout.roads[route.name], layout.markers[route.name]
    marker = ""
    if route.permanent:
        marker = symbols.permanent(route.permanent, box, say)
    elif route.name in position.markers:
        marker = symbols.marker(position.markers[route.name], box, say)
    houses = zip_longest(road.posts_of(ship=False), position.routes.get(route.name, ()))
    ships = zip_longest(road.posts_of(ship=True), position.ships.get(route.name, ()))
    return group(
        title(route.name),
        path(
            "M" + "L".join(map(str, road.posts)),
            fill="none",
            stroke_width=SMALLEST_TARGET,
            stroke_linecap="round",
            stroke_linejoin="round",
            **symbols.HALO,
        ),
        marker and path(f"M{road.middle}L{box.centre}", stroke=INK, stroke_width=1.2) + marker,
        *(_house(centre, piece, tones) for centre, piece in houses),
        *(_ship(centre, piece, tones, say) for centre, piece in ships),
        data_route=route.name,
        data_region=route.region,
    )


def _house(centre: Point, piece: Piece | None, tones: Sequence[Tone]) -> str:
    if piece is not None:
        return symbols.piece(piece, centre, tones, 24)
    return circle(centre, 10, fill=PAPER, stroke=EDGE, stroke_width=1.5, data_post="")


def _ship(centre: Point, piece: Piece | None, tones: Sequence[Tone], say: Catalogue) -> str:
    aboard = symbols.piece(piece, centre.moved(0, -4), tones) if piece else symbols.sail(centre)
    return group(title(say("picture-ship")), symbols.ship(centre), aboard, data_ship="")
