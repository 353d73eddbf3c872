cimport cython

from hansa.engine.layout cimport Position


@cython.final
cdef class State:
    cdef Position position
