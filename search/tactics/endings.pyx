"""Which claims can end the game. These err towards yes: only playing a claim tells for sure."""

from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport *
from hansa.engine.core.scoring cimport connected, east_west_points, endings
from hansa.engine.core.state cimport State

cdef enum:
    SHORTEST_LINK = 5       # cities from West to East
    MOST_COINS = 1


def ending_route_set(State state not None):
    """The routes where a claim by the seat in turn might end the game, with a bit for each."""
    cdef const Position* position = &state.position
    return ending_routes(position, position.turn, position.board.all_routes, True)


cdef bint can_end(const Position* position, int claims) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int seat, gain
    if position.pile_ran_out or position.pile < min(claims, count_bits(position.marked_routes)):
        return True
    for seat in range(position.seats):
        gain = 2 * claims
        if seat == position.turn and claims:
            gain += claims
            if not player.linked and count_bits(player.cities) + claims >= SHORTEST_LINK:
                gain += east_west_points(position)
        if claims and position.players[seat].prestige + gain >= ENDING_PRESTIGE:
            return True
    return claims and position.complete_cities + claims >= ENDING_CITIES


cdef RouteSet ending_routes(
    const Position* position, int seat, RouteSet among, bint with_rewards
) noexcept nogil:
    cdef const Board* board = position.board
    cdef RouteSet routes = 0 if position.pile else position.marked_routes, touched
    cdef uint64_t cities
    cdef int other, city, lacking
    if with_rewards:
        if endings(position):
            return among
        routes |= ending_by_reward(position, seat, among)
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
    return routes & among


cdef RouteSet ending_by_reward(const Position* position, int seat, RouteSet among) noexcept nogil:
    """Where a coin or East-West, with the prestige for control, would give the seat enough."""
    cdef const Board* board = position.board
    cdef const Player* player = &position.players[seat]
    cdef int route, end, city, gain, coin, lacking = ENDING_PRESTIGE - player.prestige
    cdef int link = 0 if player.linked else east_west_points(position)
    cdef RouteSet routes = 0
    cdef CitySet cities
    if lacking > 2 + MOST_COINS + link:
        return 0
    while among:
        route = take_lowest(&among)
        cities, gain, coin = player.cities, 0, 0
        for end in range(2):
            city = board.ends[route][end]
            cities |= bit(city)
            gain += position.offices[city].controller == seat
            if can_open_office(position, seat, city):
                coin = max(coin, next_free_space(position, city).coin)
        if link and connected(position, cities, bit(board.west)) & bit(board.east):
            gain += link
        if gain + coin >= lacking:
            routes |= bit(route)
    return routes
