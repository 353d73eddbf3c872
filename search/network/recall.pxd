# Which of the positions that an evaluator remembers is likest a new one. A search goes back and
# forth among a few lines, so the nearest differs in a third fewer inputs than the last.

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport abs

from hansa.engine.core.structs cimport *

cdef enum:
    REMEMBERED = 16     # for each mover
    # Distances between sketches, which were chosen for the fewest changes in searches.
    NEAR = 10           # the last position is taken without a look at the others
    FAR = 30            # the nearest is kept too, since its line may be taken up again


# Numbers that differ by about as much as the inputs do.
cdef struct Sketch:
    uint8_t routes[MAX_ROUTES]
    uint8_t seats[MAX_SEATS][4]
    uint8_t turn[4]


# All zeros means nothing.
cdef struct Recall:
    Sketch sketches[REMEMBERED]
    uint32_t used_at[REMEMBERED]
    uint32_t clock
    int count
    int last


cdef inline int recall(Recall* past, const Position* position) noexcept nogil:
    """Give the position a place, which becomes `last`, and return the place to work from."""
    cdef Sketch now
    cdef int index, gap, nearest = past.last, least = 0
    draw_sketch(position, &now)
    if past.count:
        least = distance(&now, &past.sketches[nearest])
    else:
        past.count = 1
    if least > NEAR:
        least = least * REMEMBERED + nearest
        for index in range(past.count):
            gap = distance(&now, &past.sketches[index])
            least = min(least, gap * REMEMBERED + index)
        nearest, least = <unsigned>least % REMEMBERED, <unsigned>least // REMEMBERED
    past.last = free_place(past) if least > FAR else nearest
    past.sketches[past.last] = now
    past.clock += 1
    past.used_at[past.last] = past.clock
    return nearest


cdef inline int free_place(Recall* past) noexcept nogil:
    cdef int index, oldest = 0
    if past.count < REMEMBERED:
        past.count += 1
        return past.count - 1
    for index in range(<int>REMEMBERED):
        if past.used_at[index] < past.used_at[oldest]:
            oldest = index
    return oldest


cdef inline void draw_sketch(const Position* position, Sketch* sketch) noexcept nogil:
    cdef const Player* player
    cdef int route, seat
    for route in range(<int>MAX_ROUTES):
        sketch.routes[route] = 4 * position.free_posts[route] + (position.markers[route] >> 7)
    for seat in range(<int>MAX_SEATS):
        player = &position.players[seat]
        sketch.seats[seat][0] = supply_size(player)
        sketch.seats[seat][1] = stock_size(player)
        sketch.seats[seat][2] = 3 * player.prestige + 4 * player.markers_taken
        sketch.seats[seat][3] = 5 * count_bits(player.cities)
    sketch.turn[0] = position.actions_left
    sketch.turn[1] = 3 * (position.phase != ACTING) + position.hand_size
    sketch.turn[2] = 8 * (position.turn != position.mover)
    sketch.turn[3] = 2 * (position.pawn & 15)


cdef inline int distance(const Sketch* one, const Sketch* other) noexcept nogil:
    cdef int index, total = 0
    for index in range(<int>sizeof(Sketch)):
        total += abs((<const uint8_t*>one)[index] - (<const uint8_t*>other)[index])
    return total
