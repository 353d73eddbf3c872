from libc.stdint cimport uint32_t

from hansa.engine.core.structs cimport STEP_KINDS, Position, RouteSet, Step

# A set of forbidden steps has a bit for each kind of step, and then these.
ctypedef uint32_t Forbidden

cdef enum:
    EARLY_END = STEP_KINDS
    PART_INCOME
    EARLY_DONE
    LATE_MARKER
    INCOME_CHOICE
    PAYMENT_CHOICE
    ADDED_CHOICE


# Write the steps worth searching, and return how many: at least one, unless the game is over.
# `complete` says whether they reach every position that the steps not forbidden can reach.
cdef int candidate_steps(
    const Position* position, Forbidden forbidden, Step* steps, bint* complete
) noexcept nogil

# Write the legal steps that are not forbidden, and return how many. If all are, that is `end`
# between actions, and otherwise all of them.
cdef int allowed_steps(const Position* position, Forbidden forbidden, Step* steps) noexcept nogil

# Where dropping this shape would put a piece back, or undo an earlier move of this turn.
cdef RouteSet barred_routes(const Position* position, int shape) noexcept nogil

# Whether `end` is the only legal step. It is quick, and misses some cases.
cdef bint must_end(const Position* position) noexcept nogil
