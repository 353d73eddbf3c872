"""The plain ways in which the seat in turn fills a route, searched depth first.

The engine checks and plays every step, so what is found can be played. A roundabout way is missed.
"""

from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.refusal cimport LEGAL, why_refused
from hansa.search.native.system cimport copy_bytes, seconds_now
from hansa.search.tactics.endings cimport ending_routes
from hansa.search.tree.candidates cimport INCOME_CHOICE, LATE_MARKER, allowed_steps, barred_routes
from hansa.search.tree.nodes cimport position_key

cdef enum:
    DEAREST_DISPLACEMENT = 3    # pieces from the supply


cdef class Filler:
    def __cinit__(self, int effort, double seconds, Forbidden forbidden):
        self.effort, self.forbidden, self.until = effort, forbidden, seconds_now() + seconds
        self.length_to_beat = MAX_LINE

    cdef void choose_route(self, const Position* position, Aim aim) noexcept nogil:
        pass

    cdef void try_claims(self, const Position* position, Aim aim) noexcept nogil:
        pass

    cdef bint allows(self, const Position* position, Step step) noexcept nogil:
        cdef int index, found = 0
        if not self.forbidden:
            return why_refused(position, step).cause == LEGAL
        for index in range(allowed_steps(position, self.forbidden, self.steps)):
            found |= self.steps[index] == step
        return found

    cdef void attempt(self, const Position* position, Step step, Aim aim) noexcept nogil:
        if self.effort <= 0 or self.length + 1 >= self.length_to_beat:
            return
        if not self.allows(position, step):
            return
        self.effort -= 1
        if not self.effort & 255 and seconds_now() > self.until:
            self.effort = 0
        cdef Position ahead
        copy_bytes(&ahead, position, sizeof(Position))
        play_step(&ahead, step)
        self.line[self.length] = step
        self.length += 1
        self.explore(&ahead, aim)
        self.length -= 1

    cdef void explore(self, const Position* position, Aim aim) noexcept nogil:
        if position.phase == ACTING and self.is_repeat(position, aim):
            return
        if aim.first == NOTHING:
            self.choose_route(position, aim)
        elif position.phase == ACTING:
            self.work_on_route(position, aim)
        elif position.phase == MOVING:
            self.continue_move(position, aim)
        elif position.phase == ADDING and position.free_posts[aim.first]:
            self.try_shapes(position, ADD, aim)
        elif position.phase in (DISPLACED, SETTLING, ADDING):
            self.go_on_idly(position, aim)
        else:
            self.clear_route(position, aim)

    cdef bint is_repeat(self, const Position* position, Aim aim) noexcept nogil:
        cdef uint64_t key = position_key(position)
        key += (aim.first | aim.second << 8 | aim.claims << 16) * 0x9E3779B97F4A7C15ULL
        key ^= <uint64_t>self.shares_moves << 40
        cdef uint64_t* slot = &self.seen[(key >> 32) % SEEN_SLOTS]
        if slot[0] >> 8 == key >> 8 and <int>(slot[0] & 255) <= self.length:
            return True
        slot[0] = key >> 8 << 8 | self.length
        return False

    cdef void work_on_route(self, const Position* position, Aim aim) noexcept nogil:
        cdef const Player* player = &position.players[position.turn]
        cdef int route = aim.first, marker
        cdef int rivals = count_rivals(position, route, position.turn)
        if actions_to_claim(position, route) > actions_at_most(position):
            return
        if rivals:
            for marker in range(REMOVE3, MOVE3 + 1):
                if player.unused[marker]:
                    self.attempt(position, make_step(USE, 0, marker, 0), aim)
            if not self.displaces:
                return
        if not position.actions_left:
            self.try_more_actions(position, aim)
            return
        if not routes_in_reach(position) & bit(route):
            self.try_pawn(position, JUMP, aim)
        elif rivals:
            self.try_displacing(position, aim)
        elif not position.free_posts[route]:
            self.try_claims(position, aim)
        else:
            if routes_to_place(position) & bit(route):
                self.try_shapes(position, PLACE, aim)
            self.try_lifts(position, LIFT, aim)
            self.try_income(position, 1, aim)
        if position.actions_left == 1 and self.forbidden & bit(LATE_MARKER):
            self.try_more_actions(position, aim)

    cdef void try_shapes(self, const Position* position, int kind, Aim aim) noexcept nogil:
        """Place or add a piece."""
        cdef Step trader = putting(position, kind, aim.first, TRADER)
        cdef bint has_trader = self.allows(position, trader)
        if has_trader:
            self.attempt(position, trader, aim)
        if not has_trader or wants_merchant(position, aim.first):
            self.attempt(position, putting(position, kind, aim.first, MERCHANT), aim)
        if not has_trader and kind == ADD:
            self.go_on_idly(position, aim)

    cdef void try_more_actions(self, const Position* position, Aim aim) noexcept nogil:
        cdef int marker
        for marker in range(ACTIONS3, ACTIONS4 + 1):
            if position.players[position.turn].unused[marker]:
                self.attempt(position, make_step(USE, 0, marker, 0), aim)

    cdef void try_pawn(self, const Position* position, int kind, Aim aim) noexcept nogil:
        cdef int province
        for province in range(position.board.province_count):
            if position.board.borders[province] & bit(aim.first):
                self.attempt(position, make_step(kind, province, 0, 0), aim)

    cdef void try_displacing(self, const Position* position, Aim aim) noexcept nogil:
        """One rival, with each shape that is wanted, and paid for with the fewest merchants."""
        cdef Step[2] cheapest = [0, 0]
        cdef Step step
        cdef int index, shape
        for index in range(legal_steps(position, self.steps)):
            step = self.steps[index]
            if is_displacement(step) and step_where(step) == aim.first:
                shape = step_how(step) & 1
                cheapest[shape] = cheapest[shape] or step
        if cheapest[TRADER]:
            self.attempt(position, cheapest[TRADER], aim)
        if cheapest[MERCHANT] and (not cheapest[TRADER] or wants_merchant(position, aim.first)):
            self.attempt(position, cheapest[MERCHANT], aim)
        if not cheapest[TRADER]:
            self.try_income(position, DEAREST_DISPLACEMENT, aim)

    cdef void try_income(self, const Position* position, int needed, Aim aim) noexcept nogil:
        """With merchants for the route, where the supply lacks those or `needed` pieces."""
        cdef const Player* player = &position.players[position.turn]
        cdef int amount = full_income(player)
        cdef int merchants = max(amount - player.stock[TRADER], 0)
        cdef int wanted = max(1, free_ships(position, aim.first))
        if not self.forbidden & bit(INCOME_CHOICE):
            merchants = max(merchants, min(player.stock[MERCHANT], wanted, amount))
        if amount and (
            supply_size(player) < needed or (merchants and player.supply[MERCHANT] < wanted)
        ):
            self.attempt(position, make_step(INCOME, amount - merchants, 0, merchants), aim)

    cdef void try_lifts(self, const Position* position, int kind, Aim aim) noexcept nogil:
        """Lift a piece of the seat's own that may be dropped where it is needed next."""
        cdef const Board* board = position.board
        cdef RouteSet sources = ~bit(aim.first)
        cdef int shape, route, target = aim.first
        if aim.second != NOTHING:
            sources &= ~bit(aim.second)
            if position.hand_size >= position.free_posts[aim.first]:
                target = aim.second
        if board.country[target] != HOME or kind == LIFT3:
            sources &= board.country_routes[board.country[target]]
        for shape in range(2):
            route = idlest_route(position, shape, sources)
            if route != NOTHING and (
                shape == TRADER
                or wants_merchant(position, aim.first)
                or aim.second != NOTHING
                or idlest_route(position, TRADER, sources) == NOTHING
            ):
                self.attempt(
                    position, taking(position, kind, route, make_piece(position.turn, shape)), aim
                )

    cdef void continue_move(self, const Position* position, Aim aim) noexcept nogil:
        cdef int room = position.free_posts[aim.first], route, shape, actions
        if aim.second != NOTHING:
            room += position.free_posts[aim.second]
        if position.pieces_left and position.hand_size < room:
            self.try_lifts(position, LIFT, aim)
        if position.hand_size <= room:
            route = aim.first if position.free_posts[aim.first] else aim.second
            for shape in range(2):
                if position.hand[make_piece(position.turn, shape)]:
                    if not barred_routes(position, shape) & bit(route):
                        self.attempt(position, putting(position, DROP, route, shape), aim)
        if self.shares_moves and aim.second == NOTHING and aim.claims > 1 and (
            position.hand_size > room or (position.hand_size == room and position.pieces_left)
        ):
            # The move can carry more than the route needs, so the rest go to the next route.
            actions = actions_at_most(position)
            for route in range(position.board.route_count):
                if route != aim.first and position.free_posts[route]:
                    if is_within_reach(position, route, actions):
                        self.continue_move(position, Aim(aim.first, route, aim.claims))

    cdef void clear_route(self, const Position* position, Aim aim) noexcept nogil:
        """Finish a marker, taking the rivals off the route. `move2` may also help to fill it."""
        cdef int piece, kind = REMOVE if position.phase == REMOVING else LIFT3
        cdef Step drop
        for piece in range(PIECE_KINDS):
            if position.pieces_left and owner_of(piece) != position.turn:
                if count_piece(position, aim.first, piece):
                    self.attempt(position, taking(position, kind, aim.first, piece), aim)
                    return
        if position.phase == MOVING2 and position.pieces_left and position.free_posts[aim.first]:
            self.try_lifts(position, LIFT3, aim)
        piece = position.hand_order[0]
        if not position.hand_size:
            self.go_on_idly(position, aim)
        elif owner_of(piece) == position.turn:
            self.attempt(position, putting(position, DROP3, aim.first, piece), aim)
        else:
            drop = drop_out_of_the_way(position, aim.first, self.steps)
            if drop:
                self.attempt(position, drop, aim)

    cdef void go_on_idly(self, const Position* position, Aim aim) noexcept nogil:
        self.attempt(position, idlest_step(position, self.forbidden, self.steps), aim)


cdef Step drop_out_of_the_way(const Position* position, int route, Step* steps) noexcept nogil:
    """For the first piece in hand: if it can be, where it spoils no route of the seat's. Or 0."""
    cdef int index, piece = position.hand_order[0]
    cdef RouteSet away = ~bit(route) & ~barred_routes(position, shape_of(piece))
    cdef RouteSet spoilt = rival_routes(position, position.turn)
    cdef Step step, found = 0
    for index in range(legal_steps(position, steps)):
        step = steps[index]
        if step_kind(step) == DROP3 and step_what(step) == piece and away & bit(step_where(step)):
            if spoilt & bit(step_where(step)):
                return step
            found = found or step
    return found


cdef inline Step putting(const Position* position, int kind, int route, int what) noexcept nogil:
    """A step that puts a piece on the route: a merchant on a ship, while one is free."""
    return make_step(kind, route, what, shape_of(what) and free_ships(position, route) > 0)


cdef inline Step taking(
    const Position* position, int kind, int route, int piece
) noexcept nogil:
    """A step that takes a piece off the route: off a house, if it has such a one there."""
    cdef int what = shape_of(piece) if kind == LIFT else piece
    return make_step(kind, route, what, not count_on(position, route, piece, False))


cdef Step idlest_step(const Position* position, Forbidden forbidden, Step* steps) noexcept nogil:
    """In the middle of a move: `done` if it is allowed, and no harm to the seat in turn."""
    cdef int index, count = allowed_steps(position, forbidden, steps)
    if step_kind(steps[count - 1]) == DONE:
        return steps[count - 1]
    for index in range(count):
        if step_kind(steps[index]) != REMOVE or owner_of(step_what(steps[index])) != position.turn:
            return steps[index]
    return steps[0]


cdef int actions_at_most(const Position* position) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    return position.actions_left + 3 * player.unused[ACTIONS3] + 4 * player.unused[ACTIONS4]


cdef int actions_to_claim(const Position* position, int route) noexcept nogil:
    """No fewer will do."""
    cdef const Player* player = &position.players[position.turn]
    cdef int book = value_of(player, BOOK)
    cdef int missing = position.board.posts[route] - count_seat(position, route, position.turn)
    if position.phase in (MOVING, MOVING2, ADDING):
        missing = max(0, missing - position.hand_size - position.pieces_left)
    return 1 + (missing + book - 1) // book + (not routes_in_reach(position) & bit(route))


cdef bint is_within_reach(const Position* position, int route, int actions) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int removable = MARKER_PIECES * (player.unused[REMOVE3] + player.unused[MOVE3])
    if position.phase in (REMOVING, MOVING3, MOVING2):
        removable += position.pieces_left
    return (
        count_rivals(position, route, position.turn) <= removable
        and actions_to_claim(position, route) <= actions
    )


cdef bint wants_merchant(const Position* position, int route) noexcept nogil:
    """Whether the route needs one for a ship or a reward, or no trader is in the supply."""
    cdef int merchant = make_piece(position.turn, MERCHANT), end, city
    if free_ships(position, route) > position.hand[merchant]:
        return True
    if not position.players[position.turn].supply[TRADER] and position.phase == ACTING:
        return True
    if count_piece(position, route, merchant) or position.hand[merchant]:
        return False
    for end in range(2):
        city = position.board.ends[route][end]
        if can_open_office(position, position.turn, city):
            if next_free_space(position, city).shape == MERCHANT:
                return True
    return route == position.board.table_route


cdef int idlest_route(const Position* position, int shape, RouteSet sources) noexcept nogil:
    """Where a piece of this shape is least likely to be needed this turn, or NOTHING."""
    cdef RouteSet routes = position.players[position.turn].routes & sources
    cdef RouteSet endings = ending_routes(position, position.turn, routes, True)
    cdef int route, idleness, best = NOTHING, best_idleness = -100
    while routes:
        route = take_lowest(&routes)
        if count_piece(position, route, make_piece(position.turn, shape)):
            idleness = position.free_posts[route] + 8 * count_rivals(position, route, position.turn)
            idleness -= 4 * (endings & bit(route) != 0)
            idleness -= 16 * (position.dropped_on[shape] & bit(route) != 0)
            if idleness > best_idleness:
                best, best_idleness = route, idleness
    return best
