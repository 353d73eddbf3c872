cimport cython

from hansa.engine.core.structs cimport Board


@cython.final
cdef class BoardTables:
    cdef Board board
    cdef readonly object source     # the Python `Board`


# The tables of a board that has passed the checks of maps/checks.py.
cdef BoardTables tables_of(source)


cdef inline object board_source(const Board* board):
    """The Python `Board`."""
    return (<BoardTables>board.tables).source
