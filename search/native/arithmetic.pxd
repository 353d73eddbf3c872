# exp and log to about six digits. The C library's differ in the last bit from one machine to
# another, which would be enough for a seeded search not to repeat.

from libc.stdint cimport int32_t


cdef union Bits:
    float number
    int32_t whole


cdef inline float exp_of(float power) noexcept nogil:
    cdef Bits scale
    cdef float twos = power * <float>1.44269504
    twos = twos if twos > <float>-100 else <float>-100
    twos = twos if twos < <float>100 else <float>100
    cdef int32_t biased = <int32_t>(twos + <float>127.5)
    cdef float rest = (twos - (biased - 127)) * <float>0.69314718
    scale.whole = biased << 23
    return scale.number * (<float>1 + rest * (<float>1 + rest * (
        <float>0.5 + rest * (<float>0.16666667 + rest * (<float>0.0418 + rest * <float>0.00836))
    )))


cdef inline float log_of(float positive) noexcept nogil:
    cdef Bits bits
    bits.number = positive
    cdef int32_t twos = (bits.whole - 0x3F3504F3) >> 23     # leaves a factor within root 2 of 1
    bits.whole -= twos * (1 << 23)
    cdef float ratio = (bits.number - 1) / (bits.number + 1), square = ratio * ratio
    return twos * <float>0.69314718 + 2 * ratio * (
        1 + square * (<float>0.33333333 + square * (<float>0.2 + square * <float>0.14285714))
    )


cdef inline float gumbel_of(double fraction) noexcept nogil:
    """A Gumbel sample, from a uniform one strictly between 0 and 1."""
    return -log_of(<float>1e-9 - log_of(<float>fraction))
