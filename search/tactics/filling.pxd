from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport MAX_STEPS, Position, Step
from hansa.search.tree.candidates cimport Forbidden

cdef enum:
    MAX_LINE = 64
    MAX_CLAIM_STEPS = 32    # of one route
    SEEN_SLOTS = 4096


# The routes to claim next, and how many claims the line may still make.
cdef struct Aim:
    int first
    int second
    int claims


cdef class Filler:
    cdef Step line[MAX_LINE]
    cdef int length
    cdef int length_to_beat
    cdef int effort             # steps that may still be played
    cdef double until
    cdef Forbidden forbidden
    cdef bint shares_moves      # one move action may serve two routes
    cdef bint displaces         # and takes the rival to answer idly, so the line is not forced
    cdef uint64_t seen[SEEN_SLOTS]
    cdef Step steps[MAX_STEPS]

    # A subclass says which route to fill where there is no aim, and what to do with a full one.
    cdef void choose_route(self, const Position* position, Aim aim) noexcept nogil
    cdef void try_claims(self, const Position* position, Aim aim) noexcept nogil
    cdef bint allows(self, const Position* position, Step step) noexcept nogil

    # Play a step if it is allowed, and explore from there.
    cdef void attempt(self, const Position* position, Step step, Aim aim) noexcept nogil
    cdef void explore(self, const Position* position, Aim aim) noexcept nogil

    cdef bint is_repeat(self, const Position* position, Aim aim) noexcept nogil
    cdef void work_on_route(self, const Position* position, Aim aim) noexcept nogil
    cdef void try_more_actions(self, const Position* position, Aim aim) noexcept nogil
    cdef void try_pawn(self, const Position* position, int kind, Aim aim) noexcept nogil
    cdef void try_displacing(self, const Position* position, Aim aim) noexcept nogil
    cdef void try_income(self, const Position* position, int needed, Aim aim) noexcept nogil
    cdef void try_shapes(self, const Position* position, int kind, Aim aim) noexcept nogil
    cdef void try_lifts(self, const Position* position, int kind, Aim aim) noexcept nogil
    cdef void continue_move(self, const Position* position, Aim aim) noexcept nogil
    cdef void clear_route(self, const Position* position, Aim aim) noexcept nogil
    cdef void go_on_idly(self, const Position* position, Aim aim) noexcept nogil


# With the markers in hand. Those that a claim would win are counted once it has.
cdef int actions_at_most(const Position* position) noexcept nogil

# Whether the seat in turn might fill and claim the route in so many actions, displacing nobody.
cdef bint is_within_reach(const Position* position, int route, int actions) noexcept nogil
