# A self-play game is an array of plies. Runs store these bytes, so the layout is a file format.

from libc.stdint cimport uint32_t

from hansa.engine.core.structs cimport Step

cdef enum:
    TARGET_VALUES = 15
    TARGET_STEPS = 16
    WHOLE_SHARE = 16383


cdef struct Ply:
    Step step                           # that was played
    float values[TARGET_VALUES]         # to learn, laid out as Values, where there is a prior
    # The likeliest steps of the prior to learn, each with its share in the bits above it. The rest
    # is spread over the other steps. All 0 where there was no search.
    uint32_t prior[TARGET_STEPS]
