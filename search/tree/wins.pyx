"""A direct look for a win this turn.

A win may take a dozen exact steps, which a tree guided by a prior can miss. This search thinks as
a player does: pick a route, fill it, claim it, and again. Every step is played on the engine, so
a line that it returns does win. It is not exhaustive.
"""

cimport cython
from libc.string cimport memcpy

from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport claim_steps, marker_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.scoring cimport Score, connected, east_west_points, leading_seats, score_seat
from hansa.engine.core.state cimport State
from hansa.search.tree.candidates cimport Forbidden, barred_routes, is_forbidden
from hansa.search.tree.nodes cimport position_key
from hansa.search.native.system cimport copy_bytes, seconds_now

cdef enum:
    MAX_LINE = 64
    MAX_CLAIMS = 4
    SEEN_SLOTS = 4096
    MAX_CLAIM_STEPS = 16
    MAX_MARKER_STEPS = 128
    SHORTEST_LINK = 5       # cities from West to East
    CLAIM_SWING = 16        # more than a claim is likely to gain on a rival
    MARKER_SWING = 4


def winning_line(State state not None, long effort, double seconds, Forbidden forbidden):
    """The shortest line found within `effort` steps by which the mover wins alone, or None."""
    cdef const Position* position = &state.position
    if position.phase not in (ACTING, MOVING, REMOVING, MOVING3):
        return None
    if not can_end(position, min(MAX_CLAIMS, claims_at_most(position))):
        return None
    cdef Finder finder = Finder()
    finder.effort, finder.forbidden, finder.until = effort, forbidden, seconds_now() + seconds
    with nogil:
        finder.deepen(position)
    return list(finder.best)[:finder.best_length] if finder.best_length < MAX_LINE else None


# The routes to claim next, and how many claims the line may still make.
cdef struct Aim:
    int first
    int second
    int claims


@cython.final
cdef class Finder:
    cdef Step line[MAX_LINE]
    cdef Step best[MAX_LINE]
    cdef int length
    cdef int best_length
    cdef long effort
    cdef double until
    cdef Forbidden forbidden
    cdef bint shares_moves
    cdef uint64_t seen[SEEN_SLOTS]

    cdef void deepen(self, const Position* position) noexcept nogil:
        cdef long effort = self.effort
        self.best_length = MAX_LINE
        # Moves that serve two routes multiply the work, so they come second.
        self.effort = effort // 2
        self.try_more_claims(position)
        if self.best_length == MAX_LINE:
            self.effort += effort // 2
            self.shares_moves = True
            self.try_more_claims(position)

    cdef void try_more_claims(self, const Position* position) noexcept nogil:
        cdef int claims
        for claims in range(1, MAX_CLAIMS + 1):
            self.explore(position, Aim(NOTHING, NOTHING, claims))
            if self.best_length < MAX_LINE and claims > 1:
                return

    cdef void attempt(self, const Position* position, Step step, Aim aim) noexcept nogil:
        """Play a legal step, and explore from there."""
        if self.effort <= 0 or self.length + 1 >= self.best_length:
            return
        if self.forbidden and is_forbidden(position, self.forbidden, step):
            return
        self.effort -= 1
        if not self.effort & 255 and seconds_now() > self.until:
            self.effort = 0
        cdef Position ahead
        copy_bytes(&ahead, position, sizeof(Position))
        play_step(&ahead, step)
        self.line[self.length] = step
        self.length += 1
        if ahead.phase != OVER:
            self.explore(&ahead, aim)
        elif leading_seats(&ahead) == 1 << position.turn:
            memcpy(self.best, self.line, self.length * sizeof(Step))
            self.best_length = self.length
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

    cdef void choose_route(self, const Position* position, Aim aim) noexcept nogil:
        cdef int actions = actions_at_most(position), route
        if position.phase == ACTING and position.pile_ran_out:     # under `finish-turn`
            self.attempt(position, make_step(END, 0, 0, 0), aim)
        aim.claims = min(aim.claims, claims_at_most(position))
        if not can_end(position, aim.claims) or is_too_far_behind(position, aim.claims):
            return
        for route in range(position.board.route_count):
            if aim.second == NOTHING or aim.second == route:
                if is_worth_aiming_at(position, route, aim.claims, actions):
                    self.explore(position, Aim(route, NOTHING, aim.claims))
        if position.phase == ACTING:
            self.try_free_steps(position, aim)

    cdef void try_free_steps(self, const Position* position, Aim aim) noexcept nogil:
        cdef Step[MAX_MARKER_STEPS] steps
        cdef int index
        cdef uint64_t provinces
        if position.may_walk_first:
            provinces = position.board.walks[position.pawn]
            while provinces:
                self.attempt(position, make_step(WALK, take_lowest(&provinces), 0, 0), aim)
        for index in range(marker_steps(position, steps)):
            if step_what(steps[index]) == DEVELOP or (
                step_what(steps[index]) == SWAP and changes_control(position, steps[index])
            ):
                self.attempt(position, steps[index], aim)

    cdef void work_on_route(self, const Position* position, Aim aim) noexcept nogil:
        cdef const Player* player = &position.players[position.turn]
        cdef int route = aim.first, marker, shape
        cdef bint in_reach = routes_in_reach(position) & bit(route) != 0
        if actions_to_claim(position, route) > actions_at_most(position):
            return
        if count_rivals(position, route, position.turn):
            for marker in range(REMOVE3, MOVE3 + 1):
                if player.unused[marker]:
                    self.attempt(position, make_step(USE, 0, marker, 0), aim)
        elif not position.actions_left:
            for marker in range(ACTIONS3, ACTIONS4 + 1):
                if player.unused[marker]:
                    self.attempt(position, make_step(USE, 0, marker, 0), aim)
        elif not in_reach:
            self.try_jumps(position, aim)
        elif not position.free_posts[route]:
            self.try_claims(position, aim)
        else:
            for shape in range(2):
                if player.supply[shape] and (shape == TRADER or wants_merchant(position, route)):
                    self.attempt(position, make_step(PLACE, route, shape, 0), aim)
            self.try_lifts(position, aim)
            self.try_income(position, aim)

    cdef void try_jumps(self, const Position* position, Aim aim) noexcept nogil:
        cdef int province
        for province in range(position.board.province_count):
            if position.board.borders[province] & bit(aim.first):
                self.attempt(position, make_step(JUMP, province, 0, 0), aim)

    cdef void try_claims(self, const Position* position, Aim aim) noexcept nogil:
        cdef Step[MAX_CLAIM_STEPS] steps
        cdef int index
        # Backwards, so that of two wins the one with a reward is kept.
        for index in range(claim_steps(position, aim.first, steps) - 1, -1, -1):
            self.attempt(position, steps[index], Aim(NOTHING, aim.second, aim.claims - 1))

    cdef void try_income(self, const Position* position, Aim aim) noexcept nogil:
        cdef const Player* player = &position.players[position.turn]
        cdef int amount = min(value_of(player, BANK), stock_size(player))
        cdef int merchants = max(amount - player.stock[TRADER], min(player.stock[MERCHANT], 1))
        if amount and (not supply_size(player) or (merchants and not player.supply[MERCHANT])):
            self.attempt(position, make_step(INCOME, amount - merchants, 0, merchants), aim)

    cdef void try_lifts(self, const Position* position, Aim aim) noexcept nogil:
        cdef RouteSet spared = bit(aim.first) | (0 if aim.second == NOTHING else bit(aim.second))
        cdef int shape, route
        for shape in range(2):
            route = idlest_route(position, shape, spared)
            if route != NOTHING and (
                shape == TRADER
                or wants_merchant(position, aim.first)
                or aim.second != NOTHING
                or idlest_route(position, TRADER, spared) == NOTHING
            ):
                self.attempt(position, make_step(LIFT, route, shape, 0), aim)

    cdef void continue_move(self, const Position* position, Aim aim) noexcept nogil:
        cdef int room = position.free_posts[aim.first], route, shape, actions
        if aim.second != NOTHING:
            room += position.free_posts[aim.second]
        if position.pieces_left and position.hand_size < room:
            self.try_lifts(position, aim)
        if position.hand_size <= room:
            route = aim.first if position.free_posts[aim.first] else aim.second
            for shape in range(2):
                if position.hand[make_piece(position.turn, shape)]:
                    if not barred_routes(position, shape) & bit(route):
                        self.attempt(position, make_step(DROP, route, shape, 0), aim)
        if self.shares_moves and aim.second == NOTHING and aim.claims > 1 and (
            position.hand_size > room or (position.hand_size == room and position.pieces_left)
        ):
            # The move can carry more than the route needs, so the rest go to the next route.
            actions = actions_at_most(position)
            for route in range(position.board.route_count):
                if route != aim.first and position.free_posts[route]:
                    if is_worth_aiming_at(position, route, aim.claims, actions):
                        self.continue_move(position, Aim(aim.first, route, aim.claims))

    cdef void clear_route(self, const Position* position, Aim aim) noexcept nogil:
        """Finish `remove3` or `move3`, taking the rivals off the route."""
        cdef int piece, kind = REMOVE if position.phase == REMOVING else LIFT3
        cdef RouteSet away = position.open_routes & ~bit(aim.first)
        for piece in range(PIECE_KINDS):
            if position.pieces_left and owner_of(piece) != position.turn:
                if count_piece(position, aim.first, piece):
                    self.attempt(position, make_step(kind, aim.first, piece, 0), aim)
                    return
        if not position.hand_size:
            self.attempt(position, make_step(DONE, 0, 0, 0), aim)
            return
        piece = position.hand_order[0]
        away &= ~barred_routes(position, shape_of(piece))
        if away & rival_routes(position, position.turn):    # spoil no route that is still ours
            away &= rival_routes(position, position.turn)
        if away:
            self.attempt(position, make_step(DROP3, lowest_bit(away), piece, 0), aim)


cdef int actions_at_most(const Position* position) noexcept nogil:
    """With the markers in hand. Those that a claim would win are counted once it has."""
    cdef const Player* player = &position.players[position.turn]
    return position.actions_left + 3 * player.unused[ACTIONS3] + 4 * player.unused[ACTIONS4]


cdef int claims_at_most(const Position* position) noexcept nogil:
    """Each takes an action, but one may win a marker that gives more."""
    cdef RouteSet routes = position.marked_routes
    cdef int marker, actions = actions_at_most(position)
    while routes and actions:
        marker = position.markers[take_lowest(&routes)]
        if marker == ACTIONS3 or marker == ACTIONS4:
            return MAX_CLAIMS
    return actions


cdef int actions_to_claim(const Position* position, int route) noexcept nogil:
    """No fewer will do."""
    cdef const Player* player = &position.players[position.turn]
    cdef int book = value_of(player, BOOK)
    cdef int missing = position.board.posts[route] - count_seat(position, route, position.turn)
    if position.phase == MOVING:
        missing = max(0, missing - position.hand_size - position.pieces_left)
    return 1 + (missing + book - 1) // book + (not routes_in_reach(position) & bit(route))


cdef bint is_worth_aiming_at(
    const Position* position, int route, int claims, int actions
) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef int removable = MARKER_PIECES * (player.unused[REMOVE3] + player.unused[MOVE3])
    if position.phase == REMOVING or position.phase == MOVING3:
        removable += position.pieces_left
    return (
        count_rivals(position, route, position.turn) <= removable
        and actions_to_claim(position, route) <= actions
        and (claims > 1 or claim_can_end(position, route))
    )


cdef bint can_end(const Position* position, int claims) noexcept nogil:
    """Whether this many claims might end the game."""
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


cdef bint claim_can_end(const Position* position, int route) noexcept nogil:
    cdef const Board* board = position.board
    cdef const Player* player = &position.players[position.turn]
    cdef int[MAX_SEATS] prestige
    cdef int seat, end, city, bonus = 0
    cdef CitySet cities = player.cities
    if position.pile_ran_out or (position.markers[route] != NOTHING and not position.pile):
        return True
    for seat in range(position.seats):
        prestige[seat] = position.players[seat].prestige
    for end in range(2):
        city = board.ends[route][end]
        cities |= bit(city)
        if position.offices[city].controller != NOTHING:
            prestige[position.offices[city].controller] += 1
        if can_open_office(position, position.turn, city):
            bonus |= next_free_space(position, city).coin
            if position.offices[city].count + 1 == board.space_count[city]:
                if position.complete_cities + 1 >= ENDING_CITIES:
                    return True
    if not player.linked and connected(position, cities, bit(board.west)) & bit(board.east):
        bonus += east_west_points(position)
    prestige[position.turn] += bonus
    for seat in range(position.seats):
        if prestige[seat] >= ENDING_PRESTIGE:
            return True
    return position.complete_cities >= ENDING_CITIES


cdef bint is_too_far_behind(const Position* position, int claims) noexcept nogil:
    cdef const Player* player = &position.players[position.turn]
    cdef Score score
    cdef int seat
    score_seat(position, position.turn, &score)
    # Joining two networks, or raising keys, can gain a point or more for every office.
    cdef int reach = score.total + CLAIM_SWING * claims
    reach += count_bits(player.cities) * value_of(player, KEYS)
    reach += MARKER_SWING * (player.unused[SWAP] + player.unused[DEVELOP])
    for seat in range(position.seats):
        score_seat(position, seat, &score)
        if score.total > reach:
            return True
    return False


cdef bint changes_control(const Position* position, Step swap) noexcept nogil:
    cdef Position ahead = position[0]
    cdef int city = step_where(swap)
    play_step(&ahead, swap)
    return ahead.offices[city].controller != position.offices[city].controller


cdef bint wants_merchant(const Position* position, int route) noexcept nogil:
    """Whether a merchant would open a reward on the route, or no trader is in the supply."""
    cdef int merchant = make_piece(position.turn, MERCHANT), end, city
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


cdef int idlest_route(const Position* position, int shape, RouteSet spared) noexcept nogil:
    """Where a piece of this shape is least likely to be needed this turn, or NOTHING."""
    cdef RouteSet routes = position.players[position.turn].routes & ~spared
    cdef int route, idleness, best = NOTHING, best_idleness = -100
    while routes:
        route = take_lowest(&routes)
        if count_piece(position, route, make_piece(position.turn, shape)):
            idleness = position.free_posts[route] + 8 * count_rivals(position, route, position.turn)
            idleness -= 4 * claim_can_end(position, route)
            idleness -= 16 * (position.dropped_on[shape] & bit(route) != 0)
            if idleness > best_idleness:
                best, best_idleness = route, idleness
    return best
