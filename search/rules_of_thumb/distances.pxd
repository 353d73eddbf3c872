# How far a seat is from what takes several claims or actions, which a network cannot add up.

from hansa.engine.core.structs cimport CitySet, Position

cdef enum:
    NO_LINK = 7     # cities lacking between East and West, where there is no way
    NO_ENDING = 99


# The cities with a free space.
cdef CitySet find_open_cities(const Position* position) noexcept nogil

# The fewest new offices in open cities that would link East and West.
cdef int cities_to_link(const Position* position, int seat, CitySet open_cities) noexcept nogil

# The most of the seat's other offices that one new office would join to a network of its own.
cdef int offices_to_join(
    const Position* position, int seat, CitySet network, CitySet open_cities
) noexcept nogil

# The fewest actions in which the seat could fill and claim a route that ends the game.
cdef int actions_to_end(const Position* position, int seat) noexcept nogil
