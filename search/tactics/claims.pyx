"""How the seat in turn can claim a given route in this turn."""

cimport cython
from libc.math cimport INFINITY
from libc.string cimport memcpy

from hansa.engine.core.structs cimport *
from hansa.engine.core.state cimport State
from hansa.search.tactics.filling cimport MAX_CLAIM_STEPS, MAX_LINE, Aim, Filler
from hansa.search.tree.candidates cimport Forbidden, allowed_steps

cdef enum:
    EFFORT = 2000


def claim_lines(State state not None, int route, Forbidden forbidden):
    """For each claim of the route that is found, the shortest line that ends with it."""
    cdef const Position* position = &state.position
    if not 0 <= route < position.board.route_count:
        raise ValueError(f"no route has the index {route}")
    if position.phase != ACTING and not is_mid_move(position):
        return []
    cdef ClaimFinder finder = ClaimFinder(EFFORT, INFINITY, forbidden)
    cdef Aim aim = Aim(route, NOTHING, 1)
    finder.displaces = True
    with nogil:
        if position.may_walk_first and not routes_in_reach(position) & bit(route):
            finder.try_pawn(position, WALK, aim)
        finder.explore(position, aim)
    return [list(finder.lines[index])[:finder.lengths[index]] for index in range(finder.count)]


@cython.final
cdef class ClaimFinder(Filler):
    cdef Step lines[MAX_CLAIM_STEPS][MAX_LINE]
    cdef int lengths[MAX_CLAIM_STEPS]
    cdef int count

    cdef void try_claims(self, const Position* position, Aim aim) noexcept nogil:
        cdef int index
        cdef Step step
        for index in range(allowed_steps(position, self.forbidden, self.steps)):
            step = self.steps[index]
            if step_kind(step) == CLAIM and step_where(step) == aim.first:
                self.note(step)

    cdef void note(self, Step claim) noexcept nogil:
        cdef int index = 0
        while index < self.count and self.lines[index][self.lengths[index] - 1] != claim:
            index += 1
        if index == self.count or self.length + 1 < self.lengths[index]:
            memcpy(self.lines[index], self.line, self.length * sizeof(Step))
            self.lines[index][self.length] = claim
            self.lengths[index] = self.length + 1
            self.count = max(self.count, index + 1)
