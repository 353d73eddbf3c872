# The distance to East-West.

from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport Board, CitySet, bit, lowest_bit, take_lowest


cdef inline int link_gap(
    const Board* board, CitySet own, CitySet open_cities, int most
) noexcept nogil:
    """The fewest new offices in open cities that would link the two, but no more than `most`."""
    cdef CitySet reached = 0, around = bit(board.west)
    cdef uint64_t edge
    cdef int count
    for count in range(most):
        edge = around & open_cities & ~reached if count else 0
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
    return most
