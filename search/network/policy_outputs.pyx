"""Which outputs of the network make up each step's logit. families.py gives them their numbers."""

from libc.string cimport memcpy, memset

from hansa.engine.core.structs cimport *
from hansa.search.network.differences cimport (
    changed_cities, changed_markers, changed_pieces, remember
)
from hansa.search.network.prospects cimport *

from hansa.search.network import families

cdef object TABLE = families.playing_layout().outputs

OUTPUT_COUNT = TABLE.size
if OUTPUT_COUNT > MAX_OUTPUTS:
    raise OverflowError("there are too many outputs")


cdef int output_count() noexcept:
    return OUTPUT_COUNT


cdef int output(str name) except -1:
    return TABLE.by_name[name][1].start


cdef int INCOME_SIZE = output("turn: income size")
cdef int INCOME_MERCHANTS = output("turn: income merchants")
cdef int END_ACTIONS = output("turn: end")
cdef int USE_MARKER = output("turn: use")
cdef int USE_ABILITY = output("use: ability")
cdef int SWAP_EFFECT = output("use: swap")
cdef int USE_ACTIONS = output("use: actions")   # by the actions left
cdef int DONE_PHASE = output("done: phase")

cdef int CLAIM_CITY = output("reward: city")
cdef int CLAIM_OFFICE = output("reward: office")
cdef int CLAIM_EXTRA = output("reward: extra")
cdef int CLAIM_ABILITY = output("reward: ability")
cdef int CLAIM_TABLE = output("reward: table")
cdef int CLAIM_REWARD = output("reward: kind")
cdef int SETTLE_SHAPE = output("settle: shape")

# Each way to move the pawn has a group. These count from its start, where the provinces are.
cdef int[4] PAWN_GROUPS = [output(f"{way}: province") for way in families.PAWN_WAYS]
cdef int PAWN_OWN = output("jump: own") - output("jump: province")
cdef int PAWN_RIVAL = output("jump: rival") - output("jump: province")
cdef int PAWN_MARKER = output("jump: markers") - output("jump: province")

# Likewise for each way to use a route. The routes come first.
cdef int ROUTE_FILL = output("place: fill") - output("place: route")
cdef int ROUTE_OFFICE = output("place: office") - output("place: route")
cdef int ROUTE_CONTROL = output("place: control") - output("place: route")
cdef int ROUTE_RIVAL = output("place: rival") - output("place: route")
cdef int PIECE_SHAPE = output("place: shape") - output("place: route")
cdef int PIECE_DETAIL = output("place: detail") - output("place: route")
cdef int PIECE_OWNER = output("place: owner") - output("place: route")
cdef int ON_SHIP = output("place: ship") - output("place: route")

cdef int[STEP_KINDS] ROUTE_GROUPS   # 0 for a kind with no route
for kind, way in {
    PLACE: "place", LIFT: "lift", DISPLACE: "displace", CLAIM: "claim", DROP: "drop",
    ADD: "answer", REMOVE: "take any", LIFT3: "take any", DROP3: "drop any", MARKER: "marker",
    DISPLACE_SHIP: "displace",
}.items():
    ROUTE_GROUPS[kind] = output(f"{way}: route")

# By a route's posts, the mover's pieces on it, and its free posts.
cdef uint8_t[5][5][5] FILLS
for number, (posts, own, free) in enumerate([
    (posts, own, free)
    for posts in range(2, 5) for own in range(posts + 1) for free in range(posts - own + 1)
]):
    FILLS[posts][own][free] = number


cdef void update_offers(RouteOffers* offers, const Position* position) noexcept nogil:
    cdef const Position* old = &offers.position
    cdef const Board* board = position.board
    cdef int seat = position.mover, city, office, shape
    cdef uint64_t changed = changed_cities(old, position), cities = changed
    if old.board == NULL:
        offers.known = 0
        cities = bit(board.city_count) - 1
    elif has_other_prospects(&old.players[seat], &position.players[seat]):
        cities = bit(board.city_count) - 1
    while cities:
        city = take_lowest(&cities)
        office = office_class(position, seat, city)
        if office != offers.offices[city] or changed & bit(city):
            offers.known &= ~board.routes_into[city]
        offers.offices[city] = office
    offers.known &= ~(changed_pieces(old, position) | changed_markers(old, position))
    for shape in range(2):
        offers.known &= ~(old.dropped_on[shape] ^ position.dropped_on[shape])
    remember(&offers.position, position)


cdef void list_traits(
    RouteOffers* offers, const Position* position, const Step* steps, int count, uint16_t* traits
) noexcept nogil:
    cdef const Step* end = steps + count
    cdef const Step* run_end
    cdef uint16_t* own
    cdef int kind, first, index
    update_offers(offers, position)
    memset(traits, 0, count * TRAITS * sizeof(uint16_t))
    while steps < end:
        kind = step_kind(steps[0])
        first = ROUTE_GROUPS[ADD if kind == DROP and position.phase == DISPLACED else kind]
        if not first:
            list_other_traits(position, steps[0], traits)
            steps += 1
            traits += TRAITS
            continue
        run_end = steps + 1
        while run_end < end and step_kind(run_end[0]) == kind:
            run_end += 1
        count = run_end - steps
        list_route_traits(offers, position, steps, count, first, traits)
        if kind == PLACE or kind == DROP:
            list_landing_traits(offers, position, steps, count, first, traits + ROUTE_TRAITS)
        elif kind != MARKER:
            for index in range(count):
                own = traits + TRAITS * index + ROUTE_TRAITS
                if kind == CLAIM:
                    list_reward_traits(position, steps[index], offers, own)
                else:
                    list_piece_traits(position, steps[index], offers, first, own)
        steps += count
        traits += count * TRAITS


cdef inline void list_route_traits(
    RouteOffers* offers, const Position* position, const Step* steps, int count, int first,
    uint16_t* traits,
) noexcept nogil:
    cdef uint64_t four, firsts = first * 0x0001000100010001ULL
    cdef RouteSet routes = 0
    cdef int index, route
    for index in range(count):
        routes |= bit(step_where(steps[index]))
    routes &= ~offers.known
    while routes:
        describe_offers(position, take_lowest(&routes), offers)
    for index in range(count):
        route = step_where(steps[index])
        four = offers.routes[route] + firsts
        memcpy(traits, &four, sizeof(four))
        traits[4] = first + offers.rivals[route]
        traits += TRAITS


cdef inline void list_landing_traits(
    const RouteOffers* offers, const Position* position, const Step* steps, int count, int first,
    uint16_t* traits,
) noexcept nogil:
    """For places or drops: how the pieces to come would fit, and whether a claim could follow."""
    cdef bint placing = step_kind(steps[0]) == PLACE
    cdef int to_come = position.actions_left if placing else position.hand_size
    cdef int supply = supply_size(&position.players[position.mover]), index, route, free
    cdef RouteSet reach = 0 if placing else routes_in_reach(position)
    cdef uint16_t[5] details    # by free posts
    for free in range(5):
        details[free] = first + PIECE_DETAIL + min(max(free - to_come + 2, 0), 4)
        details[free] += 5 * (placing and supply >= free)
    for index in range(count):
        route = step_where(steps[index])
        traits[0] = first + offers.shapes[route] + step_what(steps[index])
        traits[1] = details[position.free_posts[route]] + 5 * (reach >> route & 1)
        traits[2] = (first + ON_SHIP) * step_how(steps[index])
        traits += TRAITS


cdef inline void describe_offers(
    const Position* position, int route, RouteOffers* offers
) noexcept nogil:
    cdef const Board* board = position.board
    cdef int seat = position.mover, own = count_seat(position, route, seat)
    cdef int first = offers.offices[board.ends[route][0]]
    cdef int second = offers.offices[board.ends[route][1]]
    cdef bint marked = position.markers[route] != NOTHING
    cdef bint dropped = (position.dropped_on[0] | position.dropped_on[1]) >> route & 1
    cdef int wants_merchant = (
        needs_merchant(first) | needs_merchant(second) | (route == board.table_route)
        | (board.ship_routes >> route & 1)
    )
    cdef uint64_t fill = ROUTE_FILL + FILLS[board.posts[route]][own][position.free_posts[route]]
    cdef uint64_t office = ROUTE_OFFICE + max(first, second)
    cdef uint64_t control = ROUTE_CONTROL + 4 * control_class(position, seat, route)
    cdef int rival = ROUTE_RIVAL
    cdef int shape = PIECE_SHAPE + 4 * wants_merchant + 2 * has_merchant(position, route, seat)
    control += 2 * marked + dropped
    if own + position.free_posts[route] < board.posts[route]:
        rival += rival_class(position, route)
    offers.known |= bit(route)
    offers.routes[route] = route | fill << 16 | office << 32 | control << 48
    offers.rivals[route], offers.shapes[route] = rival, shape


cdef inline int needs_merchant(int office) noexcept nogil:
    return (office > 0) & (office - 1) & NEEDS_MERCHANT


cdef inline int rival_class(const Position* position, int route) noexcept nogil:
    """The rival with most pieces on the route, and whether it is alone there, or nearly done."""
    cdef int row, seat = position.mover, count, most = 0, best = 0
    for row in range(position.seats - 1):
        seat = seat + 1 if seat + 1 < position.seats else 0
        count = count_seat(position, route, seat)
        if count > most:
            most, best = count, row
    cdef int lacking = position.board.posts[route] - most
    return 1 + 3 * best + (0 if lacking > position.free_posts[route] else 1 if lacking > 1 else 2)


cdef inline void list_piece_traits(
    const Position* position, Step step, const RouteOffers* offers, int first, uint16_t* traits
) noexcept nogil:
    cdef int kind = step_kind(step), route = step_where(step), piece = step_what(step)
    cdef int shape = step_how(step) & 1 if is_displacement(step) else shape_of(piece)
    cdef int detail
    traits[0] = first + offers.shapes[route] + shape
    if is_displacement(step) or kind == REMOVE or kind == LIFT3 or kind == DROP3:
        detail = 2 * min(count_seat(position, route, owner_of(piece)), 3) + shape_of(piece)
        detail += 8 * (step_how(step) > 1)
        traits[2] = first + PIECE_OWNER + relative_seat(position, owner_of(piece))
    else:
        traits[2] = (first + ON_SHIP) * step_how(step)
        detail = 10 + shape
        if kind == LIFT:
            detail = 2 * position.hand_size + (position.hand_from[shape] >> route & 1)
    traits[1] = first + PIECE_DETAIL + detail


cdef void list_reward_traits(
    const Position* position, Step step, const RouteOffers* offers, uint16_t* traits
) noexcept nogil:
    cdef int reward = step_what(step), how = step_how(step)
    cdef int city = position.board.ends[step_where(step)][how & 1]
    traits[0] = CLAIM_REWARD + reward
    if reward == OFFICE_REWARD:
        traits[1], traits[2] = CLAIM_OFFICE + offers.offices[city], CLAIM_CITY + city
    elif reward == EXTRA_REWARD:
        traits[1] = CLAIM_EXTRA + (office_effect(position, position.mover, city, True) + how >> 1)
        traits[2] = CLAIM_CITY + city
    elif reward == DEVELOP_REWARD:
        traits[1] = CLAIM_ABILITY + how
    elif reward == TABLE_REWARD:
        traits[1] = CLAIM_TABLE + how


cdef void list_other_traits(const Position* position, Step step, uint16_t* traits) noexcept nogil:
    """For a step with no route."""
    cdef int kind = step_kind(step), where = step_where(step)
    cdef int what = step_what(step), how = step_how(step)
    if kind == INCOME:
        traits[0], traits[1] = INCOME_SIZE + min(where + how, 9), INCOME_MERCHANTS + min(how, 4)
    elif kind == END:
        traits[0] = END_ACTIONS + min(position.actions_left, 3)
    elif kind == DONE:
        traits[0] = DONE_PHASE + position.phase
        traits[1] = (CLAIM_REWARD + NO_REWARD) * (position.phase == SETTLING)
    elif kind == SETTLE:    # as a claim's office, where `done` is like a claim for nothing
        traits[0], traits[1] = SETTLE_SHAPE + what, CLAIM_REWARD + OFFICE_REWARD
        traits[2] = CLAIM_OFFICE + 1 + office_effect(position, position.mover, where, False)
        traits[2] += COMPLETES_CITY * (not is_complete(position, where))
        traits[3] = CLAIM_CITY + where
    elif kind == USE:
        traits[0] = USE_MARKER + what
        if what == DEVELOP:
            traits[1] = USE_ABILITY + how
        elif what == SWAP:
            traits[1] = SWAP_EFFECT + swap_class(position, where, how)
        else:
            traits[1] = USE_ACTIONS + min(position.actions_left, 3) + 4 * (what >= ACTIONS3)
    else:
        list_pawn_traits(position, kind, where, traits)


cdef int swap_class(const Position* position, int city, int space) noexcept nogil:
    """Whether the mover's office moves right, left or not at all, and whether control may pass."""
    cdef const Offices* offices = &position.offices[city]
    cdef int left = owner_of(office_at(offices, space))
    cdef int right = owner_of(office_at(offices, space + 1))
    cdef bint decides = right == offices.controller and offices.owned[left] == offices.owned[right]
    return 4 * decides + (left == position.mover) + 2 * (right == position.mover)


cdef void list_pawn_traits(
    const Position* position, int kind, int province, uint16_t* traits
) noexcept nogil:
    cdef RouteSet routes = position.board.borders[province]
    cdef int way = 3 if kind == PAWN else 2 if kind == JUMP else not position.may_walk_first
    cdef int first = PAWN_GROUPS[way]
    traits[0] = first + province
    traits[1] = first + PAWN_OWN + readiness(position, position.mover, routes)
    traits[2] = first + PAWN_RIVAL + readiness(position, 1 - position.mover, routes)
    traits[3] = first + PAWN_MARKER + min(count_bits(routes & position.marked_routes), 2)


cdef int readiness(const Position* position, int seat, RouteSet routes) noexcept nogil:
    """How near the seat is to a claim on any of the routes: 0 with no piece, 5 when it can."""
    cdef int route, lacking, best = 0
    routes &= position.players[seat].routes
    while routes:
        route = take_lowest(&routes)
        lacking = position.free_posts[route] + 2 * count_rivals(position, route, seat)
        best = max(best, 5 - lacking, 1)
    return best
