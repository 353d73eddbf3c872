"""The network's inputs. Leaves of a search differ little, so only what changed is described again.

families.py lists them, and gives them their numbers.
"""

from libc.stdint cimport uint64_t
from libc.string cimport memcmp

from hansa.engine.core.structs cimport *
from hansa.engine.core.scoring cimport (
    Score, count_linked, count_offices, region_points, score_seat
)
from hansa.search.network.differences cimport (
    assert_at_build, changed_cities, changed_markers, changed_pieces, remember
)
from hansa.search.rules_of_thumb.distances cimport *
from hansa.search.evaluator cimport progress
from hansa.search.network.prospects cimport *

from hansa.search.network.families import playing_layout
from hansa.search.network.layouts import About


# A family is a table of inputs. Of each row, at most one is on.
cdef struct Family:
    int first
    int width


cdef enum:
    MOST_INPUTS = 1 << 14
    FILLS = 8           # posts that a seat lacks on a route (0 to 3), and whether a rival is there
    MAX_LEAD = 24
    TRACK_PLACES = 5
    LATE_STAGE = 16     # of 20
    MANY = 6            # actions, or pieces in the supply

# Where each function's part of a seat's slots starts. Those of `describe_pieces` come first.
cdef enum:
    SCORE_SLOTS = 5
    REACH_SLOTS = 11
    LEAD_SLOTS = 14
    MEANS_SLOTS = 16
    BOARD_SLOTS = 19
    REGION_SLOTS = 35

cdef object LAYOUT = playing_layout()
cdef Meaning[MOST_INPUTS] MEANINGS
MEANINGS[0].owner = EVERYONE

INPUT_COUNT, FACT_COUNT = LAYOUT.inputs.size, LAYOUT.facts.size
if INPUT_COUNT > MOST_INPUTS:
    raise OverflowError("there are too many inputs")


cdef Family family(str name, int rows=1):
    """The code here counts on that many rows, for each seat where it is about each."""
    listed, facts = LAYOUT.facts.by_name[name]
    inputs = LAYOUT.inputs.by_name[name][1]
    cdef int index, first = inputs.start, first_fact = facts.start, size = len(facts)
    cdef int width = LAYOUT.facts.lengths(listed).pop()
    cdef int owner = EVERYONE if listed.about == About.TABLE else 0
    if size != rows * width:
        raise ValueError(f"the family {name} has {size // width} rows, not {rows}")
    for index in range(len(inputs)):
        MEANINGS[first + index].fact = first_fact + index % size
        MEANINGS[first + index].owner = owner + index // size
    return Family(first, width)


cdef Family ROUTE_PIECES = family("route pieces", MAX_ROUTES)
cdef Family ROUTE_MERCHANT = family("route merchant")
cdef Family ROUTE_REWARD = family("route reward", FILLS)
cdef Family ROUTE_CONTROL = family("route control", FILLS)
cdef Family ROUTE_MARKER = family("route marker")
cdef Family MARKER_KIND = family("marker kind")
cdef Family CITY_OFFICES = family("city offices", MAX_CITIES)
cdef Family CITY_CONTROL = family("city control")
cdef Family CITY_FILL = family("city fill", MAX_CITIES)
cdef Family SUPPLY_TRADERS = family("supply traders")
cdef Family STOCK_TRADERS = family("stock traders")
cdef Family SUPPLY_MERCHANTS = family("supply merchants")
cdef Family STOCK_MERCHANTS = family("stock merchants")
cdef Family ON_ROUTES = family("on routes")
cdef Family TRACK = family("track", ABILITIES)
cdef Family UNUSED = family("unused markers", MARKER_KINDS)
cdef Family TAKEN = family("markers taken")
cdef Family PLATE = family("plate")
cdef Family PRESTIGE = family("prestige")
cdef Family TOTAL = family("total")
cdef Family LEAD = family("lead")
cdef Family LATE_LEAD = family("late lead")
cdef Family NETWORK = family("network")
cdef Family OFFICE_CITIES = family("office cities")
cdef Family CONTROLLED = family("controlled")
cdef Family LINK = family("link")
cdef Family TABLE = family("table", COLOURS)
cdef Family RULES = family("rules")
cdef Family HOUSE = family("house")
cdef Family PHASE = family("phase")
cdef Family TURN = family("turn")
cdef Family ACTIONS_LEFT = family("actions left", 3)
cdef Family PIECES_LEFT = family("pieces left", PHASES)
cdef Family HAND = family("hand", 3)
cdef Family DISPLACED_FROM = family("displaced from")
cdef Family DRAWN = family("drawn")
cdef Family PAWN_AT = family("pawn at", 2)
cdef Family WALK_LEFT = family("walk left")
cdef Family PILE = family("pile")
cdef Family COMPLETE = family("complete")
cdef Family PROGRESS = family("progress")
cdef Family ROUND = family("round")
cdef Family LAST_TURN = family("last turn")
cdef Family ROUTE_CONTEST = family("route contest", MAX_ROUTES)
cdef Family ROUTE_ABILITY = family("route ability", FILLS)
cdef Family ROUTE_BONUS = family("route bonus", FILLS)
cdef Family ROUTE_BEYOND_WALK = family("route beyond walk")
cdef Family STRAY_OFFICES = family("stray offices")
cdef Family JOINABLE = family("joinable")
cdef Family KEYED_NETWORK = family("keyed network", 4)
cdef Family LINK_PRIZE = family("link prize", 3)
cdef Family TABLE_POINTS = family("table points")
cdef Family TURNS_AWAY = family("turns away", MAX_SEATS - 1)
cdef Family MEANS = family("means", MANY + 1)
cdef Family ENDING = family("ending", 4)
cdef Family MAP = family("map")
cdef Family ROUTE_PERMANENT = family("route permanent", FILLS)
cdef Family ROUTE_OBSTACLES = family("route obstacles", FILLS)
cdef Family REGION_POINTS = family("region points", MAX_REGIONS)
cdef Family PERMITS = family("permits", MAX_REGIONS)
cdef Family PERMITS_LEFT = family("permits left", MAX_REGIONS)


cdef const Meaning* meanings() noexcept nogil:
    return MEANINGS


cdef inline int pick(Family family, int row, int column) noexcept nogil:
    """The last column stands for all beyond it."""
    return family.first + row * family.width + min(column, family.width - 1)


cdef inline int tally(Family family, int row, int count) noexcept nogil:
    """No input stands for a count of 0."""
    return pick(family, row, count - 1) if count else 0


cdef inline void put(Changes* changes, uint16_t* slot, int fresh) noexcept nogil:
    # No branches: whether a slot changes is hard to predict.
    cdef int old = slot[0]
    changes.of[changes.count].old, changes.of[changes.count].fresh = old, fresh
    changes.count += old != fresh
    slot[0] = fresh


cdef inline void keep(Changes* changes, uint16_t* slot, int fresh) noexcept nogil:
    """`put`, for a slot that seldom changes."""
    if slot[0] != fresh:
        put(changes, slot, fresh)


cdef void describe(View* view, const Position* position, Changes* changes) noexcept nogil:
    cdef const Position* old = &view.position
    cdef bint fresh = old.board == NULL
    cdef RouteSet markers = changed_markers(old, position)
    cdef RouteSet routes = changed_pieces(old, position) | markers, own_routes
    cdef CitySet cities = changed_cities(old, position), open_before = view.open_cities
    cdef uint64_t left = cities
    cdef bint table_changed = memcmp(old.table, position.table, COLOURS) != 0
    cdef bint standing = cities or table_changed or old.pile != position.pile, advanced
    cdef int linked = count_linked(position)
    cdef bint race_changed = linked != count_linked(old)
    cdef RouteSet far = beyond_walk(position)
    cdef CitySet contested = position.board.regions[0].cities | position.board.regions[1].cities
    cdef const Player* before
    cdef const Player* player
    cdef int seat, city, region
    assert_at_build(MAX_REGIONS == 2)
    changes.count = 0
    if old.pawn != position.pawn and not fresh:
        routes |= routes_in_reach(old) ^ routes_in_reach(position)
        routes |= beyond_walk(old) ^ far
    if table_changed:
        routes |= bit(position.board.table_route)
    routes |= position.board.ship_routes    # counts of pieces do not show who has gone aboard
    for region in range(position.board.region_count):
        if cities & position.board.regions[region].permits:
            routes |= position.board.country_routes[region]
    if fresh:
        markers = position.marked_routes
    while markers:
        describe_marker(view, position, take_lowest(&markers), changes)
    while left:
        city = take_lowest(&left)
        routes |= position.board.routes_into[city]
        describe_city(view, position, city, changes)
    for seat in range(position.seats):
        before = &old.players[seat]
        player = &position.players[seat]
        advanced = fresh or has_advanced(before, player)
        own_routes = routes
        if advanced:
            standing = True
            describe_board(view, position, seat, changes)
            if (
                before.cities != player.cities
                or memcmp(before.developed, player.developed, ABILITIES) != 0
            ):
                own_routes |= player.routes
        if advanced or table_changed or cities & (player.cities | contested):
            describe_score(view, position, seat, changes)
        if (
            fresh or race_changed or open_before != view.open_cities
            or before.linked != player.linked or cities & (before.cities | player.cities)
        ):
            describe_reach(view, position, seat, linked, changes)
        describe_pieces(view, position, seat, own_routes, far, changes)
    if standing:
        describe_standing(view, position, changes)
    standing |= old.turn != position.turn or view.stage > LATE_STAGE
    for seat in range(position.seats):
        if standing or seat == position.turn or (
            supply_size(&old.players[seat]) != supply_size(&position.players[seat])
        ):
            describe_means(view, position, seat, changes)
    describe_turn(view, position, changes)
    remember(&view.position, position)


cdef inline bint has_advanced(const Player* old, const Player* now) noexcept nogil:
    """Whether anything differs but the seat's pieces on routes, in its supply and in its stock."""
    assert_at_build(sizeof(Player) == 32)   # a new field needs its place here
    return (
        old.cities != now.cities
        or old.prestige != now.prestige or old.plate != now.plate
        or old.markers_taken != now.markers_taken or old.linked != now.linked
        or memcmp(old.developed, now.developed, ABILITIES) != 0
        or memcmp(old.unused, now.unused, MARKER_KINDS) != 0
    )


cdef inline bint has_other_pieces(const Player* old, const Player* now) noexcept nogil:
    return memcmp(old.supply, now.supply, 2) != 0 or memcmp(old.stock, now.stock, 2) != 0


cdef inline RouteSet beyond_walk(const Position* position) noexcept nogil:
    """The routes that the pawn cannot reach without a jump."""
    if position.pawn == NOTHING:
        return 0
    cdef uint64_t provinces = position.board.walks[position.pawn]
    cdef RouteSet routes = routes_in_reach(position)
    while provinces:
        routes |= position.board.borders[take_lowest(&provinces)]
    return position.board.all_routes & ~routes


cdef void describe_pieces(
    View* view, const Position* position, int seat, RouteSet routes, RouteSet far, Changes* changes
) noexcept nogil:
    """One seat's supply and stock, and its pieces on these routes."""
    cdef const Player* player = &position.players[seat]
    cdef const Player* old = &view.position.players[seat]
    cdef int row = relative_seat(position, seat), route, slot, count = 0
    cdef uint16_t* slots
    cdef RouteSet left = routes & old.routes & ~player.routes
    routes &= player.routes
    if not routes | left and not has_other_pieces(old, player):
        return
    while left:
        slots = view.slots.pieces[seat][take_lowest(&left)]
        for slot in range(ROUTE_SEAT_SLOTS):
            put(changes, slots + slot, 0)
    while routes:
        route = take_lowest(&routes)
        describe_route(view, position, seat, route, far, changes)
    for route in range(<int>MAX_ROUTES):
        count += count_seat(position, route, seat)
    slots = view.slots.seats[seat]
    put(changes, slots, tally(SUPPLY_TRADERS, row, player.supply[TRADER]))
    put(changes, slots + 1, tally(STOCK_TRADERS, row, player.stock[TRADER]))
    keep(changes, slots + 2, tally(SUPPLY_MERCHANTS, row, player.supply[MERCHANT]))
    keep(changes, slots + 3, tally(STOCK_MERCHANTS, row, player.stock[MERCHANT]))
    put(changes, slots + 4, tally(ON_ROUTES, row, count))


cdef inline void describe_route(
    View* view, const Position* position, int seat, int route, RouteSet far, Changes* changes
) noexcept nogil:
    cdef uint16_t* slots = view.slots.pieces[seat][route]
    cdef int row = relative_seat(position, seat)
    cdef int own = count_seat(position, route, seat)
    cdef int lacking = position.board.posts[route] - own
    cdef int rivals = lacking - position.free_posts[route]
    cdef int fill = row * FILLS + 2 * lacking + (rivals > 0)
    cdef int contest = ((own + rivals - 1) * (own + rivals - 2) // 2 + own) * (rivals > 0)
    cdef bint merchant = has_merchant(position, route, seat)
    cdef bint near_pawn = position.pawn != NOTHING and routes_in_reach(position) & bit(route) != 0
    cdef bint marked = position.markers[route] != NOTHING
    cdef int end, office, best = 0
    for end in range(2):
        office = office_class(position, seat, position.board.ends[route][end]) - 1
        if office >= 0 and (merchant or lacking or not office & NEEDS_MERCHANT):
            best = max(best, 1 + office // JOINS_NETWORK)
    put(changes, slots, tally(ROUTE_PIECES, row * MAX_ROUTES + route, own))
    keep(changes, slots + 1, pick(ROUTE_MERCHANT, row, route) if merchant else 0)
    put(changes, slots + 2, pick(ROUTE_REWARD, fill, 2 * best + marked))
    put(
        changes, slots + 3,
        pick(ROUTE_CONTROL, fill, 2 * control_class(position, seat, route) + near_pawn),
    )
    put(changes, slots + 4, tally(ROUTE_CONTEST, row * MAX_ROUTES + route, contest))
    put(changes, slots + 5, tally(ROUTE_ABILITY, fill, ability_class(position, seat, route)))
    cdef int bonus = pick(ROUTE_BONUS, fill, position.markers[route]) if marked else 0
    cdef int obstacle = pick(ROUTE_BEYOND_WALK, row, fill % FILLS) if far & bit(route) else 0
    if position.board.expanded:
        if position.board.permanent[route] != NOTHING:
            bonus = pick(ROUTE_PERMANENT, fill, position.board.permanent[route])
        obstacle = obstacle or tally(ROUTE_OBSTACLES, fill, obstacle_class(position, seat, route))
    keep(changes, slots + 6, bonus)
    keep(changes, slots + 7, obstacle)


cdef inline int obstacle_class(const Position* position, int seat, int route) noexcept nogil:
    """The ships that the seat has yet to board, and whether it lacks a permit."""
    cdef int country = position.board.country[route]
    cdef bint closed = country != HOME and not count_permits(position, seat, country, 0)
    return min(position.board.ships[route] - count_aboard(position, route, seat), 2) + 3 * closed


cdef inline int ability_class(const Position* position, int seat, int route) noexcept nogil:
    """From 1: the place on a track, or the best space of the table, that the route offers."""
    cdef const Player* player = &position.players[seat]
    cdef uint64_t abilities
    cdef int end, ability, colour
    if route == position.board.table_route:
        for colour in range(COLOURS - 1, -1, -1):
            if can_take_table(position, seat, colour):
                colour += COLOURS * has_merchant(position, route, seat)
                return 1 + ABILITIES * TRACK_PLACES + colour
    for end in range(2):
        abilities = position.board.abilities[position.board.ends[route][end]]
        while abilities:
            ability = take_lowest(&abilities)
            if can_develop(player, ability):
                return 1 + ability * TRACK_PLACES + player.developed[ability]
    return 0


cdef void describe_marker(
    View* view, const Position* position, int route, Changes* changes
) noexcept nogil:
    cdef uint16_t* slots = view.slots.markers[route]
    cdef bint marked = position.markers[route] != NOTHING
    keep(changes, slots, pick(ROUTE_MARKER, 0, route) if marked else 0)
    keep(changes, slots + 1, pick(MARKER_KIND, 0, position.markers[route]) if marked else 0)


cdef void describe_city(
    View* view, const Position* position, int city, Changes* changes
) noexcept nogil:
    cdef const Offices* offices = &position.offices[city]
    cdef uint16_t* slots = view.slots.cities[city]
    cdef int seat, row, owned, control
    for seat in range(position.seats):
        row = relative_seat(position, seat)
        owned = offices.owned[seat]
        keep(changes, slots + seat, tally(CITY_OFFICES, row * MAX_CITIES + city, owned))
        control = pick(CITY_CONTROL, row, city) if offices.controller == seat else 0
        keep(changes, slots + MAX_SEATS + seat, control)
    view.open_cities &= ~bit(city)
    view.open_cities |= <CitySet>(next_free_space(position, city) != NULL) << city
    keep(changes, slots + 2 * MAX_SEATS, tally(CITY_FILL, city, offices.count))


cdef void describe_score(
    View* view, const Position* position, int seat, Changes* changes
) noexcept nogil:
    cdef uint16_t* slots = view.slots.seats[seat] + SCORE_SLOTS
    cdef int row = relative_seat(position, seat), keys = position.players[seat].developed[KEYS]
    cdef int region, count
    cdef Score score
    score_seat(position, seat, &score)
    view.totals[seat], view.networks[seat] = score.total, score.network_cities
    keep(changes, slots, tally(TOTAL, row, score.total >> 1))
    keep(changes, slots + 1, tally(NETWORK, row, score.network_offices))
    keep(changes, slots + 2, tally(CONTROLLED, row, score.cities >> 1))
    cdef CitySet apart = position.players[seat].cities & ~score.network_cities
    keep(changes, slots + 3, tally(STRAY_OFFICES, row, count_offices(position, seat, apart)))
    keep(changes, slots + 4, tally(TABLE_POINTS, row, score.table // 7))
    keep(
        changes, slots + 5,
        tally(KEYED_NETWORK, 4 * row + keys - 1, score.network_offices) if keys else 0,
    )
    slots = view.slots.seats[seat] + REGION_SLOTS
    for region in range(position.board.region_count):
        count = region_points(position, region, seat)
        keep(changes, slots + 2 * region, tally(REGION_POINTS, MAX_REGIONS * row + region, count))
        count = count_permits(position, seat, region, 0)
        keep(changes, slots + 2 * region + 1, tally(PERMITS, MAX_REGIONS * row + region, count))


cdef void describe_reach(
    View* view, const Position* position, int seat, int linked, Changes* changes
) noexcept nogil:
    """What new offices would join. `linked` seats have already joined East and West."""
    cdef uint16_t* slots = view.slots.seats[seat] + REACH_SLOTS
    cdef int row = relative_seat(position, seat)
    cdef int lacking = cities_to_link(position, seat, view.open_cities)
    keep(changes, slots, pick(LINK, row, lacking))
    cdef int joined = offices_to_join(position, seat, view.networks[seat], view.open_cities)
    keep(changes, slots + 1, tally(LINK_PRIZE, 3 * row + linked, lacking) if linked < 3 else 0)
    keep(changes, slots + 2, tally(JOINABLE, row, joined))


cdef void describe_standing(View* view, const Position* position, Changes* changes) noexcept nogil:
    """The leads, and how near the end is."""
    cdef uint16_t* slots
    cdef int seat, other, row, index, rival, stage = <int>(20 * progress(position))
    # As a share of the cities that end the game on this board, rounded up.
    cdef int ending = position.board.ending_cities
    cdef int complete = (position.complete_cities * COMPLETE.width + ending - 1) // ending
    for seat in range(position.seats):
        rival = 0
        for other in range(position.seats):
            rival = max(rival, view.totals[other] * (other != seat))
        view.leads[seat] = view.totals[seat] - rival
        index = max(view.leads[seat] + MAX_LEAD, 0)
        row, slots = relative_seat(position, seat), view.slots.seats[seat] + LEAD_SLOTS
        keep(changes, slots, pick(LEAD, row, index))
        keep(changes, slots + 1, pick(LATE_LEAD, row, index) if stage >= LATE_STAGE else 0)
    view.stage, slots = stage, view.slots.game
    for index in range(COLOURS):
        seat = position.table[index]
        row = 0 if seat == NOTHING else pick(TABLE, index, relative_seat(position, seat))
        keep(changes, slots + index, row)
    keep(changes, slots + 4, pick(PILE, 0, position.pile))
    keep(changes, slots + 5, tally(COMPLETE, 0, complete))
    keep(changes, slots + 6, pick(PROGRESS, 0, stage))
    keep(changes, slots + 7, pick(RULES, 0, 2 * (position.seats - 2) + position.edition))
    for index in range(3):
        keep(changes, slots + 8 + index, pick(HOUSE, 0, index) * (position.house >> index & 1))
    keep(changes, slots + 11, pick(MAP, 0, position.board.west))


cdef inline void describe_board(
    View* view, const Position* position, int seat, Changes* changes
) noexcept nogil:
    cdef const Player* player = &position.players[seat]
    cdef uint16_t* slots = view.slots.seats[seat] + BOARD_SLOTS
    cdef int index, unused, row = relative_seat(position, seat)
    for index in range(ABILITIES):
        keep(changes, slots + index, tally(TRACK, row * ABILITIES + index, player.developed[index]))
    slots += ABILITIES
    for index in range(MARKER_KINDS):
        unused = player.unused[index]
        keep(changes, slots + index, tally(UNUSED, row * MARKER_KINDS + index, unused))
    slots += MARKER_KINDS
    keep(changes, slots, tally(TAKEN, row, player.markers_taken))
    keep(changes, slots + 1, tally(PLATE, row, player.plate))
    keep(changes, slots + 2, tally(PRESTIGE, row, player.prestige))
    keep(changes, slots + 3, tally(OFFICE_CITIES, row, count_bits(player.cities)))


cdef inline void describe_means(
    View* view, const Position* position, int seat, Changes* changes
) noexcept nogil:
    """When the seat acts, with what, and whether it could end the game then."""
    cdef const Player* player = &position.players[seat]
    cdef uint16_t* slots = view.slots.seats[seat] + MEANS_SLOTS
    cdef int row = relative_seat(position, seat), ending = 0, needed, lead
    cdef int away = seat - position.turn + (position.seats if seat < position.turn else 0)
    cdef int actions = value_of(player, ACTIONS) if away else position.actions_left
    needed = actions_to_end(position, seat) if view.stage > LATE_STAGE else NO_ENDING
    if needed != NO_ENDING:
        lead = view.leads[seat]
        ending = pick(
            ENDING, 4 * row + (lead > -4) + (lead > 0) + (lead > 4), max(needed - actions + 2, 0)
        )
    keep(changes, slots, pick(TURNS_AWAY, row * (MAX_SEATS - 1) + position.seats - 2, away))
    put(changes, slots + 1, pick(MEANS, row * (MANY + 1) + min(actions, MANY), supply_size(player)))
    keep(changes, slots + 2, ending)


cdef void describe_turn(View* view, const Position* position, Changes* changes) noexcept nogil:
    cdef uint16_t* slots = view.slots.game + 12
    cdef int traders = position.hand[make_piece(position.mover, TRADER)]
    cdef int merchants = position.hand[make_piece(position.mover, MERCHANT)]
    cdef int region, permits, displaced = 0, pawn = 0, walk = 0
    if position.displaced_from != NOTHING:
        displaced = pick(DISPLACED_FROM, 0, position.displaced_from)
    if position.pawn != NOTHING:
        pawn = pick(PAWN_AT, position.may_walk_first, position.pawn)
        walk = pick(WALK_LEFT, 0, position.may_walk_first + 2 * position.walked)
    put(changes, slots, pick(PHASE, 0, position.phase) if position.phase != ACTING else 0)
    put(changes, slots + 1, tally(TURN, 0, relative_seat(position, position.turn)))
    put(changes, slots + 2, pick(ACTIONS_LEFT, min(position.phase, 2), position.actions_left))
    put(changes, slots + 3, tally(PIECES_LEFT, position.phase, position.pieces_left))
    put(changes, slots + 4, tally(HAND, 0, traders))
    put(changes, slots + 5, tally(HAND, 1, merchants))
    keep(changes, slots + 6, tally(HAND, 2, position.hand_size - traders - merchants))
    keep(changes, slots + 7, displaced)
    keep(changes, slots + 8, pick(DRAWN, 0, position.drawn) if position.drawn != NOTHING else 0)
    keep(changes, slots + 9, pawn)
    keep(changes, slots + 10, walk)
    keep(changes, slots + 11, pick(ROUND, 0, position.round - 1))
    keep(changes, slots + 12, pick(LAST_TURN, 0, 0) if position.pile_ran_out else 0)
    for region in range(position.board.region_count):
        permits = count_permits(position, position.turn, region, position.expansion.permits_spent)
        keep(changes, slots + 13 + region, tally(PERMITS_LEFT, region, permits))
