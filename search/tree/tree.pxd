cimport cython
from libc.stdint cimport uint32_t, uint64_t

from hansa.engine.core.structs cimport Position, Step
from hansa.engine.core.state cimport State
from hansa.search.tree.nodes cimport Node, NodeStore
from hansa.search.stop cimport Limit, Stop
from hansa.search.tree.walker cimport Walker


@cython.final
cdef class Tree:
    cdef NodeStore store
    cdef Walker walker
    cdef list helpers
    cdef unsigned threads
    cdef Stop stop
    cdef State state                # keeps the board alive
    cdef Position start
    cdef uint64_t target            # of `started`
    cdef Limit limit                # of the whole search
    cdef uint32_t searching         # helpers may search only while this is set
    cdef uint32_t halt              # helpers cut their batches short
    cdef uint32_t closed
    cdef uint32_t busy_helpers
    cdef uint64_t started           # simulations
    cdef uint64_t finished

    cdef void plant_root(self, first_steps, float noise) except *
    cdef bint search(self, double until) noexcept nogil
    cdef bint search_batch(self, Walker walker) noexcept nogil
    cdef bint needs_upkeep(self) noexcept nogil
    cdef void pause_helpers(self, bint at_once) noexcept nogil
    cdef void collect(self) noexcept nogil
    cdef Node* locate(self, path, Position* position) except? NULL
    cdef Node* child_by(self, const Node* node, Step step, Position* position) noexcept
    cdef list list_branches(self, const Position* position, Node* node, int untried)
    cdef Step best_step(self, const Position* position, Node* node) except? 0
