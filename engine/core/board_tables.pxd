from hansa.engine.core.structs cimport Board

# The side of the board for 2 to 5 players. It lives as long as the process.
cdef const Board* board_for_seats(int seats) noexcept nogil
