"""A flag that a search reads without the GIL."""

cimport cython

from hansa.search.system cimport load_32, store_32


@cython.final
cdef class Stop:
    """Set it from any thread, or a signal handler, to get the best move so far at once."""

    def set(self):
        store_32(&self.flag, 1)

    @property
    def is_set(self):
        return load_32(&self.flag) != 0
