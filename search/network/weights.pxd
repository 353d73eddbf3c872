cimport cython
from libc.stdint cimport int16_t, uint16_t

from hansa.search.network.kernels cimport Dense, FirstLayers

cdef enum:
    MAX_WIDTH = 1024
    CACHE_LINE = 64
    SEAT_HIDDEN = 32
    SEAT_OUTPUTS = 3
    STACKS = 4          # the dense layers have weights of their own for each player count


cdef struct Stack:
    Dense hidden
    Dense value
    Dense prior
    Dense seat_hidden
    Dense seat_value


@cython.final
cdef class Weights:
    cdef FirstLayers first      # its seat width is 0 where there is no seat part
    cdef int16_t* biases        # as a row, which comes after all others
    cdef int16_t* table_biases
    cdef int hidden
    cdef Stack stacks[STACKS]
    cdef char* memory
    cdef size_t size
    cdef size_t used

    cdef void* take(self, size_t size) noexcept
    cdef int16_t* copy_rows(self, array, int count, int width) except NULL
    cdef Dense lay_out(self, layer, int inputs, int outputs, bint hidden) except *

    # Put the first layers' units in this order, the board part's first. No output changes.
    cdef void reorder(self, const uint16_t* order) noexcept nogil
