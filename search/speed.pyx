"""Tight loops for benchmarks."""

from libc.stdint cimport uint64_t

from hansa.engine.chance cimport Dice, roll_below
from hansa.engine.layout cimport MAX_STEPS, OVER, Position, Step
from hansa.engine.legal cimport legal_steps
from hansa.engine.play cimport play_step
from hansa.engine.state cimport State


def play_random_steps(State start not None, long count, int each, uint64_t seed):
    """Play random steps, starting again after `each`. Returns how many legal ones were listed."""
    cdef Step[MAX_STEPS] steps
    cdef Position position = start.position
    cdef Dice dice = seed
    cdef long index, listed = 0
    cdef int legal
    if position.phase == OVER or each < 1:
        raise ValueError("there is nothing to play")
    with nogil:
        for index in range(count):
            if position.phase == OVER or index % each == 0:
                position = start.position
            legal = legal_steps(&position, steps)
            listed += legal
            play_step(&position, steps[roll_below(&dice, legal)])
    return listed
