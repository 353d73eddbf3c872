"""How large the things on a map are, in the picture's units."""

from __future__ import annotations

from hansa.coach.picture.geometry import Box, Point
from hansa.coach.picture.svg import fitted_width
from hansa.engine.maps.boards import Board, City, Route

SMALLEST_TEXT = 12
SMALLEST_TARGET = 44
LEGIBLE_SCALE = 0.92
"""At this many pixels to a unit, the smallest text is 11 px and the smallest target 40 px."""

NAME_SIZE = 17
NAME_ROOM = 170
SPACE_PITCH = 27
CITY_HEIGHT = 56
TAG_SIZE = (70, 18)
FORECAST_SIZE = (66, 17)
HOUSE_SIZE = 26
SHIP_SIZE = 36
MARKER_SIZE = (78, 22)
TABLE_SIZE = (150, 68)
PROVINCE_SIZE = 38
REGION_NAME_SIZE = (120, 26)

_GREEN_CITY_PLACES = 4
_SHIELD = 10


def plate_width(city: City, board: Board) -> float:
    """Wide enough for the city's name, its spaces and its tags."""
    places = _GREEN_CITY_PLACES if city.green else max(len(city.spaces), 2)
    return max(
        fitted_width(city.label, NAME_SIZE, NAME_ROOM) + 16,
        SPACE_PITCH * places + 16,
        (TAG_SIZE[0] + 2) * tag_count(city, board) + 8,
    )


def tag_count(city: City, board: Board) -> int:
    """A city has a tag for each ability, for an end of East-West, and for a permit."""
    gives_permit = any(city.name in region.permits for region in board.regions.values())
    return len(city.abilities) + (city.name in board.east_west) + gives_permit


def footprint(city: City, board: Board) -> Box:
    """A city at the origin: its plate, with tags above, shields beside and a forecast below."""
    plate = Box.around(Point(0, 0), plate_width(city, board), CITY_HEIGHT)
    above = TAG_SIZE[1] if tag_count(city, board) else 0
    below = FORECAST_SIZE[1] - 4
    beside = _SHIELD * any(city.name in region.cities for region in board.regions.values())
    width, height = plate.width + 2 * beside, plate.height + above + below
    return Box(plate.left - beside, plate.top - above, width, height)


def post_size(route: Route) -> float:
    """The side of the square that each of a route's posts keeps to itself."""
    return SHIP_SIZE if route.ships else HOUSE_SIZE
