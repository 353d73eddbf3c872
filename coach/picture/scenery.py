"""The landscape: land and sea, rivers, hills and woods. Nothing in it bears on the game."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.layout.ground import Ground
from hansa.coach.picture.layout.landscape import Line
from hansa.coach.picture.layout.plan import Layout
from hansa.coach.picture.palette import EDGE, LAND, PAPER, ROAD, SEA, SHALLOWS, SHORE, WOOD
from hansa.coach.picture.svg import circle, group, path, rectangle, smooth
from hansa.engine.maps.boards import KEPT_BOARDS

_WIGGLE = 26
_MOST_WIGGLES = 12
_HILL = "m-17 7q7-6 11-14 4-5 8 0 5 8 15 14"
_HILL_SHADE = "m0-8q1 8-4 15h21q-10-6-15-14z"
_TREE = "m0 10v-5c-9 1-9-7-5-8-1-8 11-8 10 0 4 1 4 9-5 8"
_COG = "m-20 12h40l-7 10h-26zm19-2v-24l15 6q5 8 0 16zm-3-2h-11q0-11 11-17z"
_WAKE = "m-30 26q5-4 10 0t10 0 10 0 10 0 10 0 10 0"
_CLUSTER = ((0, 0), (1, -0.3), (-1, 0.2), (0.4, 0.9), (-0.5, -0.9), (1.5, 0.7), (-0.7, 1.1))
_PLAIN_CLUSTERS = 18


class Scenery(NamedTuple):
    """Two layers. What is painted between them fades where there is sea."""

    land: str
    water: str


@lru_cache(maxsize=KEPT_BOARDS)
def scenery(layout: Layout) -> Scenery:
    """The backdrop. Ships have water under them even where the landscape has none."""
    landscape, chance = layout.landscape, Random(0)
    coasts = "".join(smooth(_rough(land, chance), closed=True) for land in landscape.lands)
    lakes = "".join(smooth(_rough(lake, chance), closed=True) for lake in landscape.lakes)
    rivers = "".join(smooth(_rough(river, chance), closed=False) for river in landscape.rivers)
    lanes = "".join(
        f"M{road.posts[road.ships[0]]}L{road.posts[road.ships[-1]]}"
        for road in layout.roads.values()
        if road.ships
    )
    hills, woods = landscape.hills, landscape.woods
    if landscape.size is None:
        hills, woods = (tuple(_anywhere(layout.frame, chance)) for _ in range(2))
    free = layout.built | Ground(layout.frame)
    frame = layout.frame
    rim = f"M{frame.left:g} {frame.top:g}h{frame.width:g}v{frame.height:g}h{-frame.width:g}z"
    land = (
        rectangle(frame, fill=SEA if coasts else LAND),
        path(coasts, stroke="#fff", stroke_width=46, opacity=0.5),
        path(coasts, stroke="#fff", stroke_width=18),
        path(coasts, fill=LAND),
        path(rivers, stroke=SHALLOWS, stroke_width=4),
        _hills(_clusters(hills, 36, 20, free, chance)),
        _woods(_clusters(woods, 18, 21, free, chance)),
    )
    water = (
        path(coasts and rim + coasts, fill=SEA, fill_rule="evenodd", opacity=0.68),
        path(coasts, stroke=SHORE, stroke_width=1.6),
        path(lakes, fill=SHALLOWS, stroke=SHORE, stroke_width=1.2),
        path(lanes, stroke=SEA, stroke_width=48, opacity=0.8),
        _cogs([at for at in landscape.cogs if free.is_free(at, 60, 56)[0]]),
        *(_compass(at) for at in [landscape.compass] if at and free.is_free(at, 90, 90)[0]),
    )
    return Scenery(_layer(*land), _layer(*water))


def _layer(*parts: str) -> str:
    return group(
        *parts, fill="none", stroke_linecap="round", stroke_linejoin="round", data_scenery=""
    )


def _rough(line: Line, chance: Random) -> list[Point]:
    """The line with small bends, such as coasts and rivers have."""
    points = []
    for start, end in pairwise(line):
        length = math.dist(start, end)
        bends = min(math.ceil(length / _WIGGLE), _MOST_WIGGLES)
        for bend in range(bends):
            points.append(start.towards(end, length * bend / bends, chance.uniform(-6, 6)))
    return [*points, *line[-1:]] if len(points) > 1 else list(line)


def _anywhere(frame: Box, chance: Random) -> Iterator[Point]:
    for _ in range(_PLAIN_CLUSTERS):
        yield Point(
            chance.uniform(frame.left, frame.right), chance.uniform(frame.top, frame.bottom)
        )


def _clusters(
    centres: Line, width: float, height: float, free: Ground, chance: Random
) -> list[Point]:
    """A few places round each centre, where nothing else stands, from the back to the front."""
    places: list[Point] = []
    for centre in centres:
        across, some = chance.choice((-0.9, 0.9)) * width, chance.randint(3, len(_CLUSTER))
        cluster = [centre.moved(x * across, y * height * 0.8) for x, y in _CLUSTER[:some]]
        fits = free.is_free(cluster, width + 10, height + 10)
        if kept := [place for place, is_free in zip(cluster, fits, strict=True) if is_free]:
            free.take(kept, width / 2, height / 2)
            places += kept
    return sorted(places, key=lambda place: place.y)


def _each(places: Sequence[Point], shape: str) -> str:
    return "".join(f"M{place}{shape}" for place in places)


def _hills(places: Sequence[Point]) -> str:
    hills = (
        path(f"M{at}{_HILL}") + path(f"M{at}{_HILL_SHADE}", fill=ROAD, stroke="none")
        for at in places
    )
    return group(*hills, fill=LAND, stroke=EDGE, stroke_width=1.3, opacity=0.5)


def _woods(places: Sequence[Point]) -> str:
    trees = (path(f"M{at}{_TREE}") for at in places)
    return group(*trees, fill=WOOD, stroke="#8a9562", stroke_width=1.1, opacity=0.6)


def _cogs(places: Sequence[Point]) -> str:
    return path(_each(places, _COG), fill=SHALLOWS, stroke=SHORE, stroke_width=1.3) + path(
        _each(places, _WAKE), stroke=SHORE, stroke_width=1.2
    )


def _compass(centre: Point) -> str:
    light, dark = "", ""
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        turn = math.tau * eighth / 8
        reach = 26 if eighth % 2 else 44
        tip = centre.moved(reach * math.sin(turn), -reach * math.cos(turn))
        light += f"M{centre}L{tip}L{centre.towards(tip, 7, -7)}Z"
        dark += f"M{centre}L{tip}L{centre.towards(tip, 7, 7)}Z"
    ring = circle(centre, 31) + circle(centre, 35, stroke_dasharray="1 5")
    return group(ring, path(light, fill=PAPER), path(dark, fill=SHORE), stroke=SHORE, opacity=0.85)
