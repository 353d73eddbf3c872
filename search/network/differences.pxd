# Where two positions on one board differ, found without a branch for each route or city.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy

from hansa.engine.core.structs cimport MAX_ROUTES, CitySet, Offices, Position, RouteSet
from hansa.search.native.system cimport copy_bytes

cdef extern from *:
    """
    #define ASSERT_AT_BUILD(condition) do { _Static_assert(condition, #condition); } while (0)
    """
    void assert_at_build "ASSERT_AT_BUILD"(bint condition) nogil


cdef inline void remember(Position* old, const Position* now) noexcept nogil:
    """All but the expansion, which no comparison reads."""
    copy_bytes(old, now, <const char*>&now.expansion - <const char*>now)


cdef inline uint64_t pack_flags(const uint8_t* flags, int count) noexcept nogil:
    """The set of indices whose flag is 1. `count` is a multiple of 8."""
    cdef uint64_t eight, packed = 0
    cdef int word
    for word in range(count // 8):
        memcpy(&eight, flags + 8 * word, 8)
        packed |= eight * 0x0102040810204080ULL >> 56 << 8 * word
    return packed


cdef inline RouteSet changed_pieces(const Position* old, const Position* now) noexcept nogil:
    cdef uint8_t[MAX_ROUTES] flags
    cdef int route
    assert_at_build(MAX_ROUTES % 8 == 0)
    for route in range(<int>MAX_ROUTES):
        flags[route] = old.pieces[route] != now.pieces[route]
    return pack_flags(flags, MAX_ROUTES)


cdef inline RouteSet changed_markers(const Position* old, const Position* now) noexcept nogil:
    cdef uint8_t[MAX_ROUTES] flags
    cdef int route
    for route in range(<int>MAX_ROUTES):
        flags[route] = old.markers[route] != now.markers[route]
    return pack_flags(flags, MAX_ROUTES) & now.board.all_routes


cdef inline CitySet changed_cities(const Position* old, const Position* now) noexcept nogil:
    cdef uint32_t before, after, differing
    cdef CitySet cities = 0
    cdef size_t word
    cdef int city
    assert_at_build(sizeof(Offices) % 4 == 0)
    if memcmp(old.offices, now.offices, now.board.city_count * sizeof(Offices)):
        for city in range(now.board.city_count):
            differing = 0
            for word in range(sizeof(Offices) // 4):
                memcpy(&before, <const char*>&old.offices[city] + 4 * word, 4)
                memcpy(&after, <const char*>&now.offices[city] + 4 * word, 4)
                differing |= before ^ after
            cities |= <CitySet>(differing != 0) << city
    return cities
