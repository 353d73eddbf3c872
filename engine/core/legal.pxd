from hansa.engine.core.structs cimport Position, RouteSet, Step

# Write every legal step, each once, and return how many. `steps` has room for MAX_STEPS.
cdef int legal_steps(const Position* position, Step* steps) noexcept nogil

# The same for one route's claims by the seat whose turn it is. It must hold the whole route.
cdef int claim_steps(const Position* position, int route, Step* steps) noexcept nogil

# The same for the uses of that seat's markers between actions.
cdef int marker_steps(const Position* position, Step* steps) noexcept nogil

# Where a replacement marker may go.
cdef RouteSet marker_routes(const Position* position) noexcept nogil
