"""Keeps a weak level playing for points once it is far behind.

A learned prior says little where every step loses, and a level has too few simulations to make up
for that. It would shuffle its pieces until someone else ended the game.
"""

cimport cython
from libc.stdint cimport uint8_t

from hansa.engine.core.structs cimport MAX_STEPS, Position, Step
from hansa.search.evaluator cimport MAX_MEMO, WIN, Evaluator, Values

from hansa.search.rules_of_thumb.written import WrittenEvaluator

cdef float TRAILING = 0.4       # of a fair share of the wins: below it the written prior comes in
cdef float WRITTEN_SHARPNESS = 3    # so that a level's noise does not drown it


@cython.final
cdef class PointSeeker(Evaluator):
    """Another evaluator, whose prior gives way to the written one as the first mover's chances
    fade."""

    cdef Evaluator base
    cdef Evaluator written
    cdef int seat
    cdef float share    # of the written prior

    def __cinit__(self, Evaluator base not None):
        self.base, self.written, self.memo_size = base, WrittenEvaluator(), base.memo_size

    cdef void start_from(self, const Position* position) noexcept nogil:
        cdef uint8_t[MAX_MEMO] memo
        cdef Values values
        self.base.start_from(position)
        self.base.evaluate(position, &values, memo)
        self.seat = position.mover
        self.share = max(0, 1 - values.of[WIN + self.seat] * position.seats / TRAILING)

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        self.base.evaluate(position, values, memo)

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        cdef float[MAX_STEPS] written
        cdef int index
        self.base.rank(position, memo, steps, count, logits)
        if self.share and position.mover == self.seat:
            self.written.rank(position, memo, steps, count, written)
            for index in range(count):
                logits[index] += self.share * (WRITTEN_SHARPNESS * written[index] - logits[index])
