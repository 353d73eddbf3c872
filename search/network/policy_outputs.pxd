# The prior's side of the network. A step's logit is the sum of a few outputs, its traits: one
# for its route, one for how full that is, one for what it leads to, and so on.

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from hansa.engine.core.structs cimport MAX_CITIES, MAX_ROUTES, Position, RouteSet, Step

cdef enum:
    ROUTE_TRAITS = 5
    TRAITS = 8          # of one step; those that it lacks are 0, an output that is always 0
    MAX_OUTPUTS = 2048


# What the routes offered one seat in the last position of a game that it was asked about. All zeros
# means none. Only what has changed since is worked out again.
cdef struct RouteOffers:
    Position position
    RouteSet known
    uint8_t offices[MAX_CITIES]
    uint64_t routes[MAX_ROUTES]     # four traits of 16 bits, counted from the start of a group
    uint8_t rivals[MAX_ROUTES]      # the fifth
    uint8_t shapes[MAX_ROUTES]      # that of a trader there


cdef int output_count() noexcept

# Write TRAITS outputs for each step.
cdef void list_traits(
    RouteOffers* offers, const Position* position, const Step* steps, int count, uint16_t* traits
) noexcept nogil
