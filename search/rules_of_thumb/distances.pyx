"""Distances to East-West, to a larger network and to the end of the game."""

from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport *
from hansa.engine.core.scoring cimport connected, count_offices
from hansa.engine.core.state cimport State
from hansa.search.tactics.endings cimport ending_routes
from hansa.search.tactics.links cimport link_gap


cdef CitySet find_open_cities(const Position* position) noexcept nogil:
    cdef CitySet cities = 0
    cdef int city
    for city in range(position.board.city_count):
        cities |= <CitySet>(next_free_space(position, city) != NULL) << city
    return cities


cdef int cities_to_link(const Position* position, int seat, CitySet open_cities) noexcept nogil:
    if position.players[seat].linked:
        return 0
    return link_gap(position.board, position.players[seat].cities, open_cities, NO_LINK)


def link_cities(State state not None, int seat, bint full_cities):
    """The fewest new offices with which a seat, from 0, would link East and West, or None, and
    the cities where a new office would make that one fewer."""
    cdef const Board* board = state.position.board
    if not 0 <= seat < state.position.seats:
        raise ValueError(f"no seat has the index {seat}")
    cdef CitySet own = state.position.players[seat].cities
    cdef CitySet open_cities = <CitySet>-1 if full_cities else find_open_cities(&state.position)
    cdef int city, gap = link_gap(board, own, open_cities, MAX_CITIES + 1)
    if gap > MAX_CITIES:
        return None, []
    return gap, [
        city
        for city in range(board.city_count)
        if open_cities & bit(city) and link_gap(board, own | bit(city), open_cities, gap) < gap
    ]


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
    cdef RouteSet routes = ending_routes(position, seat, position.board.all_routes, False)
    cdef int route, lacking, fewest = NO_ENDING
    while routes:
        route = take_lowest(&routes)
        lacking = position.board.posts[route] - count_seat(position, route, seat)
        fewest = min(fewest, 1 + lacking + (lacking > position.free_posts[route]))
    return fewest
