"""The legal steps that a search considers."""

from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.posts cimport Posts, nearest_posts, refuge_posts
from hansa.engine.core.state cimport State

from hansa.search.options import Forbid

cdef dict FORBIDDEN_BITS = {
    Forbid.EARLY_END: bit(EARLY_END),
    Forbid.PART_INCOME: bit(PART_INCOME),
    Forbid.EARLY_DONE: bit(EARLY_DONE),
    Forbid.INCOME: bit(INCOME),
    Forbid.PLACE: bit(PLACE),
    Forbid.DISPLACE: bit(DISPLACE) | bit(DISPLACE_SHIP),
    Forbid.LIFT: bit(LIFT),
    Forbid.ADD: bit(ADD),
    Forbid.CLAIM: bit(CLAIM),
    Forbid.USE: bit(USE),
    Forbid.WALK: bit(WALK),
    Forbid.JUMP: bit(JUMP),
    Forbid.LATE_MARKER: bit(LATE_MARKER),
    Forbid.INCOME_CHOICE: bit(INCOME_CHOICE),
    Forbid.PAYMENT_CHOICE: bit(PAYMENT_CHOICE),
    Forbid.ADDED_CHOICE: bit(ADDED_CHOICE),
}


def forbidden_set(kinds):
    return sum([FORBIDDEN_BITS[kind] for kind in kinds])


def worth_searching(State state not None, Forbidden forbidden, codes):
    """Of some legal steps, those that are not forbidden and undo nothing, as long as any is left.

    The other reasons to skip a step need another step, which may not be among these.
    """
    cdef Step[MAX_STEPS] steps
    allowed = {steps[index] for index in range(allowed_steps(&state.position, forbidden, steps))}
    codes = [code for code in codes if code in allowed] or codes
    return [code for code in codes if not goes_back(&state.position, code)] or codes


cdef int candidate_steps(
    const Position* position, Forbidden forbidden, Step* steps, bint* complete
) noexcept nogil:
    cdef int count = allowed_steps(position, forbidden, steps)
    cdef int index, kept = 0
    cdef Step step
    complete[0] = True
    for index in range(count):
        step = steps[index]
        if step_kind(step) == PLACE and step_what(step) == TRADER:  # the commonest, always kept
            steps[kept] = step
            kept += 1
        elif is_pointless(position, step):
            complete[0] = False
        elif not only_transposes(position, step):
            steps[kept] = step
            kept += 1
    if kept:
        return kept
    if position.phase == ACTING:    # an early end is forbidden, but only a put-back is left
        steps[0] = make_step(END, 0, 0, 0)
        return 1
    # A move that was begun elsewhere has no room but where it came from. At least lift no more,
    # and move the pieces that can be moved.
    for index in range(count):
        if step_kind(steps[index]) in (DROP, DROP3) and not goes_back(position, steps[index]):
            steps[kept] = steps[index]
            kept += 1
    if kept:
        return kept
    for index in range(count):
        steps[kept] = steps[index]
        kept += step_kind(steps[index]) != LIFT and step_kind(steps[index]) != LIFT3
    return kept if kept else count


cdef int allowed_steps(const Position* position, Forbidden forbidden, Step* steps) noexcept nogil:
    cdef int index, kept = 0, count = legal_steps(position, steps)
    if not forbidden:
        return count
    if forbidden & bit(ADDED_CHOICE) and not can_add_trader(steps, count):
        forbidden &= ~bit(ADDED_CHOICE)
    for index in range(count):
        if not is_forbidden(position, forbidden, steps[index]):
            steps[kept] = steps[index]
            kept += 1
    if not kept and position.phase == ACTING:
        steps[0] = make_step(END, 0, 0, 0)
        return 1
    return kept if kept else count


cdef bint is_forbidden(const Position* position, Forbidden forbidden, Step step) noexcept nogil:
    cdef int kind = step_kind(step)
    if forbidden & bit(kind):
        return True
    if kind == INCOME:
        return (
            (forbidden & bit(PART_INCOME) and is_part_income(position, step))
            or (forbidden & bit(INCOME_CHOICE) and takes_needless_merchant(position, step))
        )
    if is_displacement(step):
        return forbidden & bit(PAYMENT_CHOICE) and pays_needless_merchant(position, step)
    if kind == ADD:
        return forbidden & bit(ADDED_CHOICE) and step_what(step) == MERCHANT
    if kind == USE:
        return forbidden & bit(LATE_MARKER) and not position.actions_left
    if kind == DONE:
        return forbidden & bit(EARLY_DONE)
    return forbidden & bit(EARLY_END) and position.actions_left and ends_turn(position, step)


cdef bint can_add_trader(const Step* steps, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        if step_kind(steps[index]) == ADD and step_what(steps[index]) == TRADER:
            return True
    return False


cdef inline bint takes_needless_merchant(const Position* position, Step step) noexcept nogil:
    return step_how(step) and step_where(step) < position.players[position.turn].stock[TRADER]


cdef inline bint is_part_income(const Position* position, Step step) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    return step_where(step) + step_how(step) < full_income(player)


cdef inline bint is_pointless(const Position* position, Step step) noexcept nogil:
    """Whether another step is all but always as good."""
    cdef int kind = step_kind(step)
    if is_displacement(step):
        return pays_needless_merchant(position, step)
    if kind == INCOME:
        return is_part_income(position, step)
    return goes_back(position, step) or (position.board.ship_routes and wastes_ship(position, step))


cdef inline bint wastes_ship(const Position* position, Step step) noexcept nogil:
    """Whether a merchant takes a house on a route where a ship, which needs one, is free."""
    return (
        step_kind(step) in (PLACE, DROP, ADD)
        and step_what(step) == MERCHANT
        and not on_ship(step)
        and free_ships(position, step_where(step))
    )


cdef inline bint goes_back(const Position* position, Step step) noexcept nogil:
    """Whether the step puts a piece back, undoes an earlier move, or could force that."""
    cdef int kind = step_kind(step)
    if kind == DROP or kind == DROP3:
        return barred_routes(position, shape_of(step_what(step))) & bit(step_where(step)) != 0
    return (kind == LIFT or kind == LIFT3) and not has_room_to_lift(position, step)


cdef inline bint pays_needless_merchant(const Position* position, Step step) noexcept nogil:
    cdef int merchants = step_how(step) >> 1
    cdef int traders = 1 + shape_of(step_what(step)) - merchants + (step_how(step) & 1 == TRADER)
    return merchants and position.players[position.turn].supply[TRADER] > traders


cdef RouteSet barred_routes(const Position* position, int shape) noexcept nogil:
    cdef RouteSet routes = position.hand_from[shape]
    if position.phase == MOVING and routes & position.dropped_on[shape]:
        routes |= position.lifted_from[shape]
    return routes


cdef inline bint has_room_to_lift(const Position* position, Step lift) noexcept nogil:
    """Whether the hand, with one more piece, can surely be dropped where nothing is barred."""
    cdef const Board* board = position.board
    cdef int shape, route = step_where(lift)
    cdef RouteSet room = position.open_routes & ~board.ship_routes
    if position.phase == DISPLACED:
        room = ring_after_lift(position, route, step_what(lift))
    elif board.region_count:
        room &= board.country_routes[<int>HOME if step_kind(lift) == LIFT else board.country[route]]
    room &= ~bit(route)
    for shape in range(2):
        room &= ~position.hand_from[shape]
        if position.phase != DISPLACED:
            room &= ~position.lifted_from[shape]
    return (
        count_bits(room) > position.hand_size
        or count_free_posts(position, room) > position.hand_size
    )


cdef RouteSet ring_after_lift(const Position* position, int route, int shape) noexcept nogil:
    """Where a displaced player who lifts from this route may then drop."""
    cdef const RouteSet* ring = position.board.rings[position.displaced_from]
    cdef Posts posts = refuge_posts(position, shape)
    cdef RouteSet room = posts.houses | posts.ships | bit(route)
    while ring[0] and not ring[0] & room:
        ring += 1
    return ring[0] & room


cdef inline bint only_transposes(const Position* position, Step step) noexcept nogil:
    """Whether the same steps in another order, which is searched, reach the same positions."""
    cdef int kind = step_kind(step), piece
    cdef RouteSet nearest_houses
    if kind == DROP:    # merchants first
        return step_what(step) == TRADER and position.hand[make_piece(position.mover, MERCHANT)]
    if kind == DROP3:
        for piece in range(step_what(step) + 1, PIECE_KINDS):
            if position.hand[piece]:
                return True
    if kind == ADD and position.hand_size:
        # The displaced piece goes first, unless the order decides which shape gets the nearer ring.
        nearest_houses = nearest_posts(position, MERCHANT).houses
        return (
            position.hand[make_piece(position.mover, step_what(step))]
            or count_free_posts(position, nearest_houses & ~position.board.ship_routes)
            > position.pieces_left
        )
    return False


cdef bint must_end(const Position* position) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int marker
    if position.phase != ACTING or position.actions_left:
        return False
    for marker in range(MARKER_KINDS):
        if player.unused[marker] and marker != EXTRA:
            return False
    return position.pawn == NOTHING or position.walked
