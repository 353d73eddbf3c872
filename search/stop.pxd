cimport cython
from libc.stdint cimport uint32_t


@cython.final
cdef class Stop:
    cdef uint32_t flag
