cimport cython
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t

from hansa.engine.core.structs cimport MAX_SEATS, MAX_STEPS, Position
from hansa.search.evaluator cimport Evaluator
from hansa.search.network.inputs cimport Changes, View
from hansa.search.network.kernels cimport PICK_TILE, Kernel
from hansa.search.network.policy_outputs cimport MAX_OUTPUTS, TRAITS, RouteOffers
from hansa.search.network.recall cimport Recall
from hansa.search.network.weights cimport Stack, Weights


@cython.final
cdef class NetworkEvaluator(Evaluator):
    cdef object weights_for     # a board
    cdef Weights weights
    cdef uint64_t serial        # of the board that the weights are for
    cdef uint64_t game          # that all it remembers belongs to: see `game_of`
    cdef Kernel kernel
    cdef Recall past[MAX_SEATS]
    cdef View* views            # for each mover, and each of its places in `past`
    cdef int16_t* sums          # for each view
    cdef int sums_size
    cdef uint8_t* levels        # of the last position: the board part's, then each seat's
    cdef RouteOffers offers[MAX_SEATS]
    cdef Changes changes
    cdef uint16_t traits[MAX_STEPS * TRAITS]
    cdef uint8_t marks[MAX_OUTPUTS]     # all 0 between calls
    cdef uint16_t picked[MAX_OUTPUTS + PICK_TILE]
    cdef float outputs[MAX_OUTPUTS]

    cdef void change_board(self, const Position* position) noexcept with gil
    cdef int find_view(self, const Position* position) noexcept nogil
    cdef void judge_seats(self, const Stack* stack, int seats, float* out) noexcept nogil
