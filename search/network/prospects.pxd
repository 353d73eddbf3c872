# Small classes of what a route offers a seat. The network's inputs and its prior both use them.

from hansa.engine.core.structs cimport *

# An office class is 0 if the seat cannot open one, or else 1 plus these.
cdef enum:
    NEEDS_MERCHANT = 1
    COMPLETES_CITY = 2
    JOINS_NETWORK = 4
    TAKES_CONTROL = 8
    OFFICE_CLASSES = 17

cdef enum:
    CONTROL_CLASSES = 6


cdef inline int relative_seat(const Position* position, int seat) noexcept nogil:
    """0 for the mover, 1 for the seat after it, and so on."""
    return seat - position.mover + (position.seats if seat < position.mover else 0)


cdef inline int office_effect(
    const Position* position, int seat, int city, bint extra
) noexcept nogil:
    cdef const Offices* offices = &position.offices[city]
    cdef CitySet near = position.board.neighbours[city] | bit(city)
    cdef int effect = JOINS_NETWORK if position.players[seat].cities & near else 0
    if offices.controller == NOTHING or (
        offices.controller != seat
        and offices.owned[seat] + 1 - extra >= offices.owned[offices.controller]
    ):
        effect += TAKES_CONTROL
    return effect


cdef inline int office_class(const Position* position, int seat, int city) noexcept nogil:
    if not can_open_office(position, seat, city):
        return 0
    return (
        1 + NEEDS_MERCHANT * next_free_space(position, city).shape
        + COMPLETES_CITY * (position.offices[city].count + 1 == position.board.space_count[city])
        + office_effect(position, seat, city, False)
    )


cdef inline bint has_other_prospects(const Player* old, const Player* now) noexcept nogil:
    """Whether a seat's office classes may differ even in cities that have not changed."""
    return old.cities != now.cities or old.developed[PRIVILEGE] != now.developed[PRIVILEGE]


cdef inline int control_class(const Position* position, int seat, int route) noexcept nogil:
    """Who gains prestige from a claim: a pair of nobody, the seat and a rival."""
    cdef int first = position.offices[position.board.ends[route][0]].controller
    cdef int second = position.offices[position.board.ends[route][1]].controller
    cdef int held = (first != NOTHING) + (second != NOTHING)
    return (held * (held + 1) >> 1) + (first == seat) + (second == seat)


cdef inline bint has_merchant(const Position* position, int route, int seat) noexcept nogil:
    return count_piece(position, route, make_piece(seat, MERCHANT)) != 0
