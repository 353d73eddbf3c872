"""Where everything stands on the map."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product

from hansa.coach.picture.geometry import Box, Curve, Point
from hansa.coach.picture.svg import text_width
from hansa.engine.maps.boards import Board, City, Province, Route

MAP = Box(0, 0, 1280, 890)
CAPTION = Box(18, 12, 400, 38)
HAND = Box(420, 858, 210, 26)
TABLE = Box(28, 806, 150, 66)
LEGEND = Box(760, 860, 330, 18)

NAME_SIZE = 17
SPACE_PITCH = 27
CITY_HEIGHT = 56
TAG_HEIGHT = 18
POST_RADIUS = 13
POST_PITCH = 36
MARKER_SIZE = (66, 22)
PROVINCE_SIZE = 38

# The cities keep their neighbours and their compass bearings, but are spread out by eye until
# every route has room for its posts. One arrangement serves both sides.
_CITIES = {
    "Arnheim": Point(84, 462),
    "Bremen": Point(585, 200),
    "Brunswick": Point(895, 432),
    "Coellen": Point(103, 762),
    "Dortmund": Point(305, 640),
    "Duisburg": Point(84, 636),
    "Emden": Point(335, 112),
    "Goslar": Point(990, 580),
    "Groningen": Point(84, 130),
    "Göttingen": Point(665, 812),
    "Halle": Point(1210, 812),
    "Hamburg": Point(900, 62),
    "Hannover": Point(775, 322),
    "Hildesheim": Point(765, 590),
    "Kampen": Point(84, 286),
    "Lübeck": Point(1175, 72),
    "Lüneburg": Point(965, 262),
    "Magdeburg": Point(1200, 606),
    "Minden": Point(565, 440),
    "Münster": Point(322, 490),
    "Osnabrück": Point(322, 330),
    "Paderborn": Point(530, 648),
    "Perleberg": Point(1200, 226),
    "Quedlinburg": Point(935, 786),
    "Stade": Point(615, 66),
    "Stendal": Point(1196, 426),
    "Warburg": Point(385, 818),
}

# A province's letter stands amid its cities, but for these, where that is next to one of them.
_LETTERS = {"B": Point(465, 165), "H": Point(790, 388), "N": Point(262, 722)}

# Roads bow to either side in turn, so that the map does not look ruled.
_BOWS = (7, -7)
_SAMPLES = 100


@dataclass(frozen=True)
class Road:
    """A route as drawn."""

    curve: Curve
    posts: tuple[Point, ...]

    @property
    def middle(self) -> Point:
        """Half way along the posts."""
        return _mean(self.posts[(len(self.posts) - 1) // 2 : len(self.posts) // 2 + 1])


@dataclass(frozen=True)
class Area:
    """A province as drawn: its outline as a path, and where its letter and the pawn stand."""

    outline: str
    centre: Point


@dataclass(frozen=True)
class Layout:
    """The places on one side of the board, each by the name of its city, route or province."""

    cities: Mapping[str, Box]
    tags: Mapping[str, Box]
    roads: Mapping[str, Road]
    markers: Mapping[str, Box]
    guards: tuple[Curve, ...]
    provinces: Mapping[str, Area]


@cache
def layout_of(board: Board) -> Layout:
    """Lay out a side. Every route has room kept for a marker, so no position can crowd it."""
    cities = {name: _city_box(city) for name, city in board.cities.items()}
    tags = {
        name: Box.around(box.centre.moved(0, -(CITY_HEIGHT + TAG_HEIGHT) / 2), 74, TAG_HEIGHT)
        for name, box in cities.items()
        if board.cities[name].ability or name in board.east_west
    }
    plates = [*cities.values(), *tags.values()]
    roads = {name: _road(route, plates) for name, route in board.routes.items()}
    borders = {board.routes[name].cities: road.curve for name, road in roads.items()}
    guards = {ends: Curve.bowed(_CITIES[ends[0]], _CITIES[ends[1]], 0) for ends in board.guards}
    provinces = {
        name: _area(area, board, borders, guards) for name, area in board.provinces.items()
    }
    taken = [
        CAPTION,
        HAND,
        TABLE,
        LEGEND,
        *plates,
        *(_post_box(post) for road in roads.values() for post in road.posts),
        *(Box.around(area.centre, PROVINCE_SIZE, PROVINCE_SIZE) for area in provinces.values()),
    ]
    markers = {}
    for name, road in roads.items():
        markers[name] = _marker_box(road, taken)
        taken.append(markers[name])
    return Layout(cities, tags, roads, markers, tuple(guards.values()), provinces)


def _city_box(city: City) -> Box:
    width = max(text_width(city.name, NAME_SIZE) + 4, SPACE_PITCH * max(len(city.spaces), 2) + 16)
    return Box.around(_CITIES[city.name], width, CITY_HEIGHT)


def _post_box(post: Point) -> Box:
    return Box.around(post, 2 * POST_RADIUS, 2 * POST_RADIUS)


def _road(route: Route, plates: list[Box]) -> Road:
    """Spread the posts over the stretch that is clear of the cities."""
    start, end = (_CITIES[name] for name in route.cities)
    curve = Curve.bowed(start, end, _BOWS[route.index % len(_BOWS)])
    near = [plate.grown(3) for plate in plates if _is_near(plate, start) or _is_near(plate, end)]
    shares = (sample / _SAMPLES for sample in range(_SAMPLES))
    clear = [s for s in shares if not any(map(_post_box(curve.at(s)).overlaps, near))]
    length = math.dist(start, end)
    pitch = min(POST_PITCH / length, (clear[-1] - clear[0]) / (route.posts - 1))
    first = (clear[0] + clear[-1] - pitch * (route.posts - 1)) / 2
    return Road(curve, tuple(curve.at(first + pitch * post) for post in range(route.posts)))


def _is_near(plate: Box, city: Point) -> bool:
    return plate.overlaps(Box.around(city, CITY_HEIGHT, 2 * CITY_HEIGHT))


def _marker_box(road: Road, taken: list[Box]) -> Box:
    """The nearest free place beside the road's middle."""
    middle = road.middle
    near = [box.grown(2) for box in taken if box.overlaps(Box.around(middle, 300, 300))]
    ahead = middle.moved(*(b - a for a, b in zip(road.curve.start, road.curve.end, strict=True)))
    offsets = product((0, 12, -12, 24, -24), range(28, 72, 4), (-1, 1))
    for along, aside, side in sorted(offsets, key=lambda offset: abs(offset[0]) + offset[1]):
        box = Box.around(middle.towards(ahead, along, aside * side), *MARKER_SIZE)
        on_map = MAP.grown(-MARKER_SIZE[0] / 2).overlaps(Box.around(box.centre, 1, 30))
        if on_map and not any(map(box.overlaps, near)):
            return box
    raise AssertionError(f"the map has no room for a marker near {middle}")


def _area(
    province: Province,
    board: Board,
    roads: Mapping[tuple[str, str], Curve],
    guards: Mapping[tuple[str, str], Curve],
) -> Area:
    """Chain the borders into an outline. One that is open to the rim is closed straight across."""
    borders = [roads[board.routes[name].cities] for name in province.routes]
    cities = {city for name in province.routes for city in board.routes[name].cities}
    borders += [curve for ends, curve in guards.items() if cities.issuperset(ends)]
    corners = [corner for curve in borders for corner in (curve.start, curve.end)]
    here = min(corners, key=corners.count)
    outline = f"M{here}"
    while borders:
        border = next(curve for curve in borders if here in (curve.start, curve.end))
        borders.remove(border)
        here = border.end if border.start == here else border.start
        outline += f"Q{border.control} {here}"
    return Area(outline + "Z", _LETTERS.get(province.name) or _mean(dict.fromkeys(corners)))


def _mean(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return Point(sum(xs) / len(xs), sum(ys) / len(ys))
