"""Why a step is illegal. Each cause is found by the test that keeps the step off the legal list."""

from hansa.engine.core.legal cimport marker_routes
from hansa.engine.core.posts cimport *
from hansa.engine.core.structs cimport *


cdef Refusal why_refused(const Position* position, Step step) noexcept nogil:
    cdef int kind = step_kind(step), where = step_where(step), what = step_what(step)
    if not kinds_in(position.phase) & bit(kind):
        return refuse(NOT_AN_ACTION if position.phase == ACTING else WAITING)
    if position.phase == ACTING and not position.actions_left:
        if kind != USE and kind != WALK and kind != END:
            return refuse(NO_ACTION_LEFT)
    if kind == INCOME:
        return check_income(position, where, step_how(step))
    if kind == PLACE:
        return check_place(position, where, what, on_ship(step))
    if is_displacement(step):
        return check_displace(position, step)
    if kind == LIFT or kind == LIFT3 or kind == DROP or kind == DROP3:
        return check_move(position, step)
    if kind == ADD:
        return check_add(position, where, what, on_ship(step))
    if kind == REMOVE:
        return check_piece(position, where, what, on_ship(step))
    if kind == CLAIM:
        return check_claim(position, where, what, step_how(step))
    if kind == USE:
        return refuse(check_use(position, what, where, step_how(step)))
    if kind == SETTLE:
        return check_settle(position, where, what)
    if kind == MARKER:
        return refuse(check_marker(position, where))
    if kind == WALK or kind == JUMP:
        return refuse(check_pawn(position, kind, where))
    if kind == DRAW and not position.unseen[what]:
        return refuse(NOT_UNSEEN)
    return refuse(HAND_NOT_EMPTY if kind == DONE and position.hand_size else LEGAL)


cdef inline Refusal refuse(Objection cause) noexcept nogil:
    return Refusal(cause, 0)


cdef RouteSet kinds_in(int phase) noexcept nogil:
    """The kinds of step that a phase has, with both forms of `lift` and `drop`."""
    cdef RouteSet lifts = bit(LIFT) | bit(LIFT3), moves = lifts | bit(DROP) | bit(DROP3)
    if phase == ACTING:
        return (
            bit(INCOME) | bit(PLACE) | bit(DISPLACE) | bit(DISPLACE_SHIP) | lifts | bit(CLAIM)
            | bit(USE) | bit(END) | bit(WALK) | bit(JUMP)
        )
    if phase == MOVING:
        return moves
    if phase == DISPLACED:
        return moves | bit(ADD) | bit(DONE)
    if phase == MOVING3 or phase == MOVING2:
        return moves | bit(DONE)
    if phase == REMOVING:
        return bit(REMOVE) | bit(DONE)
    if phase == SETTLING or phase == ADDING:
        return bit(SETTLE if phase == SETTLING else ADD) | bit(DONE)
    if phase == OVER:
        return 0
    return bit(DRAW if phase == DRAWING else MARKER if phase == PLACING_MARKER else PAWN)


cdef Refusal check_supply(const Position* position, int traders, int merchants) noexcept nogil:
    cdef const Player* player = &position.players[position.mover]
    if traders > player.supply[TRADER] or merchants > player.supply[MERCHANT]:
        return Refusal(SHORT_OF_SUPPLY, traders + 32 * merchants)
    return refuse(LEGAL)


cdef Refusal check_income(const Position* position, int traders, int merchants) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int full = full_income(player)
    if traders > player.stock[TRADER] or merchants > player.stock[MERCHANT]:
        return Refusal(SHORT_OF_STOCK, traders + 32 * merchants)
    if not least_income(position) <= traders + merchants <= full:
        return Refusal(WRONG_INCOME, full)
    return refuse(LEGAL)


cdef Objection check_reach(const Position* position, int route) noexcept nogil:
    if not routes_in_reach(position) & bit(route):
        return BEYOND_PAWN
    return LEGAL if routes_to_place(position) & bit(route) else NO_PERMIT


cdef Objection check_fit(const Position* position, int route, int shape, bint ship) noexcept nogil:
    if ship and not position.board.ships[route]:
        return NO_SHIPS
    return TRADER_ON_SHIP if ship and shape == TRADER else LEGAL


cdef Objection check_free(const Position* position, int route, int shape, bint ship) noexcept nogil:
    if has_post(free_posts_for(position, shape, ALL), route, ship):
        return LEGAL
    return check_fit(position, route, shape, ship) or NO_FREE_POST


cdef Refusal check_piece(const Position* position, int route, int piece, bint ship) noexcept nogil:
    if count_on(position, route, piece, ship):
        return refuse(LEGAL)
    return Refusal(check_fit(position, route, shape_of(piece), ship) or NO_SUCH_PIECE, piece)


cdef Refusal check_place(const Position* position, int route, int shape, bint ship) noexcept nogil:
    cdef Refusal refusal = check_supply(position, shape == TRADER, shape == MERCHANT)
    if refusal.cause:
        return refusal
    return refuse(check_reach(position, route) or check_free(position, route, shape, ship))


cdef Refusal check_displace(const Position* position, Step step) noexcept nogil:
    cdef int route = step_where(step), piece = step_what(step), own = step_how(step) & 1
    cdef int merchants = (step_how(step) >> 1) + own
    if owner_of(piece) == position.turn:
        return refuse(OWN_PIECE)
    cdef bint ship = on_ship(step)
    cdef Refusal refusal = check_piece(position, route, piece, ship)
    if not refusal.cause:
        refusal.cause = check_reach(position, route) or check_fit(position, route, own, ship)
    if not refusal.cause:
        refusal = check_supply(position, 2 + shape_of(piece) - merchants, merchants)
    cdef Posts refuge = free_posts_for(position, shape_of(piece), position.board.refuges[route])
    return refusal if refusal.cause or refuge.houses | refuge.ships else refuse(NO_REFUGE)


cdef Refusal check_move(const Position* position, Step step) noexcept nogil:
    cdef int kind = step_kind(step), piece = step_what(step)
    cdef bint named = kind == LIFT3 or kind == DROP3
    if not named:
        piece = make_piece(position.mover, piece)
    if position.phase == MOVING3 and named and owner_of(piece) == position.turn:
        return refuse(OWN_PIECE)
    if named != (position.phase == MOVING3 or position.phase == MOVING2):
        return refuse(RIVALS_PIECE if named else OWNER_NOT_NAMED)
    if kind == DROP or kind == DROP3:
        return refuse(check_drop(position, step_where(step), piece, on_ship(step)))
    cdef Refusal refusal = check_piece(position, step_where(step), piece, on_ship(step))
    return refusal if refusal.cause else refuse(check_lift(position, shape_of(piece)))


cdef Objection check_lift(const Position* position, int shape) noexcept nogil:
    cdef const Player* player = &position.players[position.mover]
    if position.phase != ACTING and not position.pieces_left:
        return NO_MORE_PIECES
    if position.phase != DISPLACED:
        return LEGAL
    if stock_size(player) or supply_size(player):
        return HAS_PIECES_TO_ADD
    if position.hand_size:
        return HAND_NOT_EMPTY
    return LEGAL if has_refuge(position, shape) else NO_REFUGE


cdef Objection check_ring(const Position* position, int route, int shape, bint ship) noexcept nogil:
    if route == position.displaced_from:
        return SAME_ROUTE
    if not position.board.refuges[position.displaced_from] & bit(route):
        return ACROSS_BORDER
    return LEGAL if has_post(nearest_posts(position, shape), route, ship) else NEARER_POST


cdef Objection check_drop(const Position* position, int route, int piece, bint ship) noexcept nogil:
    if not position.hand[piece]:
        return NOT_IN_HAND
    cdef Objection cause = check_free(position, route, shape_of(piece), ship)
    if cause or position.phase == DISPLACED:
        return cause or check_ring(position, route, shape_of(piece), ship)
    if not routes_within_borders(position, piece) & bit(route):
        return ACROSS_BORDER
    return LEGAL if has_post(posts_to_drop(position, piece), route, ship) else STRANDS_HAND


cdef Refusal check_add(const Position* position, int route, int shape, bint ship) noexcept nogil:
    if not position.pieces_left:
        return refuse(NO_MORE_PIECES)
    if not can_add(position, shape):
        if position.expansion.adding == KEEP2:
            return refuse(NOT_FROM_CLAIM)
        if position.phase == ADDING or stock_size(&position.players[position.mover]):
            return Refusal(SHORT_OF_STOCK, 32 if shape == MERCHANT else 1)
        return check_supply(position, shape == TRADER, shape == MERCHANT)
    cdef Objection cause = check_free(position, route, shape, ship)
    if cause or has_post(posts_to_add(position, shape), route, ship):
        return refuse(cause)
    if position.phase == ADDING:
        return refuse(NOT_IN_REGION)
    return refuse(check_ring(position, route, shape, ship) or STRANDS_HAND)


cdef Refusal check_settle(const Position* position, int city, int shape) noexcept nogil:
    if not is_green(position.board, city):
        return refuse(NOT_GREEN)
    return check_supply(position, shape == TRADER, shape == MERCHANT)


cdef Refusal check_claim(const Position* position, int route, int reward, int how) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int held = count_seat(position, route, position.turn)
    cdef int city = position.board.ends[route][how & 1], piece
    if held < position.board.posts[route]:
        return Refusal(ROUTE_NOT_HELD, held)
    if not routes_in_reach(position) & bit(route):
        return refuse(BEYOND_PAWN)
    if reward == OFFICE_REWARD:
        return check_office(position, route, city)
    if reward == TABLE_REWARD:
        return Refusal(check_table(position, route, how), how)
    if reward == EXTRA_REWARD:
        piece = make_piece(position.turn, how >> 1)
        if not player.unused[EXTRA]:
            return refuse(NO_EXTRA_MARKER)
        if not count_piece(position, route, piece):
            return Refusal(NO_SUCH_PIECE, piece)
        return refuse(LEGAL if takes_extra_office(position, city) else NO_OFFICE_YET)
    if reward == DEVELOP_REWARD:
        if not route_abilities(position.board, route) & bit(how):
            return refuse(NO_SUCH_ABILITY)
        return refuse(LEGAL if can_develop(player, how) else AT_TOP)
    return refuse(LEGAL)


cdef Refusal check_office(const Position* position, int route, int city) noexcept nogil:
    cdef const Space* space = next_free_space(position, city)
    if space == NULL:
        return refuse(NO_FREE_SPACE)
    if not can_open_office(position, position.turn, city):
        return Refusal(SPACE_PRIVILEGE, space.colour)
    if not count_piece(position, route, make_piece(position.turn, space.shape)):
        return Refusal(SPACE_SHAPE, space.shape)
    return refuse(LEGAL)


cdef Objection check_table(const Position* position, int route, int colour) noexcept nogil:
    if route != position.board.table_route:
        return NOT_TABLE_ROUTE
    if not count_piece(position, route, make_piece(position.turn, MERCHANT)):
        return TABLE_NEEDS_MERCHANT
    if position.table[colour] != NOTHING:
        return TABLE_TAKEN
    return LEGAL if can_take_table(position, position.turn, colour) else TABLE_PRIVILEGE


cdef Objection check_use(const Position* position, int marker, int city, int how) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef const Offices* offices = &position.offices[city]
    if not player.unused[marker]:
        return NO_SUCH_MARKER
    if marker == EXTRA:
        return EXTRA_IS_A_REWARD
    if marker == DEVELOP and not can_develop(player, how):
        return AT_TOP
    if marker != SWAP:
        return LEGAL
    if how + 1 >= offices.count:
        return SWAP_IN_GREEN if is_green(position.board, city) else SWAP_OF_FREE_SPACE
    if owner_of(office_at(offices, how)) == owner_of(office_at(offices, how + 1)):
        return SWAP_OF_ONE_OWNER
    return LEGAL if can_swap(position, city, how) else SWAP_OF_RIVALS


cdef Objection check_marker(const Position* position, int route) noexcept nogil:
    if position.board.permanent[route] != NOTHING:
        return ROUTE_HAS_PERMANENT
    if position.board.country[route] != HOME:
        return ROUTE_IN_REGION
    if position.markers[route] != NOTHING:
        return ROUTE_HAS_MARKER
    if position.pieces[route]:
        return ROUTE_HAS_PIECES
    return LEGAL if marker_routes(position) & bit(route) else ENDS_ARE_FULL


cdef Objection check_pawn(const Position* position, int kind, int province) noexcept nogil:
    if position.pawn == NOTHING:
        return NO_PAWN
    if province == position.pawn:
        return PAWN_IS_THERE
    if kind == JUMP:
        return LEGAL
    if position.walked:
        return HAS_WALKED
    return LEGAL if position.board.walks[position.pawn] & bit(province) else TOO_FAR_TO_WALK
