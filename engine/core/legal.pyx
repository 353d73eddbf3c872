"""The legal steps of a position. Each `list_` function appends at `out` and returns the new end."""

from libc.stdint cimport uint32_t, uint64_t

from hansa.engine.core.posts cimport *
from hansa.engine.core.structs cimport *


cdef int legal_steps(const Position* position, Step* steps) noexcept nogil:
    cdef Step* out = steps
    cdef int kind
    if position.phase == ACTING:
        out = list_turn_steps(position, out)
    elif position.phase == MOVING:
        out = list_moving(position, out)
    elif position.phase == DISPLACED:
        out = list_answers(position, out)
    elif position.phase == REMOVING:
        out = list_pieces(position, REMOVE, NOTHING, out)
        out = append(out, DONE, 0, 0, 0)
    elif position.phase == MOVING3 or position.phase == MOVING2:
        out = list_moving3(position, out)
    elif position.phase == DRAWING:
        for kind in range(MARKER_KINDS):
            if position.unseen[kind]:
                out = append(out, DRAW, 0, kind, 0)
    elif position.phase == PLACING_MARKER:
        out = append_each(out, MARKER, marker_routes(position), 0)
    elif position.phase == PLACING_PAWN:
        out = append_each(out, PAWN, all_provinces(position), 0)
    elif position.phase == SETTLING:
        out = list_settling(position, out)
    elif position.phase == ADDING:
        out = list_adds(position, out)
        out = append(out, DONE, 0, 0, 0)
    return out - steps


cdef int claim_steps(const Position* position, int route, Step* steps) noexcept nogil:
    return list_claims(position, route, steps) - steps


cdef int marker_steps(const Position* position, Step* steps) noexcept nogil:
    return list_marker_uses(position, steps) - steps


cdef RouteSet marker_routes(const Position* position) noexcept nogil:
    cdef RouteSet routes = 0
    cdef int city
    for city in range(position.board.city_count):
        if next_free_space(position, city) != NULL:
            routes |= position.board.routes_into[city]
    routes &= position.board.marker_routes
    return routes & ~position.marked_routes & ~rival_routes(position, NOTHING)


cdef inline Step* append(Step* out, int kind, int where, int what, int how) noexcept nogil:
    out[0] = make_step(kind, where, what, how)
    return out + 1


cdef inline Step* append_if(Step* out, bint wanted, int kind, int where, int what) noexcept nogil:
    """With no branch to mispredict. It writes at `out` either way."""
    out[0] = make_step(kind, where, what, 0)
    return out + wanted


cdef inline Step* append_each(Step* out, int kind, uint64_t places, int what) noexcept nogil:
    while places:
        out = append(out, kind, take_lowest(&places), what, 0)
    return out


cdef inline Step* append_posts(Step* out, int kind, Posts posts, int what) noexcept nogil:
    out = append_each(out, kind, posts.houses, what)
    while posts.ships:
        out = append(out, kind, take_lowest(&posts.ships), what, True)
    return out


cdef inline uint64_t all_provinces(const Position* position) noexcept nogil:
    return bit(position.board.province_count) - 1


cdef Step* list_turn_steps(const Position* position, Step* out) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef RouteSet reach = routes_to_place(position)
    cdef RouteSet full = player.routes & routes_in_reach(position) & ~position.open_routes
    cdef int shape, route
    if position.actions_left:
        out = list_incomes(position, player, out)
        for shape in range(2):
            if player.supply[shape]:
                out = append_posts(out, PLACE, free_posts_for(position, shape, reach), shape)
        out = list_displacements(position, player, reach, out)
        out = list_lifts(position, out)
        while full:
            route = take_lowest(&full)
            if not count_rivals(position, route, position.turn):
                out = list_claims(position, route, out)
    out = list_marker_uses(position, out)
    if position.pawn != NOTHING:
        if not position.walked:
            out = append_each(out, WALK, position.board.walks[position.pawn], 0)
        if position.actions_left:
            out = append_each(out, JUMP, all_provinces(position) & ~bit(position.pawn), 0)
    return append(out, END, 0, 0, 0)


cdef Step* list_incomes(const Position* position, const Player* player, Step* out) noexcept nogil:
    cdef int amount, merchants
    for amount in range(least_income(position), full_income(player) + 1):
        for merchants in range(min(amount, player.stock[MERCHANT]) + 1):
            if amount - merchants <= player.stock[TRADER]:
                out = append(out, INCOME, amount - merchants, 0, merchants)
    return out


cdef Step* list_displacements(
    const Position* position, const Player* player, RouteSet reach, Step* out
) noexcept nogil:
    cdef int ways[2][6]     # the `how` of each way to pay, by the shape displaced
    cdef int way_count[2]
    cdef int shape, own, merchants, traders, route, ship, piece, way
    cdef uint32_t counts
    cdef RouteSet routes
    if supply_size(player) < 2:
        return out
    for shape in range(2):
        way_count[shape] = 0
        for own in range(2):
            for merchants in range(shape + 2):
                traders = shape + 1 - merchants
                if (
                    traders + (own == TRADER) <= player.supply[TRADER]
                    and merchants + (own == MERCHANT) <= player.supply[MERCHANT]
                ):
                    ways[shape][way_count[shape]] = own + 2 * merchants
                    way_count[shape] += 1
    routes = rival_routes(position, position.turn) & reach
    cdef RouteSet[2] room = [free_posts_for(position, TRADER, ALL).houses, position.open_routes]
    while routes:
        route = take_lowest(&routes)
        for ship in range(kinds_of_post(position, route)):
            counts = without_seat(counts_on(position, route, ship), position.turn)
            while counts:
                piece = take_piece(&counts)
                shape = shape_of(piece)
                if not room[shape] & position.board.refuges[route]:
                    continue
                for way in range(way_count[shape]):
                    if not ship:
                        out = append(out, DISPLACE, route, piece, ways[shape][way])
                    elif ways[shape][way] & 1 == MERCHANT:
                        out = append(out, DISPLACE_SHIP, route, piece, ways[shape][way])
    return out


cdef inline int kinds_of_post(const Position* position, int route) noexcept nogil:
    """2 if the route has ships as well as houses."""
    return 1 + (position.board.ship_routes >> route & 1)


cdef inline uint32_t counts_on(const Position* position, int route, bint ship) noexcept nogil:
    """The part of `pieces` that is on the route's ships, or on its houses."""
    cdef uint32_t aboard = 0
    cdef int seat
    if position.board.ship_routes & bit(route):
        for seat in range(position.seats):
            aboard |= count_aboard(position, route, seat) << 3 * make_piece(seat, MERCHANT)
    return aboard if ship else position.pieces[route] - aboard


cdef inline uint32_t without_seat(uint32_t counts, int seat) noexcept nogil:
    return counts & ~(<uint32_t>63 << 6 * seat)


cdef inline int take_piece(uint32_t* counts) noexcept nogil:
    """Remove all of the lowest piece from a route's counts, and return that piece."""
    cdef int piece = <unsigned>lowest_bit(counts[0]) // 3
    counts[0] &= ~(<uint32_t>7 << 3 * piece)
    return piece


cdef Step* list_lifts(const Position* position, Step* out) noexcept nogil:
    cdef int seat = position.mover
    cdef RouteSet routes = position.players[seat].routes, at_sea = position.board.ship_routes
    cdef bint is_free = position.phase != DISPLACED
    cdef bint traders = is_free or has_refuge(position, TRADER)
    cdef bint merchants = is_free or has_refuge(position, MERCHANT)
    cdef int route, aboard, count
    while routes:
        route = take_lowest(&routes)
        aboard = count_aboard(position, route, seat) if at_sea & bit(route) else 0
        count = count_piece(position, route, make_piece(seat, TRADER))
        out = append_if(out, traders & (count > 0), LIFT, route, TRADER)
        count = count_piece(position, route, make_piece(seat, MERCHANT))
        out = append_if(out, merchants & (count > aboard), LIFT, route, MERCHANT)
        if aboard and merchants:
            out = append(out, LIFT, route, MERCHANT, True)
    return out


cdef Step* list_pieces(const Position* position, int kind, int but_seat, Step* out) noexcept nogil:
    """A step of this kind for each different piece on each kind of post of each route."""
    cdef RouteSet routes = rival_routes(position, but_seat)
    cdef uint32_t counts
    cdef int route, ship
    while routes:
        route = take_lowest(&routes)
        for ship in range(kinds_of_post(position, route)):
            counts = counts_on(position, route, ship)
            if but_seat != NOTHING:
                counts = without_seat(counts, but_seat)
            while counts:
                out = append(out, kind, route, take_piece(&counts), ship)
    return out


cdef inline Step* list_drops(const Position* position, Step* out) noexcept nogil:
    cdef int shape, piece
    for shape in range(2):
        piece = make_piece(position.mover, shape)
        if position.hand[piece]:
            out = append_posts(out, DROP, posts_to_drop(position, piece), shape)
    return out


cdef Step* list_adds(const Position* position, Step* out) noexcept nogil:
    cdef int shape
    for shape in range(2):
        if can_add(position, shape):
            out = append_posts(out, ADD, posts_to_add(position, shape), shape)
    return out


cdef Step* list_moving(const Position* position, Step* out) noexcept nogil:
    if position.pieces_left:
        out = list_lifts(position, out)
    return list_drops(position, out)


cdef Step* list_moving3(const Position* position, Step* out) noexcept nogil:
    """Also for `move2`, which may lift the seat's own pieces too."""
    cdef int piece, but_seat = position.turn if position.phase == MOVING3 else NOTHING
    if position.pieces_left:
        out = list_pieces(position, LIFT3, but_seat, out)
    if not position.hand_size:
        return append(out, DONE, 0, 0, 0)
    for piece in range(PIECE_KINDS):
        if position.hand[piece]:
            out = append_posts(out, DROP3, posts_to_drop(position, piece), piece)
    return out


cdef Step* list_answers(const Position* position, Step* out) noexcept nogil:
    """The steps of a displaced player."""
    cdef const Player* player = &position.players[position.mover]
    out = list_drops(position, out)
    if position.pieces_left:
        if stock_size(player) or supply_size(player):
            out = list_adds(position, out)
        elif not position.hand_size:
            out = list_lifts(position, out)
    if not position.hand_size:
        out = append(out, DONE, 0, 0, 0)
    return out


cdef Step* list_settling(const Position* position, Step* out) noexcept nogil:
    cdef int shape
    for shape in range(2):
        if position.players[position.turn].supply[shape]:
            out = append_each(out, SETTLE, position.board.green, shape)
    return append(out, DONE, 0, 0, 0)


cdef Step* list_claims(const Position* position, int route, Step* out) noexcept nogil:
    cdef int seat = position.turn
    cdef const Player* player = &position.players[seat]
    cdef uint64_t abilities, listed = 0
    cdef int end, city, shape, ability, colour
    out = append(out, CLAIM, route, NO_REWARD, 0)
    for end in range(2):
        city = position.board.ends[route][end]
        if can_open_office(position, seat, city) and count_piece(
            position, route, make_piece(seat, next_free_space(position, city).shape)
        ):
            out = append(out, CLAIM, route, OFFICE_REWARD, end)
        if player.unused[EXTRA] and takes_extra_office(position, city):
            for shape in range(2):
                if count_piece(position, route, make_piece(seat, shape)):
                    out = append(out, CLAIM, route, EXTRA_REWARD, end + 2 * shape)
        abilities = position.board.abilities[city] & ~listed
        listed |= abilities
        while abilities:
            ability = take_lowest(&abilities)
            if can_develop(player, ability):
                out = append(out, CLAIM, route, DEVELOP_REWARD, ability)
    if route == position.board.table_route and count_piece(
        position, route, make_piece(seat, MERCHANT)
    ):
        for colour in range(COLOURS):
            if can_take_table(position, seat, colour):
                out = append(out, CLAIM, route, TABLE_REWARD, colour)
    return out


cdef Step* list_marker_uses(const Position* position, Step* out) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int marker, ability
    cdef uint64_t usable = 0
    if not player.markers_taken:
        return out
    for marker in range(MARKER_KINDS):
        usable |= (player.unused[marker] > 0) << marker
    usable &= ~bit(EXTRA)
    while usable:
        marker = take_lowest(&usable)
        if marker == SWAP:
            out = list_swaps(position, out)
        elif marker == DEVELOP:
            for ability in range(ABILITIES):
                if can_develop(player, ability):
                    out = append(out, USE, 0, DEVELOP, ability)
        else:
            out = append(out, USE, 0, marker, 0)
    return out


cdef Step* list_swaps(const Position* position, Step* out) noexcept nogil:
    cdef int city, space
    cdef uint64_t crowded = 0
    for city in range(position.board.city_count):
        crowded |= <uint64_t>(position.offices[city].count > 1) << city
    while crowded:
        city = take_lowest(&crowded)
        for space in range(position.offices[city].count - 1):
            if can_swap(position, city, space):
                out = append(out, USE, city, SWAP, space)
    return out
