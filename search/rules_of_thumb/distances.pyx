"""Distances to East-West, to a larger network and to the end of the game."""

from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport *
from hansa.engine.core.scoring cimport connected, count_offices


cdef CitySet find_open_cities(const Position* position) noexcept nogil:
    cdef CitySet cities = 0
    cdef int city
    for city in range(position.board.city_count):
        cities |= <CitySet>(next_free_space(position, city) != NULL) << city
    return cities


cdef int cities_to_link(const Position* position, int seat, CitySet open_cities) noexcept nogil:
    cdef const Board* board = position.board
    cdef CitySet reached = 0, around = bit(board.west), own = position.players[seat].cities
    cdef uint64_t edge
    cdef int count
    if position.players[seat].linked:
        return 0
    for count in range(NO_LINK):
        edge = around & open_cities & ~reached if count else 0
        while edge:
            reached |= bit(lowest_bit(edge))
            around |= board.neighbours[take_lowest(&edge)]
        edge = around & own & ~reached
        while edge:
            reached |= bit(lowest_bit(edge))
            around |= board.neighbours[take_lowest(&edge)]
            edge |= around & own & ~reached
        if reached & bit(board.east):
            return count
    return NO_LINK


cdef int offices_to_join(
    const Position* position, int seat, CitySet network, CitySet open_cities
) noexcept nogil:
    cdef CitySet strays = position.players[seat].cities & ~network
    cdef uint64_t bridges, joined
    cdef int most = 0
    if not strays:
        return 0
    bridges = around(position.board, network) & around(position.board, strays) & open_cities
    while bridges:
        joined = connected(position, strays, position.board.neighbours[take_lowest(&bridges)])
        most = max(most, count_offices(position, seat, joined))
    return most


cdef inline CitySet around(const Board* board, uint64_t cities) noexcept nogil:
    cdef CitySet neighbours = 0
    while cities:
        neighbours |= board.neighbours[take_lowest(&cities)]
    return neighbours


cdef int actions_to_end(const Position* position, int seat) noexcept nogil:
    cdef RouteSet routes = ending_routes(position, seat)
    cdef int route, lacking, fewest = NO_ENDING
    while routes:
        route = take_lowest(&routes)
        lacking = position.board.posts[route] - count_seat(position, route, seat)
        fewest = min(fewest, 1 + lacking + (lacking > position.free_posts[route]))
    return fewest


cdef RouteSet ending_routes(const Position* position, int seat) noexcept nogil:
    """Coins and East-West are left out."""
    cdef const Board* board = position.board
    cdef RouteSet routes = 0 if position.pile else position.marked_routes, touched
    cdef uint64_t cities
    cdef int other, city, lacking
    if position.complete_cities == ENDING_CITIES - 1:
        for city in range(board.city_count):
            if position.offices[city].count + 1 == board.space_count[city]:
                if can_open_office(position, seat, city):
                    routes |= board.routes_into[city]
    for other in range(position.seats):
        lacking = ENDING_PRESTIGE - position.players[other].prestige
        cities, touched = position.players[other].cities if lacking <= 2 else 0, 0
        while cities:
            city = take_lowest(&cities)
            if position.offices[city].controller == other:
                routes |= board.routes_into[city] & (touched if lacking == 2 else board.all_routes)
                touched |= board.routes_into[city]
    return routes
