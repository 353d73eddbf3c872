"""A board as a C struct, with the neighbours and rings that the rules look up."""

cimport cython
from libc.string cimport memset

from hansa.engine.core.structs cimport *

from functools import lru_cache
from itertools import count

from hansa.engine.maps import checks
from hansa.engine.maps.boards import KEPT_BOARDS, is_printed
from hansa.engine.terms import Ability, Colour, Permanent, Shape

cdef Expansion* SIZES = NULL
for allowed, room in (
    (checks.CITIES, MAX_CITIES),
    (checks.ROUTES, MAX_ROUTES),
    (checks.SPACES, MAX_PRINTED),
    (checks.PROVINCES, MAX_PROVINCES),
    (checks.REGIONS, MAX_REGIONS),
    (range(MAX_PIECES + 1), 2 * sizeof(SIZES.settlers)),
):
    if allowed[len(allowed) - 1] > room:
        raise ImportError("a board that passes its checks would not fit in the engine's structs")

cdef object serials = count(1)
cdef dict printed_tables = {}


@cython.final
cdef class BoardTables:
    """Made by `tables_of`."""


cdef BoardTables tables_of(source):
    if source in printed_tables:
        return printed_tables[source]
    if is_printed(source):
        return printed_tables.setdefault(source, make_tables(source))
    return recent_tables(source)


def make_tables(source):
    cdef BoardTables tables = BoardTables()
    tables.source = source
    tables.board.tables = <void*>tables
    tables.board.serial = next(serials)
    fill_board(&tables.board, source)
    return tables


cdef object recent_tables = lru_cache(KEPT_BOARDS)(make_tables)


cdef fill_board(Board* board, source):
    board.west = source.cities[source.east_west[0]].index
    board.east = source.cities[source.east_west[1]].index
    board.ending_cities = source.complete_cities
    board.table_route = source.routes[source.table_route].index
    for index, colour in enumerate(Colour):
        board.table_points[index] = source.table_points[colour]
    fill_cities(board, source)
    fill_routes(board, source)
    fill_provinces(board, source)
    fill_regions(board, source)
    for route in range(board.route_count):
        fill_rings(board, route)
    board.expanded = (
        board.ship_routes or board.green or board.marker_routes != board.all_routes
    ) != 0


cdef fill_cities(Board* board, source):
    cdef Space* printed
    board.city_count = len(source.cities)
    for city in source.cities.values():
        board.space_count[city.index] = len(city.spaces)
        board.green |= bit(city.index) if city.green else 0
        for ability in city.abilities:
            board.abilities[city.index] |= bit(list(Ability).index(ability))
        for index, space in enumerate(city.spaces):
            printed = &board.spaces[city.index][index]
            printed.colour = list(Colour).index(space.colour)
            printed.shape = list(Shape).index(space.shape)
            printed.coin = space.prestige


cdef fill_routes(Board* board, source):
    cdef int index, end, city
    board.route_count = len(source.routes)
    board.all_routes = bit(board.route_count) - 1
    memset(board.permanent, NOTHING, MAX_ROUTES)
    for index, route in enumerate(source.routes.values()):
        board.posts[index], board.ships[index] = route.posts, route.ships
        board.ship_routes |= bit(index) if route.ships else 0
        board.country[index] = source.regions[route.region].index if route.region else HOME
        board.country_routes[board.country[index]] |= bit(index)
        if route.permanent:
            board.permanent[index] = list(Permanent).index(route.permanent)
        elif not route.region:
            board.marker_routes |= bit(index)
        for end in range(2):
            city = source.cities[route.cities[end]].index
            board.ends[index][end] = city
            board.routes_into[city] |= bit(index)
            board.neighbours[city] |= bit(source.cities[route.cities[1 - end]].index)


cdef fill_provinces(Board* board, source):
    board.province_count = len(source.provinces)
    for province in source.provinces.values():
        for name in province.routes:
            board.borders[province.index] |= bit(source.routes[name].index)
        for neighbour in province.neighbours:
            for name in {neighbour, *source.provinces[neighbour].neighbours} - {province.name}:
                board.walks[province.index] |= bit(source.provinces[name].index)


cdef fill_regions(Board* board, source):
    cdef CitySet earlier = 0
    cdef Region* filled
    board.region_count = len(source.regions)
    for region in source.regions.values():
        filled = &board.regions[region.index]
        for name in region.cities:
            filled.cities |= bit(source.cities[name].index)
        for name in region.permits:
            filled.permits |= bit(source.cities[name].index)
        board.shared_permits |= earlier & filled.permits
        earlier |= filled.permits


cdef void fill_rings(Board* board, int start) noexcept nogil:
    """They run through the displacement's own country and the home country alone."""
    cdef RouteSet left = board.country_routes[board.country[start]]
    cdef RouteSet ring = bit(start), around
    cdef int distance, route
    left = (left | board.country_routes[<int>HOME]) & ~ring
    board.refuges[start] = left
    for distance in range(MAX_ROUTES - 1):
        around = 0
        while ring:
            route = take_lowest(&ring)
            around |= board.routes_into[board.ends[route][0]]
            around |= board.routes_into[board.ends[route][1]]
        ring = around & left
        left &= ~ring
        board.rings[start][distance] = ring
