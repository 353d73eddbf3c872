"""The boards as C structs, with the neighbours and rings that the rules look up."""

from hansa.engine.core.structs cimport *

from hansa.engine.maps.boards import board_for
from hansa.engine.terms import Ability, Colour, Shape

cdef Board[2] sides


cdef const Board* board_for_seats(int seats) noexcept nogil:
    return &sides[seats > 3]


cdef fill_board(Board* board, source):
    board.west = source.cities[source.east_west[0]].index
    board.east = source.cities[source.east_west[1]].index
    board.table_route = source.routes[source.table_route].index
    for index, colour in enumerate(Colour):
        board.table_points[index] = source.table_points[colour]
    fill_cities(board, source)
    fill_routes(board, source)
    fill_provinces(board, source)
    for route in range(board.route_count):
        fill_rings(board, route)


cdef fill_cities(Board* board, source):
    cdef Space* printed
    board.city_count = len(source.cities)
    for city in source.cities.values():
        board.space_count[city.index] = len(city.spaces)
        board.ability[city.index] = list(Ability).index(city.ability) if city.ability else NOTHING
        for index, space in enumerate(city.spaces):
            printed = &board.spaces[city.index][index]
            printed.colour = list(Colour).index(space.colour)
            printed.shape = list(Shape).index(space.shape)
            printed.coin = space.coin


cdef fill_routes(Board* board, source):
    cdef int end, city
    board.route_count = len(source.routes)
    board.all_routes = bit(board.route_count) - 1
    for route in source.routes.values():
        board.posts[route.index] = route.posts
        for end in range(2):
            city = source.cities[route.cities[end]].index
            board.ends[route.index][end] = city
            board.routes_into[city] |= bit(route.index)
            board.neighbours[city] |= bit(source.cities[route.cities[1 - end]].index)


cdef fill_provinces(Board* board, source):
    board.province_count = len(source.provinces)
    for province in source.provinces.values():
        for name in province.routes:
            board.borders[province.index] |= bit(source.routes[name].index)
        for neighbour in province.neighbours:
            for name in {neighbour, *source.provinces[neighbour].neighbours} - {province.name}:
                board.walks[province.index] |= bit(source.provinces[name].index)


cdef void fill_rings(Board* board, int start) noexcept nogil:
    cdef RouteSet seen = bit(start), ring = bit(start), around
    cdef int distance, route
    for distance in range(MAX_RINGS - 1):
        around = 0
        while ring:
            route = take_lowest(&ring)
            around |= board.routes_into[board.ends[route][0]]
            around |= board.routes_into[board.ends[route][1]]
        ring = around & ~seen
        seen |= ring
        board.rings[start][distance] = ring


fill_board(&sides[0], board_for(3))
fill_board(&sides[1], board_for(4))
