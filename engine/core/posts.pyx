"""Ships and borders: where a moved or added piece may go, so that none in hand is stranded."""

from hansa.engine.core.structs cimport *


# The free posts of each country, and the most pieces in hand of each shape that may go there.
cdef struct Room:
    int houses[COUNTRIES]
    int ships[COUNTRIES]
    int allowed[COUNTRIES][2]
    int held[2]


cdef bint can_empty_hand(const Position* position) noexcept nogil:
    cdef Room room
    if position.phase == DISPLACED:
        return not position.hand_size or has_refuge(position, shape_of(position.hand_order[0]))
    measure_room(position, &room)
    return has_room(&room)


cdef Posts keep_droppable(const Position* position, int piece, Posts posts) noexcept nogil:
    cdef RouteSet routes, open_to_it = routes_within_borders(position, piece)
    cdef Room room
    cdef int country, shape = shape_of(piece)
    posts.houses &= open_to_it
    posts.ships &= open_to_it
    if position.hand_size == 1:
        return posts
    measure_room(position, &room)
    room.held[shape] -= 1
    for country in range(COUNTRIES):
        routes = position.board.country_routes[country]
        room.allowed[country][shape] -= 1
        if posts.houses & routes and not has_room_without(&room, &room.houses[country]):
            posts.houses &= ~routes
        if posts.ships & routes and not has_room_without(&room, &room.ships[country]):
            posts.ships &= ~routes
        room.allowed[country][shape] += 1
    return posts


cdef RouteSet routes_within_borders(const Position* position, int piece) noexcept nogil:
    cdef RouteSet routes = 0
    cdef int country
    for country in range(COUNTRIES):
        if count_allowed(position, country, piece):
            routes |= position.board.country_routes[country]
    return routes


cdef inline int count_allowed(const Position* position, int country, int piece) noexcept nogil:
    """A move may bring any piece home. A marker leaves each in its own country."""
    if country != HOME:
        return position.expansion.carried[country][piece]
    cdef int region, count = position.hand[piece]
    for region in range(0 if position.phase == MOVING else position.board.region_count):
        count -= position.expansion.carried[region][piece]
    return count


cdef void measure_room(const Position* position, Room* room) noexcept nogil:
    cdef RouteSet routes, at_sea
    cdef int country, piece
    room.held[TRADER] = room.held[MERCHANT] = 0
    for piece in range(PIECE_KINDS):
        room.held[shape_of(piece)] += position.hand[piece]
    for country in range(COUNTRIES):
        routes = position.board.country_routes[country]
        at_sea = routes & position.board.ship_routes
        room.ships[country] = room.allowed[country][TRADER] = room.allowed[country][MERCHANT] = 0
        while at_sea:
            room.ships[country] += free_ships(position, take_lowest(&at_sea))
        room.houses[country] = count_free_posts(position, routes) - room.ships[country]
        for piece in range(PIECE_KINDS):
            room.allowed[country][shape_of(piece)] += count_allowed(position, country, piece)


cdef inline bint has_room_without(Room* room, int* free) noexcept nogil:
    free[0] -= 1
    cdef bint found = has_room(room)
    free[0] += 1
    return found


cdef inline bint has_room(const Room* room) noexcept nogil:
    return fits_from(room, 0, room.held[TRADER], room.held[MERCHANT])


cdef bint fits_from(const Room* room, int country, int traders, int merchants) noexcept nogil:
    """Tries each number of traders in this country, with all the merchants that fit beside them."""
    if country == COUNTRIES:
        return not traders and merchants <= 0
    cdef int here, beside
    for here in range(min(traders, room.allowed[country][TRADER], room.houses[country]), -1, -1):
        beside = min(
            room.allowed[country][MERCHANT], room.houses[country] + room.ships[country] - here
        )
        if fits_from(room, country + 1, traders - here, merchants - beside):
            return True
    return False


cdef Posts posts_to_add(const Position* position, int shape) noexcept nogil:
    if position.phase == ADDING:
        if position.expansion.adding == KEEP2:
            return free_posts_for(position, shape, ALL)
        return free_posts_for(position, shape, ~position.board.country_routes[<int>HOME])
    cdef Posts posts = nearest_posts(position, shape), needed
    if position.hand_size:      # the displaced piece must keep a post that it fits
        needed = refuge_posts(position, shape_of(position.hand_order[0]))
        if is_one_post(position, needed):
            posts.houses &= ~needed.houses
            posts.ships &= ~needed.ships
    return posts


cdef inline bint is_one_post(const Position* position, Posts posts) noexcept nogil:
    if count_bits(posts.houses) + count_bits(posts.ships) != 1:
        return False
    if posts.houses:
        return free_houses(position, lowest_bit(posts.houses)) == 1
    return free_ships(position, lowest_bit(posts.ships)) == 1
