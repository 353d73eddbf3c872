cimport cython
from libc.stdint cimport uint16_t

from hansa.engine.core.structs cimport STEP_BITS


@cython.final
cdef class Numbers:
    cdef uint16_t of[1 << STEP_BITS]    # by a step's code
