# The structs that the rules, the search and the evaluators share, and small questions about them.
# Here seats count from 0, and cities, routes and provinces go by their index on the board.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

cdef extern from * nogil:
    int count_bits "__builtin_popcountll"(uint64_t bits)
    int lowest_bit "__builtin_ctzll"(uint64_t bits)

ctypedef uint64_t RouteSet
ctypedef uint32_t CitySet
ctypedef uint32_t Step

cdef enum:
    MAX_SEATS = 5
    MAX_ROUTES = 40
    MAX_CITIES = 32
    MAX_PROVINCES = 16
    MAX_PRINTED = 8         # spaces in one city
    COLOURS = 4             # of spaces. The prestige table has one of each
    MAX_REGIONS = 2
    COUNTRIES = MAX_REGIONS + 1
    HOME = MAX_REGIONS      # the country of a route in no region
    MAX_PIECES = 150        # of all seats
    MAX_MARKERS = 16        # in the whole game
    MAX_HAND = 5
    MAX_STEPS = 1024        # legal in one position
    PIECE_KINDS = 10        # a piece is 2 * seat + shape
    NOTHING = 255           # no seat, piece, marker, route or province
    ENDING_PRESTIGE = 20
    MARKER_PIECES = 3       # that remove3 and move3 pick up
    PERMANENT_PIECES = 2    # that move2, keep2 and send2 take
    LAST_ROUND = 65535      # the count of rounds stops here

cdef enum:
    CLASSIC, BIGBOX

cdef enum:
    KEYS_SCORE = 1
    FINISH_TURN = 2
    LONGEST_NETWORK = 4

cdef enum:
    TRADER, MERCHANT

cdef enum:
    KEYS, ACTIONS, PRIVILEGE, BOOK, BANK, ABILITIES

cdef enum:
    EXTRA, SWAP, REMOVE3, MOVE3, DEVELOP, ACTIONS3, ACTIONS4, MARKER_KINDS

cdef enum:
    GAIN_PRIVILEGE, MOVE2, SETTLE_GREEN, KEEP2, SEND2, PERMANENT_KINDS

cdef enum:
    NO_REWARD, OFFICE_REWARD, EXTRA_REWARD, DEVELOP_REWARD, TABLE_REWARD

cdef enum:
    ACTING, MOVING, DISPLACED, REMOVING, MOVING3, DRAWING, PLACING_MARKER, PLACING_PAWN, OVER
    MOVING2, SETTLING, ADDING, PHASES

cdef enum:
    BY_PRESTIGE = 1
    BY_MARKERS = 2
    BY_CITIES = 4

# A step packs four fields into 18 bits: kind (5), where (6), what (4) and how (3).
#
#   kind                          where     what             how
#   INCOME                        traders                    merchants
#   PLACE, LIFT, DROP, ADD        route     shape            1 on a ship
#   DISPLACE, DISPLACE_SHIP       route     rival's piece    own shape + 2 * merchants paid
#   REMOVE, LIFT3, DROP3          route     piece            1 on a ship
#   CLAIM                         route     reward           office: end (0 or 1)
#                                                            extra: end + 2 * shape
#                                                            develop: ability; table: colour
#   USE                           city      marker           swap: left space from 0
#                                 (swap)                     develop: ability
#   DRAW                                    marker
#   MARKER                        route
#   PAWN, WALK, JUMP              province
#   SETTLE                        city      shape
#
# LIFT3 and DROP3 are the `lift` and `drop` of `move3` and `move2`, which name the piece's owner.
# Stored training games hold these numbers, so a new kind goes at the end.
cdef enum:
    INCOME, PLACE, DISPLACE, LIFT, DROP, ADD, DONE, CLAIM, USE, REMOVE, END, DRAW, MARKER
    PAWN, WALK, JUMP, LIFT3, DROP3, SETTLE, DISPLACE_SHIP, STEP_KINDS

cdef enum:
    STEP_BITS = 18


cdef struct Space:
    uint8_t colour
    uint8_t shape
    uint8_t coin        # the prestige that it gives


cdef struct Region:
    CitySet cities                              # that count for its score
    CitySet permits                             # whose rightmost office opens its routes


# Positions point to one, so it must outlive them: each State holds on to its own.
cdef struct Board:
    void* tables                                # the BoardTables that this is part of
    uint64_t serial                             # never 0, and never used twice in a process
    uint8_t city_count
    uint8_t route_count
    uint8_t province_count
    uint8_t region_count
    uint8_t expanded                            # whether its positions use their `Expansion`
    uint8_t ending_cities
    uint8_t west
    uint8_t east
    uint8_t table_route
    uint8_t table_points[COLOURS]
    uint8_t posts[MAX_ROUTES]                   # ships included
    uint8_t ends[MAX_ROUTES][2]
    uint8_t space_count[MAX_CITIES]
    uint8_t abilities[MAX_CITIES]               # a bit for each
    RouteSet all_routes
    RouteSet ship_routes
    RouteSet marker_routes                      # where a marker may ever go
    RouteSet country_routes[COUNTRIES]          # of each region, then of HOME
    CitySet green
    CitySet shared_permits                      # good for more than one region
    CitySet neighbours[MAX_CITIES]
    RouteSet routes_into[MAX_CITIES]
    Space spaces[MAX_CITIES][MAX_PRINTED]
    RouteSet borders[MAX_PROVINCES]
    uint16_t walks[MAX_PROVINCES]               # the provinces one or two borders away
    uint8_t ships[MAX_ROUTES]
    uint8_t permanent[MAX_ROUTES]               # or NOTHING
    uint8_t country[MAX_ROUTES]
    Region regions[MAX_REGIONS]
    RouteSet refuges[MAX_ROUTES]                # for a piece displaced there: all of its rings
    RouteSet rings[MAX_ROUTES][MAX_ROUTES]      # nearest first; an empty ring ends the list


cdef struct Player:
    RouteSet routes                     # with a piece of this player
    CitySet cities                      # with an office of this player
    uint8_t supply[2]                   # by shape
    uint8_t stock[2]
    uint8_t developed[ABILITIES]        # places on the tracks, from 0
    uint8_t unused[MARKER_KINDS]
    uint8_t markers_taken               # used or not
    uint8_t plate
    uint8_t prestige
    uint8_t linked                      # has linked East and West


cdef struct Offices:
    uint8_t printed[4]                  # two spaces to a byte: see `office_at`. 0 past `count`
    uint8_t count                       # printed spaces taken
    uint8_t controller                  # or NOTHING
    uint8_t owned[MAX_SEATS]            # extra offices included
    uint8_t extras                      # in a green city, all of its offices


cdef struct ExtraOffice:
    uint8_t city
    uint8_t piece


# What only ships, regions, green cities and permanent markers need. All zeros on other boards.
cdef struct Expansion:
    uint16_t aboard[MAX_ROUTES]         # merchants on ships: two bits for each seat's count
    CitySet permits_spent
    uint8_t carried[MAX_REGIONS][PIECE_KINDS]   # of the hand, what may be dropped in each region
    uint8_t adding                      # KEEP2 or SEND2, in that phase
    uint8_t addable[2]                  # of the claim's pieces, by shape, for KEEP2
    uint8_t spare[5]
    uint8_t settlers[80]                # green offices, by city and from the left: `settler_at`


# Equal positions have equal bytes but for `hand_order`: a field that means nothing in this phase
# holds 0, or NOTHING where its comment allows that. Counts of pieces and posts include ships.
cdef struct Position:
    const Board* board
    Player players[MAX_SEATS]
    uint32_t pieces[MAX_ROUTES]         # three bits for the count of each piece
    uint8_t free_posts[MAX_ROUTES]
    uint8_t markers[MAX_ROUTES]         # or NOTHING
    Offices offices[MAX_CITIES]
    ExtraOffice extras[MAX_MARKERS]     # by city, then from left to right
    RouteSet open_routes                # with a free post
    RouteSet marked_routes
    # No rule reads these three. They let a search tell a move from its undoing. Each is by shape.
    RouteSet lifted_from[2]             # in this turn's finished move actions
    RouteSet dropped_on[2]              # in this turn's move actions
    RouteSet hand_from[2]               # by the lifts in progress
    uint16_t round                      # from 1
    uint8_t edition
    uint8_t house
    uint8_t seats
    uint8_t extra_count
    uint8_t complete_cities
    uint8_t table[COLOURS]              # seats, or NOTHING
    uint8_t unseen[MARKER_KINDS]        # in the pile or on a plate
    uint8_t pile
    uint8_t pile_ran_out                # a claim has found the pile empty
    uint8_t pawn                        # or NOTHING
    uint8_t phase
    uint8_t turn
    uint8_t mover                       # who decides next; `turn` when nobody does
    uint8_t actions_left
    uint8_t may_walk_first              # two players, and the turn has had no step yet
    uint8_t walked
    uint8_t pieces_left                 # that may still be lifted, added or removed
    uint8_t displaced_from              # or NOTHING
    uint8_t drawn                       # the marker to place, or NOTHING
    uint8_t hand_size
    uint8_t hand[PIECE_KINDS]           # counts
    uint8_t hand_order[MAX_HAND]        # the same pieces, in the order of their lifts
    Expansion expansion


cdef inline Step make_step(int kind, int where, int what, int how) noexcept nogil:
    return kind << 13 | where << 7 | what << 3 | how


cdef inline int step_kind(Step step) noexcept nogil:
    return step >> 13


cdef inline int step_where(Step step) noexcept nogil:
    return step >> 7 & 63


cdef inline int step_what(Step step) noexcept nogil:
    return step >> 3 & 15


cdef inline int step_how(Step step) noexcept nogil:
    return step & 7


cdef inline bint is_displacement(Step step) noexcept nogil:
    return step_kind(step) == DISPLACE or step_kind(step) == DISPLACE_SHIP


cdef inline bint on_ship(Step step) noexcept nogil:
    """For a step that names a post."""
    return step_kind(step) == DISPLACE_SHIP or (step_kind(step) != DISPLACE and step_how(step))


cdef inline uint64_t bit(int index) noexcept nogil:
    return <uint64_t>1 << index


cdef inline int take_lowest(uint64_t* bits) noexcept nogil:
    """Remove the lowest member of a set that has one, and return it."""
    cdef int index = lowest_bit(bits[0])
    bits[0] &= bits[0] - 1
    return index


cdef inline int make_piece(int seat, int shape) noexcept nogil:
    return 2 * seat + shape


cdef inline int owner_of(int piece) noexcept nogil:
    return piece >> 1


cdef inline int shape_of(int piece) noexcept nogil:
    return piece & 1


cdef inline int top_of(int ability) noexcept nogil:
    """The last place on an ability's track."""
    return 4 if ability == KEYS else 5 if ability == ACTIONS else 3


cdef inline int freed_shape(int ability) noexcept nogil:
    return MERCHANT if ability == BOOK else TRADER


cdef inline int ability_value(int ability, int place) noexcept nogil:
    """What a place on a track gives. `privilege` gives a colour, and a full `bank` every piece."""
    if ability == KEYS:
        return place + (place < 2)
    if ability == ACTIONS:
        return 2 + ((place + 1) >> 1)
    if ability == BOOK:
        return 2 + place
    if ability == BANK:
        return 3 + 2 * place if place < 3 else 30
    return place


cdef inline int value_of(const Player* player, int ability) noexcept nogil:
    return ability_value(ability, player.developed[ability])


cdef inline bint can_develop(const Player* player, int ability) noexcept nogil:
    return ability != NOTHING and player.developed[ability] < top_of(ability)


cdef inline uint64_t route_abilities(const Board* board, int route) noexcept nogil:
    """The set of abilities that the route's two ends develop."""
    return board.abilities[board.ends[route][0]] | board.abilities[board.ends[route][1]]


cdef inline int supply_size(const Player* player) noexcept nogil:
    return player.supply[TRADER] + player.supply[MERCHANT]


cdef inline int stock_size(const Player* player) noexcept nogil:
    return player.stock[TRADER] + player.stock[MERCHANT]


cdef inline int count_piece(const Position* position, int route, int piece) noexcept nogil:
    return position.pieces[route] >> 3 * piece & 7


cdef inline int count_seat(const Position* position, int route, int seat) noexcept nogil:
    cdef uint32_t counts = position.pieces[route] >> 6 * seat
    return (counts & 7) + (counts >> 3 & 7)


cdef inline int count_aboard(const Position* position, int route, int seat) noexcept nogil:
    return position.expansion.aboard[route] >> 2 * seat & 3


cdef inline int count_on(const Position* position, int route, int piece, bint ship) noexcept nogil:
    """Such pieces on the route's ships, or on its houses."""
    cdef int aboard = count_aboard(position, route, owner_of(piece)) * shape_of(piece)
    return aboard if ship else count_piece(position, route, piece) - aboard


cdef inline int free_ships(const Position* position, int route) noexcept nogil:
    cdef uint64_t aboard = position.expansion.aboard[route]
    return position.board.ships[route] - count_bits(aboard) - count_bits(aboard & 0x2AA)


cdef inline int free_houses(const Position* position, int route) noexcept nogil:
    return position.free_posts[route] - free_ships(position, route)


cdef inline int count_rivals(const Position* position, int route, int seat) noexcept nogil:
    return (
        position.board.posts[route] - position.free_posts[route] - count_seat(position, route, seat)
    )


cdef inline RouteSet rival_routes(const Position* position, int seat) noexcept nogil:
    """The routes with a piece of any other seat."""
    cdef RouteSet routes = 0
    cdef int other
    for other in range(position.seats):
        if other != seat:
            routes |= position.players[other].routes
    return routes


cdef inline RouteSet routes_in_reach(const Position* position) noexcept nogil:
    """Where the pawn allows `place`, `displace` and `claim`."""
    if position.pawn == NOTHING:
        return position.board.all_routes
    return position.board.borders[position.pawn]


cdef inline int count_free_posts(const Position* position, RouteSet routes) noexcept nogil:
    cdef int count = 0
    routes &= position.open_routes
    while routes:
        count += position.free_posts[take_lowest(&routes)]
    return count


cdef inline int office_at(const Offices* offices, int space) noexcept nogil:
    """The piece on a printed space. The fifth to the eighth share bytes with the first four."""
    return offices.printed[space & 3] >> (space & 4) & 15


cdef inline int settler_at(const Position* position, int index) noexcept nogil:
    return position.expansion.settlers[index >> 1] >> 4 * (index & 1) & 15


cdef inline int count_settlers(const Position* position, int city) noexcept nogil:
    """The offices in the green cities before this one, and so the index of its own first."""
    cdef uint64_t before = position.board.green & (bit(city) - 1)
    cdef int count = 0
    while before:
        count += position.offices[take_lowest(&before)].extras
    return count


cdef inline bint is_green(const Board* board, int city) noexcept nogil:
    return board.green >> city & 1


cdef inline bint is_complete(const Position* position, int city) noexcept nogil:
    if is_green(position.board, city):
        return position.offices[city].extras != 0
    return position.offices[city].count == position.board.space_count[city]


cdef inline bint takes_extra_office(const Position* position, int city) noexcept nogil:
    return position.offices[city].count or is_green(position.board, city)


cdef inline int permit_holder(const Position* position, int city) noexcept nogil:
    """The owner of the rightmost office, or NOTHING."""
    cdef const Offices* offices = &position.offices[city]
    return owner_of(office_at(offices, offices.count - 1)) if offices.count else NOTHING


cdef inline int count_permits(
    const Position* position, int seat, int region, CitySet spent
) noexcept nogil:
    cdef uint64_t cities = position.board.regions[region].permits & ~spent
    cdef int count = 0
    while cities:
        count += permit_holder(position, take_lowest(&cities)) == seat
    return count


cdef inline int next_permit(const Position* position, int region) noexcept nogil:
    """The city whose permit the seat whose turn it is would spend in a region, or NOTHING."""
    cdef uint64_t cities = position.board.regions[region].permits
    cdef int city, found = NOTHING
    cities &= ~position.expansion.permits_spent
    while cities:
        city = take_lowest(&cities)
        if permit_holder(position, city) == position.turn:
            if not position.board.shared_permits & bit(city):
                return city
            found = min(found, city)
    return found


cdef inline RouteSet routes_to_place(const Position* position) noexcept nogil:
    """Where the pawn and the permits allow `place` and `displace`."""
    cdef RouteSet routes = routes_in_reach(position)
    cdef int region
    for region in range(position.board.region_count):
        if next_permit(position, region) == NOTHING:
            routes &= ~position.board.country_routes[region]
    return routes


cdef inline const Space* next_free_space(const Position* position, int city) noexcept nogil:
    cdef int taken = position.offices[city].count
    if taken == position.board.space_count[city]:
        return NULL
    return &position.board.spaces[city][taken]


cdef inline bint can_open_office(const Position* position, int seat, int city) noexcept nogil:
    """Whether the city's leftmost free space is within the seat's privilege."""
    cdef const Space* space = next_free_space(position, city)
    return space != NULL and space.colour <= position.players[seat].developed[PRIVILEGE]


cdef inline bint can_swap(const Position* position, int city, int space) noexcept nogil:
    """Whether the seat whose turn it is may exchange this taken space with the next."""
    cdef int left = owner_of(office_at(&position.offices[city], space))
    cdef int right = owner_of(office_at(&position.offices[city], space + 1))
    return left != right and (
        position.edition == CLASSIC or left == position.turn or right == position.turn
    )


cdef inline int full_income(const Player* player) noexcept nogil:
    return min(value_of(player, BANK), stock_size(player))


cdef inline int least_income(const Position* position) noexcept nogil:
    if position.edition == BIGBOX:
        return 1
    return max(full_income(&position.players[position.turn]), 1)


cdef inline bint can_take_table(const Position* position, int seat, int colour) noexcept nogil:
    return (
        position.table[colour] == NOTHING
        and colour <= position.players[seat].developed[PRIVILEGE]
    )


cdef inline bint ends_turn(const Position* position, Step step) noexcept nogil:
    return step_kind(step) == END or (step_kind(step) == WALK and not position.may_walk_first)


cdef inline bint is_mid_claim(const Position* position) noexcept nogil:
    """Whether a permanent marker is acting."""
    return position.phase > OVER


cdef inline bint is_mid_move(const Position* position) noexcept nogil:
    """Whether an action, a marker's use or the answer to a displacement is unfinished."""
    return MOVING <= position.phase <= MOVING3 or is_mid_claim(position)
