from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport CitySet, Position, take_lowest


cdef struct Score:
    int prestige
    int abilities
    int markers
    int table
    int cities
    int network
    int regions
    int total
    int network_offices     # in the best network
    CitySet network_cities


# A seat's score, as if the game ended here. Its regions depend on the other seats' offices too.
cdef void score_seat(const Position* position, int seat, Score* score) noexcept nogil

# The set of seats that would win if the game ended here.
cdef int leading_seats(const Position* position) noexcept nogil

# The set of endings that hold. They end the game only when a claim is resolved.
cdef int endings(const Position* position) noexcept nogil

# The cities of `within` that are connected to `start` through it.
cdef CitySet connected(const Position* position, CitySet within, CitySet start) noexcept nogil

cdef int region_points(const Position* position, int region, int seat) noexcept nogil

cdef int marker_points(int taken) noexcept nogil

# What the next seat to link East and West gains.
cdef int east_west_points(const Position* position) noexcept nogil

# Who controls a city, from its offices, or NOTHING.
cdef int find_controller(const Position* position, int city) noexcept nogil


cdef inline int count_offices(const Position* position, int seat, uint64_t cities) noexcept nogil:
    cdef int offices = 0
    while cities:
        offices += position.offices[take_lowest(&cities)].owned[seat]
    return offices


cdef inline int count_linked(const Position* position) noexcept nogil:
    """The seats that have linked East and West."""
    cdef int seat, linked = 0
    for seat in range(position.seats):
        linked += position.players[seat].linked
    return linked
