"""Where each city would like to stand, and on how large a map."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from hansa.coach.picture.geometry import Box, Point, bounds
from hansa.coach.picture.layout.landscape import Landscape, read_landscape
from hansa.coach.picture.layout.sizes import footprint
from hansa.coach.picture.layout.spreading import spread
from hansa.engine.maps.boards import Board, map_names, sides_of

_PRINTED_WIDTH = 1000
_LEAST_MAP = Point(1280, 640)
_PLAIN_MAP = Point(1180, 940)
"""What the cities of a board with no landscape are stretched to, before they are spread."""
_MARGIN = 8
_PLAIN_MARGIN = 44
_OVERHANG = 120
"""A landscape is drawn this far beyond its size, so its map may grow by as much."""


class Sites(NamedTuple):
    """The centres of the cities, within a frame, and the landscape if it still suits them."""

    centres: Mapping[str, Point]
    frame: Box
    landscape: Landscape


def sites_of(board: Board) -> Sites:
    """A landscape goes with the printed places, so a board that has left most of them has none."""
    landscape = read_landscape(board.landscape)
    anchors = _anchors(board, landscape)
    in_place = sum(city.at in anchors for city in board.cities.values())
    if landscape.size and (not landscape.cities or 2 * in_place >= len(board.cities)):
        scale = landscape.size.x / _PRINTED_WIDTH
        sites = {name: _warped(city.at, scale, anchors) for name, city in board.cities.items()}
        centres, drawn = spread(board, sites), Box(0, 0, *landscape.size)
        frame = bounds([drawn, _covered(board, centres).grown(_MARGIN)])
        if bounds([frame, drawn.grown(_OVERHANG)]) == drawn.grown(_OVERHANG):
            return Sites(centres, _at_least(frame), landscape)
    centres = spread(board, _stretched(board))
    return Sites(centres, _at_least(_covered(board, centres).grown(_PLAIN_MARGIN)), Landscape())


def _anchors(board: Board, landscape: Landscape) -> dict[tuple[int, int], Point]:
    """Where the landscape draws each printed place."""
    sides = sides_of(board.name) if board.name in map_names() else ()
    printed = next((side for side in sides if side.landscape == board.landscape), board)
    drawn = landscape.cities
    return {city.at: drawn[name] for name, city in printed.cities.items() if name in drawn}


def _warped(at: tuple[int, int], scale: float, anchors: Mapping[tuple[int, int], Point]) -> Point:
    """Any other place is shifted as the printed ones near it are."""
    if at in anchors:
        return anchors[at]
    point = Point(at[0] * scale, at[1] * scale)
    weights = {place: math.dist(at, place) ** -3 for place in anchors}
    for (x, y), weight in weights.items():
        share, drawn = weight / sum(weights.values()), anchors[x, y]
        point = point.moved(share * (drawn.x - x * scale), share * (drawn.y - y * scale))
    return point


def _stretched(board: Board) -> dict[str, Point]:
    spots = bounds(Box(*city.at, 1, 1) for city in board.cities.values())
    scale = min(_PLAIN_MAP.x / spots.width, _PLAIN_MAP.y / spots.height)
    return {
        name: Point((city.at[0] - spots.left) * scale, (city.at[1] - spots.top) * scale)
        for name, city in board.cities.items()
    }


def _covered(board: Board, centres: Mapping[str, Point]) -> Box:
    return bounds(footprint(city, board).moved(*centres[n]) for n, city in board.cities.items())


def _at_least(frame: Box) -> Box:
    box = Box.around(frame.centre, max(frame.width, _LEAST_MAP.x), max(frame.height, _LEAST_MAP.y))
    return Box(*map(round, box))
