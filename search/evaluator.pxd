# All that the tree knows of an evaluator.

from libc.stdint cimport uint8_t

from hansa.engine.core.structs cimport MAX_SEATS, Position, Step

# Where each part of a Values starts. Each part has one number for each seat.
cdef enum:
    VALUE = 0       # what the seat maximises, from 0 to 1
    WIN = 5         # its chance to win, with a shared win split
    SCORE = 10      # its expected final score
    LIKING = 15     # one number: what a specialist's idea has added to its own value
    VALUES = 16

cdef enum:
    MAX_MEMO = 256


cdef struct Values:
    float of[VALUES]


cdef class Evaluator:
    # Bytes, a multiple of 32, that `evaluate` leaves for a later `rank` of the same position.
    cdef int memo_size

    # A search is about to start from this position.
    cdef void start_from(self, const Position* position) noexcept nogil

    # Judge a position in which a seat is to decide.
    cdef void evaluate(self, const Position* position, Values* values, uint8_t* memo) noexcept nogil

    # Give each step a logit of the prior. Most leaves are never searched on, and never ranked.
    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil

    # Move each seat's value a share of the way to its win chance.
    cdef void lean_to_winning(self, Values* values, float share) noexcept nogil


# The values of a game that ends here.
cdef void final_values(const Position* position, Values* values) noexcept nogil

# The same for a game that is over. No margin pays the seat that ended it for a rival's win.
cdef void ending_values(const Position* position, Values* values) noexcept nogil

# Work out the VALUE part from the other two.
cdef void blend_values(int seats, Values* values) noexcept nogil

# The factor on VALUE each time the turn passes, which makes a sooner win worth more.
cdef float turn_discount(int seats) noexcept nogil

# How far the game has come towards its nearest ending, from 0 to 1.
cdef float progress(const Position* position) noexcept nogil
