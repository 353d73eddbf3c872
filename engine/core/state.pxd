cimport cython

from hansa.engine.core.board_tables cimport BoardTables
from hansa.engine.core.structs cimport Position


@cython.final
cdef class State:
    cdef Position position
    cdef BoardTables tables     # which keeps `position.board` alive


# A state of its own for a position. Its board must still be alive.
cdef State state_of(const Position* position)

# An empty board and empty player boards, under checked rules.
cdef State empty_state(rules)
