"""The network's inputs. Leaves of a search differ little, so only what changed is described again.

Network files depend on these numbers. Add new families at the end, and change none.
"""

from libc.stdint cimport uint64_t
from libc.string cimport memcmp

from hansa.engine.layout cimport *
from hansa.engine.scoring cimport Score, score_seat
from hansa.search.differences cimport changed_cities, changed_markers, changed_pieces
from hansa.search.evaluator cimport progress
from hansa.search.prospects cimport *
from hansa.search.system cimport copy_bytes

from hansa.engine.boards import board_for


# A family is a table of inputs. Of each row, at most one is on.
cdef struct Family:
    int first
    int width


# Every family's (first input, rows, width, whether a row counts something).
FAMILIES = []
INPUT_COUNT = 1     # 0 stands for no input


cdef Family family(int rows, int width, bint counts=False):
    global INPUT_COUNT
    FAMILIES.append((INPUT_COUNT, rows, width, counts))
    INPUT_COUNT += rows * width
    return Family(INPUT_COUNT - rows * width, width)


cdef enum:
    FILLS = 8           # posts that a seat lacks on a route (0 to 3), and whether a rival is there
    NO_LINK = 7         # cities lacking between East and West, where there is no way
    MAX_LEAD = 24

cdef Family ROUTE_PIECES = family(MAX_SEATS * MAX_ROUTES, 4, True)
cdef Family ROUTE_MERCHANT = family(MAX_SEATS, MAX_ROUTES)
cdef Family ROUTE_REWARD = family(MAX_SEATS * FILLS, 10)
cdef Family ROUTE_CONTROL = family(MAX_SEATS * FILLS, 2 * CONTROL_CLASSES)
cdef Family ROUTE_MARKER = family(1, MAX_ROUTES)
cdef Family MARKER_KIND = family(1, MARKER_KINDS)
cdef Family CITY_OFFICES = family(MAX_SEATS * MAX_CITIES, 2)
cdef Family CITY_CONTROL = family(MAX_SEATS, MAX_CITIES)
cdef Family CITY_FILL = family(MAX_CITIES, MAX_SPACES)
cdef Family SUPPLY_TRADERS = family(MAX_SEATS, 14, True)
cdef Family STOCK_TRADERS = family(MAX_SEATS, 14, True)
cdef Family SUPPLY_MERCHANTS = family(MAX_SEATS, 4, True)
cdef Family STOCK_MERCHANTS = family(MAX_SEATS, 4, True)
cdef Family ON_ROUTES = family(MAX_SEATS, 16, True)
cdef Family TRACK = family(MAX_SEATS * ABILITIES, 5, True)
cdef Family UNUSED = family(MAX_SEATS * MARKER_KINDS, 2, True)
cdef Family TAKEN = family(MAX_SEATS, 10, True)
cdef Family PLATE = family(MAX_SEATS, 2)
cdef Family PRESTIGE = family(MAX_SEATS, 20, True)
cdef Family TOTAL = family(MAX_SEATS, 40, True)
cdef Family LEAD = family(MAX_SEATS, 2 * MAX_LEAD + 1, True)
cdef Family LATE_LEAD = family(MAX_SEATS, 2 * MAX_LEAD + 1, True)
cdef Family NETWORK = family(MAX_SEATS, 16, True)
cdef Family OFFICE_CITIES = family(MAX_SEATS, 14, True)
cdef Family CONTROLLED = family(MAX_SEATS, 12, True)
cdef Family LINK = family(MAX_SEATS, NO_LINK + 1)
cdef Family TABLE = family(MAX_SPACES, MAX_SEATS)
cdef Family RULES = family(1, 8)
cdef Family HOUSE = family(1, 3)
cdef Family PHASE = family(1, OVER)
cdef Family TURN = family(1, MAX_SEATS)
cdef Family ACTIONS_LEFT = family(3, 12, True)
cdef Family PIECES_LEFT = family(OVER, 4)
cdef Family HAND = family(3, MAX_HAND, True)
cdef Family DISPLACED_FROM = family(1, MAX_ROUTES)
cdef Family DRAWN = family(1, MARKER_KINDS)
cdef Family PAWN_AT = family(2, MAX_PROVINCES)
cdef Family WALK_LEFT = family(1, 3)
cdef Family PILE = family(1, MAX_MARKERS + 1, True)
cdef Family COMPLETE = family(1, ENDING_CITIES, True)
cdef Family PROGRESS = family(1, 21, True)
cdef Family ROUND = family(1, 30, True)
cdef Family LAST_TURN = family(1, 1)

cdef uint8_t[2][MAX_ROUTES] ROUTE_IDS
for side, players in enumerate((3, 4)):
    for each in board_for(players).routes.values():
        ROUTE_IDS[side][each.index] = board_for(4).routes[each.name].index


cdef const uint8_t* route_ids(const Position* position) noexcept nogil:
    return ROUTE_IDS[position.seats > 3]


cdef inline int pick(Family family, int row, int column) noexcept nogil:
    """The last column stands for all beyond it."""
    return family.first + row * family.width + min(column, family.width - 1)


cdef inline int tally(Family family, int row, int count) noexcept nogil:
    """No input stands for a count of 0."""
    return pick(family, row, count - 1) if count else 0


cdef inline void put(Changes* changes, uint16_t* slot, int fresh) noexcept nogil:
    # No branches: whether a slot changes is hard to predict.
    cdef int old = slot[0]
    changes.removed[changes.remove_count] = old
    changes.remove_count += (old != fresh) & (old != 0)
    changes.added[changes.add_count] = fresh
    changes.add_count += (old != fresh) & (fresh != 0)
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
    cdef bint table_changed = memcmp(old.table, position.table, MAX_SPACES)
    cdef bint standing = cities or table_changed or old.pile != position.pile, advanced
    cdef const Player* before
    cdef const Player* player
    cdef int seat, city
    changes.add_count = changes.remove_count = 0
    if old.pawn != position.pawn and not fresh:
        routes |= routes_in_reach(old) ^ routes_in_reach(position)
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
            if has_other_prospects(before, player):
                own_routes |= player.routes
        if advanced or table_changed or cities & player.cities:
            describe_score(view, position, seat, changes)
        if fresh or before.cities != player.cities or before.linked != player.linked or (
            open_before != view.open_cities
        ):
            put(
                changes, &view.slots.seats[seat][8],
                pick(LINK, relative_seat(position, seat), cities_to_link(view, position, player)),
            )
        describe_pieces(view, position, seat, own_routes, changes)
    if standing:
        describe_standing(view, position, changes)
    describe_turn(view, position, changes)
    copy_bytes(&view.position, position, sizeof(Position))


cdef inline bint has_advanced(const Player* old, const Player* now) noexcept nogil:
    cdef size_t size = <const char*>&now.linked + 1 - <const char*>now.developed
    return old.cities != now.cities or memcmp(old.developed, now.developed, size)


cdef void describe_pieces(
    View* view, const Position* position, int seat, RouteSet routes, Changes* changes
) noexcept nogil:
    """One seat's supply and stock, and its pieces on these routes."""
    cdef const Player* player = &position.players[seat]
    cdef const Player* old = &view.position.players[seat]
    cdef int row = relative_seat(position, seat), route, slot, count = 0
    cdef uint16_t* slots
    cdef RouteSet left = routes & old.routes & ~player.routes
    routes &= player.routes
    if not routes | left and not memcmp(old.supply, player.supply, 4):
        return
    while left:
        slots = view.slots.pieces[take_lowest(&left)][seat]
        for slot in range(ROUTE_SEAT_SLOTS):
            put(changes, slots + slot, 0)
    while routes:
        route = take_lowest(&routes)
        describe_route(view.slots.pieces[route][seat], position, seat, route, changes)
    for route in range(<int>MAX_ROUTES):
        count += count_seat(position, route, seat)
    slots = view.slots.seats[seat]
    put(changes, slots, tally(SUPPLY_TRADERS, row, player.supply[TRADER]))
    put(changes, slots + 1, tally(STOCK_TRADERS, row, player.stock[TRADER]))
    keep(changes, slots + 2, tally(SUPPLY_MERCHANTS, row, player.supply[MERCHANT]))
    keep(changes, slots + 3, tally(STOCK_MERCHANTS, row, player.stock[MERCHANT]))
    put(changes, slots + 4, tally(ON_ROUTES, row, count))


cdef inline void describe_route(
    uint16_t* slots, const Position* position, int seat, int route, Changes* changes
) noexcept nogil:
    cdef int row = relative_seat(position, seat), name = route_ids(position)[route]
    cdef int own = count_seat(position, route, seat)
    cdef int lacking = position.board.posts[route] - own
    cdef int fill = row * FILLS + 2 * lacking + (lacking > position.free_posts[route])
    cdef bint merchant = has_merchant(position, route, seat)
    cdef bint near_pawn = position.pawn != NOTHING and routes_in_reach(position) & bit(route) != 0
    cdef bint marked = position.markers[route] != NOTHING
    cdef int end, office, best = 0
    for end in range(2):
        office = office_class(position, seat, position.board.ends[route][end]) - 1
        if office >= 0 and (merchant or lacking or not office & NEEDS_MERCHANT):
            best = max(best, 1 + office // JOINS_NETWORK)
    put(changes, slots, tally(ROUTE_PIECES, row * MAX_ROUTES + name, own))
    keep(changes, slots + 1, pick(ROUTE_MERCHANT, row, name) if merchant else 0)
    put(changes, slots + 2, pick(ROUTE_REWARD, fill, 2 * best + marked))
    put(
        changes, slots + 3,
        pick(ROUTE_CONTROL, fill, 2 * control_class(position, seat, route) + near_pawn),
    )


cdef void describe_marker(
    View* view, const Position* position, int route, Changes* changes
) noexcept nogil:
    cdef uint16_t* slots = view.slots.markers[route]
    cdef bint marked = position.markers[route] != NOTHING
    keep(changes, slots, pick(ROUTE_MARKER, 0, route_ids(position)[route]) if marked else 0)
    keep(changes, slots + 1, pick(MARKER_KIND, 0, position.markers[route]) if marked else 0)


cdef void describe_city(
    View* view, const Position* position, int city, Changes* changes
) noexcept nogil:
    cdef const Offices* offices = &position.offices[city]
    cdef uint16_t* slots = view.slots.cities[city]
    cdef int seat, row, owned, control = 0
    for seat in range(position.seats):
        row = relative_seat(position, seat)
        owned = offices.owned[seat]
        keep(changes, slots + seat, tally(CITY_OFFICES, row * MAX_CITIES + city, owned))
        if offices.controller == seat:
            control = pick(CITY_CONTROL, row, city)
    view.open_cities &= ~bit(city)
    view.open_cities |= <CitySet>(next_free_space(position, city) != NULL) << city
    keep(changes, slots + MAX_SEATS, control)
    keep(changes, slots + MAX_SEATS + 1, tally(CITY_FILL, city, offices.count))


cdef void describe_score(
    View* view, const Position* position, int seat, Changes* changes
) noexcept nogil:
    cdef uint16_t* slots = view.slots.seats[seat]
    cdef int row = relative_seat(position, seat)
    cdef Score score
    score_seat(position, seat, &score)
    view.totals[seat] = score.total
    keep(changes, slots + 5, tally(TOTAL, row, score.total >> 1))
    keep(changes, slots + 6, tally(NETWORK, row, score.network_offices))
    keep(changes, slots + 7, tally(CONTROLLED, row, score.cities >> 1))


cdef void describe_standing(View* view, const Position* position, Changes* changes) noexcept nogil:
    """The leads, and how near the end is."""
    cdef uint16_t* slots
    cdef int seat, other, row, index, rival, stage = <int>(20 * progress(position))
    for seat in range(position.seats):
        rival = 0
        for other in range(position.seats):
            rival = max(rival, view.totals[other] * (other != seat))
        index = max(view.totals[seat] - rival + MAX_LEAD, 0)
        row, slots = relative_seat(position, seat), view.slots.seats[seat]
        keep(changes, slots + 9, pick(LEAD, row, index))
        keep(changes, slots + 10, pick(LATE_LEAD, row, index) if stage >= 16 else 0)
    slots = view.slots.game
    for index in range(MAX_SPACES):
        seat = position.table[index]
        row = 0 if seat == NOTHING else pick(TABLE, index, relative_seat(position, seat))
        keep(changes, slots + index, row)
    keep(changes, slots + 4, pick(PILE, 0, position.pile))
    keep(changes, slots + 5, tally(COMPLETE, 0, position.complete_cities))
    keep(changes, slots + 6, pick(PROGRESS, 0, stage))
    keep(changes, slots + 7, pick(RULES, 0, 2 * (position.seats - 2) + position.edition))
    for index in range(3):
        keep(changes, slots + 8 + index, pick(HOUSE, 0, index) * (position.house >> index & 1))


cdef inline void describe_board(
    View* view, const Position* position, int seat, Changes* changes
) noexcept nogil:
    cdef const Player* player = &position.players[seat]
    cdef uint16_t* slots = view.slots.seats[seat] + 12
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


cdef int cities_to_link(
    const View* view, const Position* position, const Player* player
) noexcept nogil:
    """The fewest new offices that would link East and West, through cities with a free space."""
    cdef const Board* board = position.board
    cdef CitySet reached = 0, around = bit(board.west), own = player.cities
    cdef uint64_t edge
    cdef int count
    if player.linked:
        return 0
    for count in range(NO_LINK):
        edge = around & view.open_cities & ~reached if count else 0
        while edge:
            reached |= bit(lowest_bit(edge))
            around |= board.neighbours[take_lowest(&edge)]
        edge = around & own & ~reached
        while edge:
            reached |= bit(lowest_bit(edge))
            around |= board.neighbours[take_lowest(&edge)]
            edge |= around & own & ~reached
        if reached & bit(board.east):
            return count
    return NO_LINK


cdef void describe_turn(View* view, const Position* position, Changes* changes) noexcept nogil:
    cdef uint16_t* slots = view.slots.game + 11
    cdef int traders = position.hand[make_piece(position.mover, TRADER)]
    cdef int merchants = position.hand[make_piece(position.mover, MERCHANT)]
    cdef int displaced = 0, pawn = 0, walk = 0
    if position.displaced_from != NOTHING:
        displaced = pick(DISPLACED_FROM, 0, route_ids(position)[position.displaced_from])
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
