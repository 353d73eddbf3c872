"""The written evaluator: a player's rules of thumb, in points.

It is a lasting baseline, and plays a new network's first games, so its numbers stay as they are.
They were set by judgement, then adjusted one at a time in matches against `greedy`.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

from hansa.engine.core.structs cimport *
from hansa.engine.core.scoring cimport Score, east_west_points, marker_points, score_seat
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.evaluator cimport SCORE, WIN, Evaluator, Values, blend_values, progress

# What each place on each track is worth with the whole game still to play.
cdef float[ABILITIES][6] TRACK_WORTH = [
    [0, 3, 4, 7, 10, 10],           # keys
    [0, 16, 20, 29, 32, 37],        # actions
    [0, 5, 9, 11, 11, 11],          # privilege
    [0, 6, 10, 12, 12, 12],         # book
    [0, 6, 10, 12, 12, 12],         # bank
]
cdef float[MARKER_KINDS] MARKER_WORTH = [2.5, 1.2, 1.2, 1.2, 2.5, 1.8, 2.4]
# Of the permanent markers: privilege is worth its step on the track instead.
cdef float[PERMANENT_KINDS] PERMANENT_WORTH = [0, 0.6, 2.5, 1.0, 1.2]
cdef float PERMIT_WORTH = 1.5       # over a whole game
cdef float REGION_OFFICE_WORTH = 1.2    # towards the points for a region
cdef float ACTION_WORTH = 0.45      # of one not yet taken: a little less than it should earn
cdef float ROUTE_PIECE_WORTH = 0.55
cdef float SUPPLY_PIECE_WORTH = 0.18
cdef int USEFUL_SUPPLY = 6
cdef float CONTROL_WORTH = 1.0      # the prestige that a city earns over a whole game
cdef float OFFICE_WORTH = 0.7       # beyond today's score: keys rise, and networks join
cdef float PROMISE_SHARE = 0.58     # of a route's reward, credited as the route fills
cdef float POINTS_TO_COME = 28      # for every seat, over a whole game
cdef float EARLY_SPREAD = 8         # a lead of this many points means odds of e to 1 at the start,
cdef float LATE_SPREAD = 2.5        # and of this many at the end


@cython.final
cdef class WrittenEvaluator(Evaluator):
    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        cdef float left = 1 - progress(position)
        cdef float spread = LATE_SPREAD + (EARLY_SPREAD - LATE_SPREAD) * left
        cdef float total = 0, best = 0
        cdef int seat
        memset(values, 0, sizeof(Values))
        for seat in range(position.seats):
            values.of[SCORE + seat] = seat_worth(position, seat, left)
            best = max(best, values.of[SCORE + seat])
        for seat in range(position.seats):
            values.of[WIN + seat] = exp_of((values.of[SCORE + seat] - best) / spread)
            total += values.of[WIN + seat]
        for seat in range(position.seats):
            values.of[WIN + seat] /= total
        blend_values(position.seats, values)

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        cdef Plan plan
        cdef int index
        make_plan(position, &plan)
        for index in range(count):
            logits[index] = step_logit(position, &plan, steps[index])


cdef float seat_worth(const Position* position, int seat, float left) noexcept nogil:
    """The seat's expected final score."""
    cdef const Player* player = &position.players[seat]
    cdef Score score
    cdef int ability, marker
    score_seat(position, seat, &score)
    cdef float lasting = POINTS_TO_COME + CONTROL_WORTH * score.cities / 2
    lasting += OFFICE_WORTH * score.network_offices
    for ability in range(ABILITIES):
        lasting += TRACK_WORTH[ability][player.developed[ability]]
    lasting += PERMIT_WORTH * permits_held(position, seat)
    cdef float ready = SUPPLY_PIECE_WORTH * min(supply_size(player), USEFUL_SUPPLY)
    ready += routes_worth(position, seat, left)
    ready += ROUTE_PIECE_WORTH * (position.hand[2 * seat] + position.hand[2 * seat + 1])
    if position.phase == DISPLACED and seat == position.mover:
        ready += ACTION_WORTH * position.pieces_left
    if seat == position.turn:
        ready += ACTION_WORTH * position.actions_left + marker_in_play(position)
    elif seat > position.turn:
        ready += ACTION_WORTH * value_of(player, ACTIONS)
    if player.markers_taken:
        for marker in range(MARKER_KINDS):
            ready += MARKER_WORTH[marker] * player.unused[marker]
    return score.total + left * lasting + ready


cdef inline int permits_held(const Position* position, int seat) noexcept nogil:
    cdef uint64_t cities = permit_cities(position.board)
    cdef int count = 0
    while cities:
        count += permit_holder(position, take_lowest(&cities)) == seat
    return count


cdef inline CitySet permit_cities(const Board* board) noexcept nogil:
    cdef CitySet cities = 0
    cdef int region
    for region in range(board.region_count):
        cities |= board.regions[region].permits
    return cities


cdef inline float marker_in_play(const Position* position) noexcept nogil:
    """What is left of a permanent marker: a little less than its steps should earn."""
    cdef const Player* player = &position.players[position.turn]
    if position.phase == SETTLING:
        return PERMANENT_WORTH[<int>SETTLE_GREEN] if supply_size(player) else 0
    return ACTION_WORTH * position.pieces_left if position.phase == ADDING else 0


cdef float routes_worth(const Position* position, int seat, float left) noexcept nogil:
    cdef RouteSet routes = position.players[seat].routes
    cdef float filled, worth = 0
    cdef int route, own, rivals
    while routes:
        route = take_lowest(&routes)
        own, rivals = count_seat(position, route, seat), count_rivals(position, route, seat)
        filled = <float>own / (position.board.posts[route] + rivals)
        worth += ROUTE_PIECE_WORTH * own
        worth += PROMISE_SHARE * filled * filled * route_gain(position, seat, route, left)
    return worth


cdef float route_gain(const Position* position, int seat, int route, float left) noexcept nogil:
    """What claiming the route for its best reward would gain, less the cost of its pieces."""
    cdef const Player* player = &position.players[seat]
    cdef float reward = 0
    cdef int end, city, ability, colour
    cdef bint has_merchant = player.supply[MERCHANT] or count_piece(position, route, 2 * seat + 1)
    cdef uint64_t abilities = route_abilities(position.board, route)
    if position.board.ships[route] and not can_crew_ships(position, seat, route):
        return 0
    while abilities:
        ability = take_lowest(&abilities)
        if can_develop(player, ability):
            reward = max(reward, develop_gain(position, seat, ability, left))
    for end in range(2):
        city = position.board.ends[route][end]
        if is_green(position.board, city) and player.unused[EXTRA]:
            reward = max(reward, office_gain(position, seat, city, left, True) - 1)
        if can_open_office(position, seat, city):
            if has_merchant or next_free_space(position, city).shape == TRADER:
                reward = max(reward, office_gain(position, seat, city, left, False))
    if route == position.board.table_route and has_merchant:
        for colour in range(COLOURS):
            if can_take_table(position, seat, colour):
                reward = max(reward, position.board.table_points[colour] - 4 * left)
    reward += claim_gain(position, seat, route) - ROUTE_PIECE_WORTH * position.board.posts[route]
    if position.board.permanent[route] != NOTHING:
        reward += PERMANENT_WORTH[position.board.permanent[route]]
        if position.board.permanent[route] == GAIN_PRIVILEGE and can_develop(player, PRIVILEGE):
            reward += develop_gain(position, seat, PRIVILEGE, left)
    return max(reward, 0)


cdef inline bint can_crew_ships(const Position* position, int seat, int route) noexcept nogil:
    """Whether the seat has merchants enough on the route, in hand, in its supply and its stock."""
    cdef const Player* player = &position.players[seat]
    cdef int merchant = make_piece(seat, MERCHANT)
    cdef int loose = player.supply[MERCHANT] + player.stock[MERCHANT] + position.hand[merchant]
    return count_aboard(position, route, seat) + loose >= position.board.ships[route]


cdef inline float claim_gain(const Position* position, int seat, int route) noexcept nogil:
    """The part that no reward changes: prestige for control, and the marker."""
    cdef int end, controller, taken = position.players[seat].markers_taken
    cdef float gain = 0
    for end in range(2):
        controller = position.offices[position.board.ends[route][end]].controller
        if controller != NOTHING:
            gain += 1 if controller == seat else <float>-1 / (position.seats - 1)
    if position.markers[route] != NOTHING:
        gain += MARKER_WORTH[position.markers[route]]
        gain += (marker_points(taken + 2) - marker_points(taken)) / <float>2
    return gain


cdef inline float develop_gain(
    const Position* position, int seat, int ability, float left
) noexcept nogil:
    cdef const Player* player = &position.players[seat]
    cdef int place = player.developed[ability]
    cdef float gain = left * (TRACK_WORTH[ability][place + 1] - TRACK_WORTH[ability][place])
    if ability == KEYS:
        gain += count_bits(player.cities) * (
            ability_value(KEYS, place + 1) - ability_value(KEYS, place)
        ) / <float>2
    if place + 1 == top_of(ability) and (ability != KEYS or position.house & KEYS_SCORE):
        gain += 4
    return gain


cdef inline float office_gain(
    const Position* position, int seat, int city, float left, bint extra
) noexcept nogil:
    cdef const Player* player = &position.players[seat]
    cdef const Offices* offices = &position.offices[city]
    cdef int region
    cdef float gain = 0 if extra else next_free_space(position, city).coin
    if offices.controller != seat and (
        offices.controller == NOTHING
        or offices.owned[seat] + 1 - extra >= offices.owned[offices.controller]
    ):
        gain += 2 + CONTROL_WORTH * left
    if not player.cities or player.cities & (position.board.neighbours[city] | bit(city)):
        gain += value_of(player, KEYS) + OFFICE_WORTH * left
        if not player.linked and (city == position.board.west or city == position.board.east):
            gain += east_west_points(position) / <float>8
    for region in range(position.board.region_count):
        if position.board.regions[region].cities & bit(city):
            gain += REGION_OFFICE_WORTH
    if not extra and permit_cities(position.board) & bit(city):
        gain += PERMIT_WORTH * left * (permit_holder(position, city) != seat)
    return gain


# What the prior knows of the mover's routes.
cdef struct Plan:
    float left
    float appeal[MAX_ROUTES]    # of putting one more piece there
    float hold[MAX_ROUTES]      # of leaving the pieces that are there
    int target                  # the open route with most appeal, or NOTHING
    int loose_pieces            # on routes that hold less than the target appeals


cdef void make_plan(const Position* position, Plan* plan) noexcept nogil:
    cdef int seat = position.mover, route, own, rivals, actions
    cdef float gain
    plan.left = 1 - progress(position)
    plan.target = NOTHING
    for route in range(position.board.route_count):
        own, rivals = count_seat(position, route, seat), count_rivals(position, route, seat)
        actions = position.free_posts[route] + 2 * rivals + 1
        gain = route_gain(position, seat, route, plan.left) + <float>0.7 * own + <float>0.5
        plan.appeal[route] = min(gain / actions, 3) + <float>0.5 * own * (not rivals)
        plan.hold[route] = plan.appeal[route] if own else 0
        if position.free_posts[route] and not rivals and (
            plan.target == NOTHING or plan.appeal[route] > plan.appeal[plan.target]
        ):
            plan.target = route
    plan.loose_pieces = 0
    if plan.target != NOTHING:
        for route in range(position.board.route_count):
            if plan.hold[route] < plan.appeal[plan.target]:
                plan.loose_pieces += count_seat(position, route, seat)


cdef float step_logit(const Position* position, const Plan* plan, Step step) noexcept nogil:
    cdef int kind = step_kind(step), where = step_where(step), what = step_what(step)
    cdef const Player* player = &position.players[position.mover]
    if kind == PLACE or kind == DROP or kind == ADD:
        return 1.5 * plan.appeal[where] + shape_fit(position, where, what)
    if kind == INCOME:
        return (
            0.55 * (where + step_how(step)) + 0.3 * step_how(step)
            + 2 - 0.9 * min(supply_size(player), 5)
        )
    if is_displacement(step):
        return 1.5 * plan.appeal[where] - 0.6 - shape_of(what) - 0.3 * (step_how(step) & 1)
    if kind == LIFT:
        return lift_logit(position, plan, where)
    if kind == CLAIM:
        return 3 + 0.8 * claim_worth(position, plan, step)
    if kind == SETTLE:
        return 2 + 0.8 * office_gain(position, position.mover, where, plan.left, True) - what
    if kind == USE:
        return use_logit(position, plan, step)
    if kind == REMOVE or kind == LIFT3:
        if owner_of(what) == position.mover:
            return lift_logit(position, plan, where) if kind == LIFT3 else -2
        return plan.hold[where] + 0.5 * count_seat(position, where, owner_of(what))
    if kind == DROP3:
        if owner_of(what) == position.mover:
            return 1.5 * plan.appeal[where]
        return -plan.hold[where] - count_seat(position, where, owner_of(what))
    if kind == MARKER:
        return plan.appeal[where]
    if kind == WALK or kind == JUMP or kind == PAWN:
        return pawn_logit(position, plan, step)
    return -3 if kind == END and position.actions_left else 0


cdef inline float shape_fit(const Position* position, int route, int shape) noexcept nogil:
    """Merchants are few, so keep them for a route that needs one."""
    cdef const Space* space
    cdef int end
    if shape == TRADER:
        return 0
    if free_ships(position, route):
        return 0.4
    if count_piece(position, route, make_piece(position.mover, MERCHANT)):
        return -1
    for end in range(2):
        space = next_free_space(position, position.board.ends[route][end])
        if space != NULL and space.shape == MERCHANT:
            return 0.4
    return 0.4 if route == position.board.table_route else -0.4


cdef float lift_logit(const Position* position, const Plan* plan, int route) noexcept nogil:
    if plan.target == NOTHING or plan.hold[route] >= plan.appeal[plan.target]:
        return -2
    cdef float pull = 1.5 * plan.appeal[plan.target] - 0.3 * plan.hold[route]
    cdef int needed = position.free_posts[plan.target]
    if position.phase == ACTING:
        return pull - 1.6 + 1.2 * min(needed, plan.loose_pieces, 2)
    return pull + (1.5 if position.hand_size < needed else -2)


cdef float claim_worth(const Position* position, const Plan* plan, Step step) noexcept nogil:
    cdef int seat = position.mover, route = step_where(step), how = step_how(step)
    cdef int reward = step_what(step), city = position.board.ends[route][how & 1]
    cdef float worth = claim_gain(position, seat, route)
    if reward == OFFICE_REWARD:
        worth += office_gain(position, seat, city, plan.left, False) + 0.5
    elif reward == EXTRA_REWARD:
        worth += office_gain(position, seat, city, plan.left, True) - 1 - (how >> 1)
    elif reward == DEVELOP_REWARD:
        worth += develop_gain(position, seat, how, plan.left)
    elif reward == TABLE_REWARD:
        worth += position.board.table_points[how] - 4 * plan.left
    return 8 * worth / (abs(worth) + 4)


cdef float use_logit(const Position* position, const Plan* plan, Step step) noexcept nogil:
    cdef int marker = step_what(step), how = step_how(step)
    cdef const Offices* offices = &position.offices[step_where(step)]
    if marker == DEVELOP:
        return 3 + 0.4 * develop_gain(position, position.mover, how, plan.left)
    if marker == SWAP:
        if owner_of(office_at(offices, how)) == position.mover != offices.controller:
            return 4 if how + 2 == offices.count else 0
        return -3
    if marker == ACTIONS3 or marker == ACTIONS4:
        return -1 if position.actions_left else 2
    return 0.5


cdef float pawn_logit(const Position* position, const Plan* plan, Step step) noexcept nogil:
    cdef float there = best_appeal(plan, position.board.borders[step_where(step)])
    if step_kind(step) == PAWN:
        return -there
    cdef float here = best_appeal(plan, position.board.borders[position.pawn])
    if step_kind(step) == JUMP:
        return 1.5 * there - 2.5 if there > here else -4
    if position.may_walk_first:
        return 1.5 * there + 3 if there > here else -1
    return -4 if position.actions_left else -0.5


cdef inline float best_appeal(const Plan* plan, RouteSet routes) noexcept nogil:
    cdef float best = 0
    while routes:
        best = max(best, plan.appeal[take_lowest(&routes)])
    return best
