from libc.stdint cimport uint32_t

from hansa.search.native.system cimport load_32, seconds_now


cdef class Stop:
    cdef uint32_t flag
    cdef public bint crowded    # others wait for a core, so the search takes no more than it needs


# When to give up a piece of work: at a time of `seconds_now`, or once a Stop's flag is set.
cdef struct Limit:
    double seconds
    uint32_t* flag


cdef inline bint is_reached(const Limit* limit) noexcept nogil:
    """NULL is no limit."""
    return limit != NULL and (load_32(limit.flag) or seconds_now() >= limit.seconds)
