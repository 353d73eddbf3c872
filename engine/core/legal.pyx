"""The legal steps of a position. Each `list_` function appends at `out` and returns the new end."""

from libc.stdint cimport uint32_t, uint64_t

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
    elif position.phase == MOVING3:
        out = list_moving3(position, out)
    elif position.phase == DRAWING:
        for kind in range(MARKER_KINDS):
            if position.unseen[kind]:
                out = append(out, DRAW, 0, kind, 0)
    elif position.phase == PLACING_MARKER:
        out = append_each(out, MARKER, marker_routes(position), 0)
    elif position.phase == PLACING_PAWN:
        out = append_each(out, PAWN, all_provinces(position), 0)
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
    return routes & ~position.marked_routes & ~rival_routes(position, NOTHING)


cdef inline Step* append(Step* out, int kind, int where, int what, int how) noexcept nogil:
    out[0] = make_step(kind, where, what, how)
    return out + 1


cdef inline Step* append_each(Step* out, int kind, uint64_t places, int what) noexcept nogil:
    while places:
        out = append(out, kind, take_lowest(&places), what, 0)
    return out


cdef inline uint64_t all_provinces(const Position* position) noexcept nogil:
    return bit(position.board.province_count) - 1


cdef Step* list_turn_steps(const Position* position, Step* out) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef RouteSet reach = routes_in_reach(position)
    cdef RouteSet full = player.routes & reach & ~position.open_routes
    cdef int shape, route
    if position.actions_left:
        out = list_incomes(position, player, out)
        for shape in range(2):
            if player.supply[shape]:
                out = append_each(out, PLACE, position.open_routes & reach, shape)
        out = list_displacements(position, player, out)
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
    cdef int most = min(value_of(player, BANK), stock_size(player))
    cdef int least = 1 if position.edition == BIGBOX else max(most, 1)
    cdef int amount, merchants
    for amount in range(least, most + 1):
        for merchants in range(min(amount, player.stock[MERCHANT]) + 1):
            if amount - merchants <= player.stock[TRADER]:
                out = append(out, INCOME, amount - merchants, 0, merchants)
    return out


cdef Step* list_displacements(
    const Position* position, const Player* player, Step* out
) noexcept nogil:
    cdef int ways[2][6]     # the `how` of each way to pay, by the shape displaced
    cdef int way_count[2]
    cdef int shape, own, merchants, traders, route, piece, way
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
    routes = rival_routes(position, position.turn) & routes_in_reach(position)
    while routes:
        route = take_lowest(&routes)
        if not position.open_routes & ~bit(route):
            continue
        counts = without_seat(position.pieces[route], position.turn)
        while counts:
            piece = take_piece(&counts)
            for way in range(way_count[shape_of(piece)]):
                out = append(out, DISPLACE, route, piece, ways[shape_of(piece)][way])
    return out


cdef inline uint32_t without_seat(uint32_t counts, int seat) noexcept nogil:
    return counts & ~(<uint32_t>63 << 6 * seat)


cdef inline int take_piece(uint32_t* counts) noexcept nogil:
    """Remove all of the lowest piece from a route's counts, and return that piece."""
    cdef int piece = <unsigned>lowest_bit(counts[0]) // 3
    counts[0] &= ~(<uint32_t>7 << 3 * piece)
    return piece


cdef Step* list_lifts(const Position* position, Step* out) noexcept nogil:
    cdef RouteSet routes = position.players[position.mover].routes
    cdef int route, shape
    while routes:
        route = take_lowest(&routes)
        for shape in range(2):
            if count_piece(position, route, make_piece(position.mover, shape)):
                out = append(out, LIFT, route, shape, 0)
    return out


cdef Step* list_pieces(const Position* position, int kind, int but_seat, Step* out) noexcept nogil:
    """A step of this kind for each different piece on each route."""
    cdef RouteSet routes = rival_routes(position, but_seat)
    cdef uint32_t counts
    cdef int route
    while routes:
        route = take_lowest(&routes)
        counts = position.pieces[route]
        if but_seat != NOTHING:
            counts = without_seat(counts, but_seat)
        while counts:
            out = append(out, kind, route, take_piece(&counts), 0)
    return out


cdef Step* list_drops(const Position* position, RouteSet routes, Step* out) noexcept nogil:
    cdef int shape
    for shape in range(2):
        if position.hand[make_piece(position.mover, shape)]:
            out = append_each(out, DROP, routes, shape)
    return out


cdef Step* list_moving(const Position* position, Step* out) noexcept nogil:
    if position.pieces_left:
        out = list_lifts(position, out)
    return list_drops(position, position.open_routes, out)


cdef Step* list_moving3(const Position* position, Step* out) noexcept nogil:
    cdef int piece
    if position.pieces_left:
        out = list_pieces(position, LIFT3, position.turn, out)
    if not position.hand_size:
        return append(out, DONE, 0, 0, 0)
    for piece in range(PIECE_KINDS):
        if position.hand[piece]:
            out = append_each(out, DROP3, position.open_routes, piece)
    return out


cdef Step* list_answers(const Position* position, Step* out) noexcept nogil:
    """The steps of a displaced player."""
    cdef const Player* player = &position.players[position.mover]
    cdef RouteSet ring = nearest_ring(position)
    cdef int shape
    out = list_drops(position, ring, out)
    if position.pieces_left and has_post_to_spare(position):
        if stock_size(player) or supply_size(player):
            for shape in range(2):
                if player.stock[shape] if stock_size(player) else player.supply[shape]:
                    out = append_each(out, ADD, ring, shape)
        elif not position.hand_size:
            out = list_lifts(position, out)
    if not position.hand_size:
        out = append(out, DONE, 0, 0, 0)
    return out


cdef inline bint has_post_to_spare(const Position* position) noexcept nogil:
    """Whether a post is free away from the displacement, besides one for a piece in hand."""
    cdef RouteSet away = position.open_routes & ~bit(position.displaced_from)
    return count_bits(away) > 1 or count_free_posts(position, away) > position.hand_size


cdef Step* list_claims(const Position* position, int route, Step* out) noexcept nogil:
    cdef int seat = position.turn
    cdef const Player* player = &position.players[seat]
    cdef const Offices* offices
    cdef int end, city, shape, colour
    out = append(out, CLAIM, route, NO_REWARD, 0)
    for end in range(2):
        city = position.board.ends[route][end]
        offices = &position.offices[city]
        if can_open_office(position, seat, city) and count_piece(
            position, route, make_piece(seat, next_free_space(position, city).shape)
        ):
            out = append(out, CLAIM, route, OFFICE_REWARD, end)
        if player.unused[EXTRA] and offices.count + offices.extras:
            for shape in range(2):
                if count_piece(position, route, make_piece(seat, shape)):
                    out = append(out, CLAIM, route, EXTRA_REWARD, end + 2 * shape)
        if can_develop(player, position.board.ability[city]):
            out = append(out, CLAIM, route, DEVELOP_REWARD, position.board.ability[city])
    if route == position.board.table_route and count_piece(
        position, route, make_piece(seat, MERCHANT)
    ):
        for colour in range(MAX_SPACES):
            if can_take_table(position, seat, colour):
                out = append(out, CLAIM, route, TABLE_REWARD, colour)
    return out


cdef Step* list_marker_uses(const Position* position, Step* out) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int marker, ability
    if not player.markers_taken:
        return out
    for marker in range(MARKER_KINDS):
        if not player.unused[marker] or marker == EXTRA:
            continue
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
    cdef int city, space, left, right
    for city in range(position.board.city_count):
        for space in range(position.offices[city].count - 1):
            left = owner_of(position.offices[city].printed[space])
            right = owner_of(position.offices[city].printed[space + 1])
            if left != right and (
                position.edition == CLASSIC or left == position.turn or right == position.turn
            ):
                out = append(out, USE, city, SWAP, space)
    return out
