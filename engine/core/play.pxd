from hansa.engine.core.structs cimport Board, Position, Step

# An empty board and empty player boards, at the start of seat 1's first turn.
cdef void clear_position(
    Position* position, const Board* board, int edition, int seats, int house
) noexcept nogil

# Play a step, which must be legal.
cdef void play_step(Position* position, Step step) noexcept nogil

# Change the board, and keep what is derived from it true. There must be room.
cdef void put_piece(Position* position, int route, int piece, bint ship) noexcept nogil
cdef void put_marker(Position* position, int route, int marker) noexcept nogil
cdef void put_office(Position* position, int city, int piece) noexcept nogil
cdef void put_extra_office(Position* position, int city, int piece) noexcept nogil  # leftmost
cdef void put_settler(Position* position, int city, int piece) noexcept nogil       # rightmost
cdef void take_in_hand(Position* position, int piece) noexcept nogil
