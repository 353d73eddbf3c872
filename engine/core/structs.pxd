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
    MAX_SPACES = 4          # printed in one city, and on the prestige table
    MAX_RINGS = 16
    MAX_MARKERS = 16        # in the whole game
    MAX_HAND = 5
    MAX_STEPS = 1024        # legal in one position
    PIECE_KINDS = 10        # a piece is 2 * seat + shape
    NOTHING = 255           # no seat, piece, marker, route or province
    ENDING_PRESTIGE = 20
    ENDING_CITIES = 10
    MARKER_PIECES = 3       # that remove3 and move3 pick up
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
    NO_REWARD, OFFICE_REWARD, EXTRA_REWARD, DEVELOP_REWARD, TABLE_REWARD

cdef enum:
    ACTING, MOVING, DISPLACED, REMOVING, MOVING3, DRAWING, PLACING_MARKER, PLACING_PAWN, OVER

cdef enum:
    BY_PRESTIGE = 1
    BY_MARKERS = 2
    BY_CITIES = 4

# A step packs four fields into 18 bits: kind (5), where (6), what (4) and how (3).
#
#   kind                          where     what             how
#   INCOME                        traders                    merchants
#   PLACE, LIFT, DROP, ADD        route     shape
#   DISPLACE                      route     rival's piece    own shape + 2 * merchants paid
#   REMOVE, LIFT3, DROP3          route     piece
#   CLAIM                         route     reward           office: end (0 or 1)
#                                                            extra: end + 2 * shape
#                                                            develop: ability; table: colour
#   USE                           city      marker           swap: left space from 0
#                                 (swap)                     develop: ability
#   DRAW                                    marker
#   MARKER                        route
#   PAWN, WALK, JUMP              province
#
# LIFT3 and DROP3 are the `lift` and `drop` after `use move3`, which name the piece's owner.
cdef enum:
    INCOME, PLACE, DISPLACE, LIFT, DROP, ADD, DONE, CLAIM, USE, REMOVE, END, DRAW, MARKER
    PAWN, WALK, JUMP, LIFT3, DROP3, STEP_KINDS

cdef enum:
    STEP_BITS = 18


cdef struct Space:
    uint8_t colour
    uint8_t shape
    uint8_t coin


cdef struct Board:
    uint8_t city_count
    uint8_t route_count
    uint8_t province_count
    uint8_t west
    uint8_t east
    uint8_t table_route
    uint8_t table_points[MAX_SPACES]            # by colour
    uint8_t posts[MAX_ROUTES]
    uint8_t ends[MAX_ROUTES][2]
    uint8_t space_count[MAX_CITIES]
    uint8_t ability[MAX_CITIES]                 # or NOTHING
    Space spaces[MAX_CITIES][MAX_SPACES]
    CitySet neighbours[MAX_CITIES]
    RouteSet routes_into[MAX_CITIES]
    RouteSet all_routes
    RouteSet rings[MAX_ROUTES][MAX_RINGS]       # nearest first; an empty ring ends the list
    RouteSet borders[MAX_PROVINCES]
    uint16_t walks[MAX_PROVINCES]               # the provinces one or two borders away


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
    uint8_t printed[MAX_SPACES]         # pieces, from the left; 0 past `count`
    uint8_t count                       # printed spaces taken
    uint8_t controller                  # or NOTHING
    uint8_t owned[MAX_SEATS]            # extra offices included
    uint8_t extras


cdef struct ExtraOffice:
    uint8_t city
    uint8_t piece


# Equal positions have equal bytes up to `hand_order`: a field that means nothing in this phase
# holds 0, or NOTHING where its comment allows that.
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
    uint8_t table[MAX_SPACES]           # seats, or NOTHING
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


cdef inline int supply_size(const Player* player) noexcept nogil:
    return player.supply[TRADER] + player.supply[MERCHANT]


cdef inline int stock_size(const Player* player) noexcept nogil:
    return player.stock[TRADER] + player.stock[MERCHANT]


cdef inline int count_piece(const Position* position, int route, int piece) noexcept nogil:
    return position.pieces[route] >> 3 * piece & 7


cdef inline int count_seat(const Position* position, int route, int seat) noexcept nogil:
    cdef uint32_t counts = position.pieces[route] >> 6 * seat
    return (counts & 7) + (counts >> 3 & 7)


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
    """Where `place`, `displace` and `claim` are allowed."""
    if position.pawn == NOTHING:
        return position.board.all_routes
    return position.board.borders[position.pawn]


cdef inline int count_free_posts(const Position* position, RouteSet routes) noexcept nogil:
    cdef int count = 0
    routes &= position.open_routes
    while routes:
        count += position.free_posts[take_lowest(&routes)]
    return count


cdef inline RouteSet nearest_ring(const Position* position) noexcept nogil:
    """Where a displaced player's next piece may go."""
    cdef const RouteSet* ring = position.board.rings[position.displaced_from]
    while ring[0] and not ring[0] & position.open_routes:
        ring += 1
    return ring[0] & position.open_routes


cdef inline const Space* next_free_space(const Position* position, int city) noexcept nogil:
    cdef int taken = position.offices[city].count
    if taken == position.board.space_count[city]:
        return NULL
    return &position.board.spaces[city][taken]


cdef inline bint can_open_office(const Position* position, int seat, int city) noexcept nogil:
    """Whether the city's leftmost free space is within the seat's privilege."""
    cdef const Space* space = next_free_space(position, city)
    return space != NULL and space.colour <= position.players[seat].developed[PRIVILEGE]


cdef inline bint can_take_table(const Position* position, int seat, int colour) noexcept nogil:
    return (
        position.table[colour] == NOTHING
        and colour <= position.players[seat].developed[PRIVILEGE]
    )


cdef inline bint ends_turn(const Position* position, Step step) noexcept nogil:
    return step_kind(step) == END or (step_kind(step) == WALK and not position.may_walk_first)


cdef inline bint is_mid_move(const Position* position) noexcept nogil:
    """Whether a move action, a marker's use or the answer to a displacement is unfinished."""
    return MOVING <= position.phase <= MOVING3
