# Seeded random numbers (SplitMix64), and the game's one chance event.

from libc.stdint cimport uint32_t, uint64_t

from hansa.engine.core.structs cimport DRAW, MARKER_KINDS, Position, Step, make_step

ctypedef uint64_t Dice


cdef inline uint64_t roll(Dice* dice) noexcept nogil:
    dice[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = dice[0]
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef inline int roll_below(Dice* dice, uint32_t bound) noexcept nogil:
    return (roll(dice) >> 32) * bound >> 32


cdef inline double roll_fraction(Dice* dice) noexcept nogil:
    """Strictly between 0 and 1."""
    return ((roll(dice) >> 12) + 0.5) / 4503599627370496.0


cdef inline Step sample_draw(const Position* position, Dice* dice) noexcept nogil:
    """Turn over one of the unseen markers, each as likely as any other."""
    cdef int kind, total = 0
    for kind in range(MARKER_KINDS):
        total += position.unseen[kind]
    cdef int chosen = roll_below(dice, total)
    kind = 0
    while chosen >= position.unseen[kind]:
        chosen -= position.unseen[kind]
        kind += 1
    return make_step(DRAW, 0, kind, 0)
