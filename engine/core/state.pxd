cimport cython

from hansa.engine.core.structs cimport Position


@cython.final
cdef class State:
    cdef Position position
