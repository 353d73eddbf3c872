cimport cython
from libc.stdint cimport int16_t

from hansa.search.network.kernels cimport Dense

cdef enum:
    MAX_WIDTH = 1024
    CACHE_LINE = 64
    SEAT_HIDDEN = 32
    SEAT_OUTPUTS = 3
    STACKS = 4          # the dense layers have weights of their own for each player count


# The seat part's last layer is too narrow for a kernel.
cdef struct SeatValue:
    int16_t weights[SEAT_OUTPUTS][SEAT_HIDDEN]
    float scales[SEAT_OUTPUTS]
    float biases[SEAT_OUTPUTS]


cdef struct Stack:
    Dense hidden
    Dense value
    Dense prior
    Dense seat_hidden   # its units are numbered on from the board part's, as those of `hidden` are
    SeatValue seat_value


@cython.final
cdef class Weights:
    cdef int width
    cdef int hidden
    cdef int seat_width     # 0 where there is no seat part
    cdef int16_t* rows
    cdef int16_t* fact_rows
    cdef Stack stacks[STACKS]
    cdef char* memory
    cdef size_t size
    cdef size_t used

    cdef void* take(self, size_t size) noexcept
    cdef int16_t* copy_rows(self, array, int size) except NULL
    cdef Dense lay_out(self, layer, int first_unit, int inputs, int stride) except *
