# The network's inputs: a set of numbers that describe a position from the mover's seat.

from libc.stdint cimport uint16_t

from hansa.engine.core.structs cimport MAX_CITIES, MAX_ROUTES, MAX_SEATS, CitySet, Position

cdef enum:
    ROUTE_SEAT_SLOTS = 8
    CITY_SLOTS = 2 * MAX_SEATS + 1
    SEAT_SLOTS = 40
    GAME_SLOTS = 32
    MAX_INPUTS = 1536       # more than any position has
    MAX_CHANGES = 2 * MAX_INPUTS
    EVERYONE = MAX_SEATS    # the owner of an input that is about no one seat


# Each slot holds one input, or 0.
cdef struct Slots:
    uint16_t markers[MAX_ROUTES][2]
    uint16_t cities[MAX_CITIES][CITY_SLOTS]
    uint16_t seats[MAX_SEATS][SEAT_SLOTS]
    uint16_t game[GAME_SLOTS]
    uint16_t pieces[MAX_SEATS][MAX_ROUTES][ROUTE_SEAT_SLOTS]


# The last position described from one seat. All zeros means none.
cdef struct View:
    Position position
    int totals[MAX_SEATS]       # scores
    int leads[MAX_SEATS]        # over the best rival
    int stage                   # of the game, from 0 to 20
    CitySet networks[MAX_SEATS]
    CitySet open_cities         # with a free space
    Slots slots


# A fact is what an input says, whichever seat it is about. That seat is its owner, counted from
# the mover. kernel.h has these two structs too.
cdef struct Meaning:
    uint16_t fact
    uint16_t owner


cdef struct Change:
    uint16_t old
    uint16_t fresh


cdef struct Changes:
    size_t count
    Change of[MAX_CHANGES]


# Move a view on to a position of the same game and mover, and list how its inputs change.
cdef void describe(View* view, const Position* position, Changes* changes) noexcept nogil


cdef inline size_t view_size(const View* view) noexcept nogil:
    """The bytes in use: those for the pieces of absent seats come last."""
    return sizeof(View) - (MAX_SEATS - view.position.seats) * sizeof(view.slots.pieces[0])


# By input.
cdef const Meaning* meanings() noexcept nogil
