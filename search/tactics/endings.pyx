"""Which claims can end the game. These err towards yes: only playing a claim tells for sure."""

from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport *
from hansa.engine.core.scoring cimport connected, east_west_points, endings
from hansa.engine.core.state cimport State
from hansa.search.tactics.links cimport link_gap

cdef enum:
    MOST_FOR_CONTROL = 2    # prestige, in one claim
    LARGEST_COIN = 2


def ending_route_set(State state not None):
    """The routes where a claim by the seat in turn might end the game, with a bit for each."""
    cdef const Position* position = &state.position
    return ending_routes(position, position.turn, position.board.all_routes, True)


cdef bint can_end(const Position* position, int claims) noexcept nogil:
    cdef const Board* board = position.board
    cdef const Player* player = &position.players[position.turn]
    cdef int offices = claims * (2 if board.green else 1)    # a claim may be followed by `settle`
    cdef int seat, lacking = ENDING_PRESTIGE - player.prestige - MOST_FOR_CONTROL * claims
    if position.pile_ran_out or position.pile < min(claims, count_bits(position.marked_routes)):
        return True
    if not claims:
        return False
    if position.complete_cities + offices >= board.ending_cities:
        return True
    for seat in range(position.seats):
        if position.players[seat].prestige + MOST_FOR_CONTROL * claims >= ENDING_PRESTIGE:
            return True
    if not player.linked and link_gap(board, player.cities, <CitySet>-1, offices + 1) <= offices:
        lacking -= east_west_points(position)
    return lacking <= claims * LARGEST_COIN and lacking <= claims * largest_coin_left(position)


cdef int largest_coin_left(const Position* position) noexcept nogil:
    cdef int city, space, coin = 0
    for city in range(position.board.city_count):
        for space in range(position.offices[city].count, position.board.space_count[city]):
            coin = max(coin, position.board.spaces[city][space].coin)
    return coin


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
        routes |= ending_by_reward(position, seat, among) | ending_by_green(position, seat)
    if position.complete_cities == board.ending_cities - 1:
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
    if lacking > MOST_FOR_CONTROL + LARGEST_COIN + link:
        return 0
    while among:
        route = take_lowest(&among)
        cities, gain, coin = player.cities, 0, 0
        if board.permanent[route] == SETTLE_GREEN:
            cities |= board.green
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


cdef RouteSet ending_by_green(const Position* position, int seat) noexcept nogil:
    """Where the first office of a green city, with or without another, would complete enough."""
    cdef const Board* board = position.board
    cdef int route, city, lacking = board.ending_cities - position.complete_cities
    cdef uint64_t green = board.green if lacking <= 2 else 0
    cdef RouteSet routes = 0
    while green:
        city = take_lowest(&green)
        if is_complete(position, city):
            continue
        if lacking == 1 and position.players[seat].unused[EXTRA]:
            routes |= board.routes_into[city]
        for route in range(board.route_count):
            if board.permanent[route] == SETTLE_GREEN or (
                position.markers[route] == EXTRA and board.routes_into[city] & bit(route)
            ):
                routes |= bit(route)
    return routes
