"""The legal steps of a position, as action numbers."""

cimport cython

from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.state cimport State
from hansa.engine.core.structs cimport DRAWING, MARKER_KINDS, MAX_STEPS, Step


@cython.final
cdef class Numbers:
    """One side's action numbers. It must only be shown positions on that side."""

    def __init__(self, dict by_code):
        for code, number in by_code.items():
            self.of[code] = number

    def legal(self, State state not None):
        cdef Step[MAX_STEPS] steps
        cdef int index
        numbers = [self.of[steps[index]] for index in range(legal_steps(&state.position, steps))]
        numbers.sort()
        return numbers

    def allows(self, State state not None, int number):
        cdef Step[MAX_STEPS] steps
        cdef int index
        for index in range(legal_steps(&state.position, steps)):
            if self.of[steps[index]] == number:
                return True
        return False

    def mask(self, State state not None, int size):
        cdef Step[MAX_STEPS] steps
        cdef bytearray mask = bytearray(size)
        cdef char* cells = mask
        cdef int index
        for index in range(legal_steps(&state.position, steps)):
            if self.of[steps[index]] < size:
                cells[self.of[steps[index]]] = 1
        return mask


def unseen_markers(State state not None):
    """How many of each kind a draw may turn over, if one is due."""
    cdef int kind
    if state.position.phase != DRAWING:
        return []
    return [state.position.unseen[kind] for kind in range(MARKER_KINDS)]
