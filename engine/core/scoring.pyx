"""Control of cities, networks, the endings and the final score."""

from hansa.engine.core.structs cimport *

cdef enum:
    ABILITY_POINTS = 4
    CITY_POINTS = 2

cdef int[11] MARKER_POINTS = [0, 1, 3, 3, 6, 6, 10, 10, 15, 15, 21]
cdef int[6] EAST_WEST_POINTS = [7, 4, 2, 0, 0, 0]
cdef int[5] REGION_POINTS = [7, 4, 2, 0, 0]

POINTS_BY_PLACE = tuple([points for points in REGION_POINTS if points])
"""For the first places in a region."""


cdef void score_seat(const Position* position, int seat, Score* score) noexcept nogil:
    cdef const Player* player = &position.players[seat]
    cdef RouteSet cities = player.cities
    cdef int ability, colour, region
    score.prestige = player.prestige
    score.markers = marker_points(player.markers_taken)
    score.abilities = score.table = score.cities = score.regions = 0
    for ability in range(ABILITIES):
        if not can_develop(player, ability) and (ability != KEYS or position.house & KEYS_SCORE):
            score.abilities += ABILITY_POINTS
    for colour in range(COLOURS):
        if position.table[colour] == seat:
            score.table += position.board.table_points[colour]
    while cities:
        score.cities += CITY_POINTS * (position.offices[take_lowest(&cities)].controller == seat)
    find_best_network(position, seat, score)
    score.network = score.network_offices * value_of(player, KEYS)
    for region in range(position.board.region_count):
        score.regions += region_points(position, region, seat)
    score.total = (
        score.prestige + score.abilities + score.markers
        + score.table + score.cities + score.network + score.regions
    )


cdef int region_points(const Position* position, int region, int seat) noexcept nogil:
    """Seats that are tied share the points of the places that they fill."""
    cdef int own = region_rank(position, region, seat), other, rank, ahead = 0, tied = 0, points = 0
    if not own:
        return 0
    for other in range(position.seats):
        rank = region_rank(position, region, other)
        ahead += rank > own
        tied += rank == own
    for rank in range(ahead, ahead + tied):
        points += REGION_POINTS[rank]
    return points // tied


cdef inline int region_rank(const Position* position, int region, int seat) noexcept nogil:
    """Cities controlled, then offices. 0 for a seat that takes no part."""
    cdef RouteSet cities = position.board.regions[region].cities & position.players[seat].cities
    cdef const Offices* offices
    cdef int rank = 0
    while cities:
        offices = &position.offices[take_lowest(&cities)]
        rank += (offices.controller == seat) * MAX_PIECES + offices.owned[seat]
    return rank


cdef void find_best_network(const Position* position, int seat, Score* score) noexcept nogil:
    cdef CitySet left = position.players[seat].cities
    cdef CitySet group
    cdef int offices, size, best_size = 0
    score.network_offices = score.network_cities = 0
    while left:
        group = connected(position, left, bit(lowest_bit(left)))
        left &= ~group
        size = offices = count_offices(position, seat, group)
        if position.house & LONGEST_NETWORK:
            size += count_bits(group) << 8
        if size > best_size:
            best_size = size
            score.network_offices = offices
            score.network_cities = group


cdef CitySet connected(const Position* position, CitySet within, CitySet start) noexcept nogil:
    cdef CitySet group = start & within
    cdef RouteSet edge = group
    cdef CitySet found
    while edge:
        found = position.board.neighbours[take_lowest(&edge)] & within & ~group
        group |= found
        edge |= found
    return group


cdef int leading_seats(const Position* position) noexcept nogil:
    cdef Score score
    cdef int seat, leaders = 0
    cdef int rank, best = -1
    for seat in range(position.seats):
        score_seat(position, seat, &score)
        rank = score.total
        if position.edition == BIGBOX:
            # A tie goes to fewest developments of `actions`, then to most network points.
            rank = rank * 8 + top_of(ACTIONS) - position.players[seat].developed[ACTIONS]
            rank = rank * 1024 + score.network
        if rank > best:
            best, leaders = rank, 0
        if rank == best:
            leaders |= 1 << seat
    return leaders


cdef int endings(const Position* position) noexcept nogil:
    cdef int seat, held = 0
    for seat in range(position.seats):
        if position.players[seat].prestige >= ENDING_PRESTIGE:
            held |= BY_PRESTIGE
    if position.pile_ran_out:
        held |= BY_MARKERS
    if position.complete_cities >= position.board.ending_cities:
        held |= BY_CITIES
    return held


cdef int marker_points(int taken) noexcept nogil:
    return MARKER_POINTS[min(taken, 10)]


cdef int east_west_points(const Position* position) noexcept nogil:
    return EAST_WEST_POINTS[count_linked(position)]


cdef int find_controller(const Position* position, int city) noexcept nogil:
    cdef const Offices* offices = &position.offices[city]
    cdef int index, first, seat, controller = NOTHING, most = 0
    # Going from left to right gives a tie to the office furthest right.
    if is_green(position.board, city):
        first = count_settlers(position, city)
        for index in range(first, first + offices.extras):
            seat = owner_of(settler_at(position, index))
            if offices.owned[seat] >= most:
                controller, most = seat, offices.owned[seat]
    elif offices.extras:
        for index in range(position.extra_count):
            seat = owner_of(position.extras[index].piece)
            if position.extras[index].city == city and offices.owned[seat] >= most:
                controller, most = seat, offices.owned[seat]
    for index in range(offices.count):
        seat = owner_of(office_at(offices, index))
        if offices.owned[seat] >= most:
            controller, most = seat, offices.owned[seat]
    return controller
