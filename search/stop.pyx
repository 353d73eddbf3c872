"""How a caller holds a running search: a flag that it reads without the GIL, and its turns."""

from hansa.search.native.system cimport store_32

cdef double SLICE_SECONDS = 0.05    # between returns to Python, for signal handlers and progress


cdef class Stop:
    """Set it from any thread, or a signal handler, to get the best move so far at once."""

    def set(self):
        store_32(&self.flag, 1)

    @property
    def is_set(self):
        return load_32(&self.flag) != 0

    def wait_for_turn(self, until):
        """The seconds for which the search may now run, before it asks again.

        A subclass that shares out cores may wait here, up to `until`, a `time.monotonic`.
        """
        return SLICE_SECONDS
