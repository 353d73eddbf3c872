"""The layout of a board: the place of everything that a position can show."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from hansa.coach.picture.geometry import Box, Curve, Point, mean
from hansa.coach.picture.layout import sizes
from hansa.coach.picture.layout.borders import border
from hansa.coach.picture.layout.ground import Ground
from hansa.coach.picture.layout.landscape import Landscape
from hansa.coach.picture.layout.roads import Road, along, lay_roads
from hansa.coach.picture.layout.sites import sites_of
from hansa.coach.picture.svg import smooth
from hansa.engine.maps.boards import KEPT_BOARDS, Board, Province, Region

_BORDER_PITCH = 30


@dataclass(frozen=True)
class Area:
    """A province or a region as drawn: its outline as path data, and the place of its name."""

    outline: str
    label: Box


@dataclass(frozen=True, eq=False)
class Layout:
    """The places on one side of a board, each by the name of its city, route or area."""

    frame: Box
    landscape: Landscape
    cities: Mapping[str, Box]
    """Their plates. Tags stand above them, and a forecast below."""
    roads: Mapping[str, Road]
    markers: Mapping[str, Box]
    table: Box
    guards: tuple[Curve, ...]
    provinces: Mapping[str, Area]
    regions: Mapping[str, Area]
    built: Ground
    """What scenery must keep clear of."""


def layout_of(board: Board) -> Layout:
    """Lay out a side. Every route has room kept for a marker, so no position can crowd it."""
    return _layout(board, repr(board.landscape))


@lru_cache(maxsize=KEPT_BOARDS)
def _layout(board: Board, _landscape: str) -> Layout:
    """Boards are equal whatever their landscapes, so the cache is given both."""
    centres, frame, landscape = sites_of(board)
    prints = {
        n: sizes.footprint(city, board).moved(*centres[n]) for n, city in board.cities.items()
    }
    taken = Ground(frame.grown(-2), prints.values())
    roads, paved = lay_roads(board, centres, prints, taken)
    beside_city = centres[board.table_city].moved(0, sizes.CITY_HEIGHT)
    table = taken.settle(landscape.table or beside_city, *sizes.TABLE_SIZE, paved)
    built = taken | paved
    regions = {}
    for name, region in board.regions.items():
        spots = [
            *map(centres.__getitem__, region.cities),
            *(roads[r].middle for r in region.routes),
        ]
        middle = landscape.regions.get(name) or mean(spots or [frame.centre])
        label = taken.settle(middle, *sizes.REGION_NAME_SIZE, paved)
        regions[name] = Area(_region(region, roads), label)
    markers = {
        name: taken.settle(road.middle, *sizes.MARKER_SIZE, paved) for name, road in roads.items()
    }
    guards = {ends: Curve.bowed(centres[ends[0]], centres[ends[1]], 0) for ends in board.guards}
    provinces = {}
    for name, province in board.provinces.items():
        outline, middle = _province(province, board, roads, guards)
        side = sizes.PROVINCE_SIZE
        label = taken.settle(landscape.provinces.get(name, middle), side, side, paved)
        provinces[name] = Area(outline, label)
    labels = Ground(frame, (area.label for area in (*provinces.values(), *regions.values())))
    plates = {
        name: Box.around(centres[name], sizes.plate_width(city, board), sizes.CITY_HEIGHT)
        for name, city in board.cities.items()
    }
    return Layout(
        frame=frame,
        landscape=landscape,
        cities=plates,
        roads=roads,
        markers=markers,
        table=table,
        guards=tuple(guards.values()),
        provinces=provinces,
        regions=regions,
        built=built | labels,
    )


def _province(
    province: Province,
    board: Board,
    roads: Mapping[str, Road],
    guards: Mapping[tuple[str, str], Curve],
) -> tuple[str, Point]:
    """Chain the borders into an outline, straight across any gap, and find its middle."""
    borders = [roads[name].curve for name in province.routes]
    cities = {city for name in province.routes for city in board.routes[name].cities}
    borders += [curve for ends, curve in guards.items() if cities.issuperset(ends)]
    corners = [corner for curve in borders for corner in (curve.start, curve.end)]
    here = min(corners, key=corners.count)
    borders += [Curve(curve.end, curve.control, curve.start) for curve in borders]
    outline = f"M{here}"
    while borders:
        start, control, here = min(borders, key=lambda curve: math.dist(here, curve.start))
        borders = [curve for curve in borders if {curve.start, curve.end} != {start, here}]
        outline += f"L{start}Q{control} {here}"
    return outline + "Z", mean(dict.fromkeys(corners))


def _region(region: Region, roads: Mapping[str, Road]) -> str:
    if not region.routes:
        return ""
    inside = [along(roads[name].curve, _BORDER_PITCH) for name in region.routes]
    others = [along(r.curve, _BORDER_PITCH) for n, r in roads.items() if n not in region.routes]
    lines = border(np.concatenate(inside), np.concatenate([np.empty((0, 2)), *others]))
    return "".join(smooth(line, closed=True) for line in lines)
