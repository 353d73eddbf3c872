"""A position as an array of small counts, and as the bytes that tell it from every other."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcpy, memset

from hansa.engine.core.scoring cimport Score, score_seat
from hansa.engine.core.state cimport State
from hansa.engine.core.structs cimport *


# Where each part of layout.py starts.
cdef struct Starts:
    int observer, to_move, turn, phase, rules, round, actions_left, pieces_left
    int supply, stock, hand, developed, prestige, score, linked, unused, markers_taken, plate
    int houses, ships, markers, displaced_from
    int offices, extra_offices, extra_order, controllers, table
    int unseen, drawn, pile, pile_ran_out, pawn, walk
    int permits_spent, carried, adding, addable


@cython.final
cdef class Observer:
    """It must only be shown positions with the side and the seats of its layout."""

    cdef Starts at
    cdef int size, spaces

    def __init__(self, dict layout):
        self.at = {name: part.start for name, part in layout.items()}
        self.size = max([part.stop for part in layout.values()])
        self.spaces = layout["offices"].shape[1]

    def observe(self, State state not None, int seat):
        """The bytes of a float32 array. `seat` counts from 1, and is 0 for nobody."""
        cdef bytearray data = bytearray(self.size * sizeof(float))
        cdef float* out = <float*><char*>data
        if 1 <= seat <= state.position.seats:
            out[self.at.observer + seat - 1] = 1
        write_turn(&state.position, &self.at, out)
        write_players(&state.position, &self.at, out)
        write_routes(&state.position, &self.at, out)
        write_cities(&state.position, &self.at, self.spaces, out)
        write_expansion(&state.position, &self.at, out)
        return data


cdef inline void mark(float* part, int index) noexcept nogil:
    if index != NOTHING:
        part[index] = 1


cdef void write_turn(const Position* position, const Starts* at, float* out) noexcept nogil:
    cdef int index
    if position.phase != DRAWING and position.phase != OVER:
        mark(out + at.to_move, position.mover)
    mark(out + at.turn, position.turn)
    mark(out + at.phase, position.phase)
    out[at.rules] = position.edition == BIGBOX
    for index in range(3):
        out[at.rules + 1 + index] = position.house >> index & 1
    out[at.round] = position.round
    out[at.actions_left] = position.actions_left
    out[at.pieces_left] = position.pieces_left
    for index in range(2 * position.seats):
        out[at.hand + index] = position.hand[index]
    for index in range(MARKER_KINDS):
        out[at.unseen + index] = position.unseen[index]
    mark(out + at.drawn, position.drawn)
    out[at.pile] = position.pile
    out[at.pile_ran_out] = position.pile_ran_out
    mark(out + at.displaced_from, position.displaced_from)
    mark(out + at.pawn, position.pawn)
    out[at.walk] = position.may_walk_first
    out[at.walk + 1] = position.walked


cdef void write_players(const Position* position, const Starts* at, float* out) noexcept nogil:
    cdef const Player* player
    cdef Score score
    cdef int seat, index
    for seat in range(position.seats):
        player = &position.players[seat]
        for index in range(2):
            out[at.supply + 2 * seat + index] = player.supply[index]
            out[at.stock + 2 * seat + index] = player.stock[index]
        for index in range(ABILITIES):
            out[at.developed + ABILITIES * seat + index] = player.developed[index]
        for index in range(MARKER_KINDS):
            out[at.unused + MARKER_KINDS * seat + index] = player.unused[index]
        score_seat(position, seat, &score)
        out[at.score + seat] = score.total
        out[at.prestige + seat] = player.prestige
        out[at.linked + seat] = player.linked != 0
        out[at.markers_taken + seat] = player.markers_taken
        out[at.plate + seat] = player.plate
    for index in range(COLOURS):
        mark(out + at.table + index * position.seats, position.table[index])


cdef void write_routes(const Position* position, const Starts* at, float* out) noexcept nogil:
    cdef int route, seat, shape, row
    cdef uint64_t routes
    for route in range(position.board.route_count):
        mark(out + at.markers + MARKER_KINDS * route, position.markers[route])
    for seat in range(position.seats):
        routes = position.players[seat].routes
        while routes:
            route = take_lowest(&routes)
            row = route * position.seats + seat
            out[at.ships + row] = count_aboard(position, route, seat)
            for shape in range(2):
                out[at.houses + 2 * row + shape] = count_on(
                    position, route, make_piece(seat, shape), False
                )


cdef void write_cities(
    const Position* position, const Starts* at, int spaces, float* out
) noexcept nogil:
    cdef const Offices* offices
    cdef int city, place, piece, settlers = 0, extras = 0, seats = position.seats
    for city in range(position.board.city_count):
        offices = &position.offices[city]
        mark(out + at.controllers + city * seats, offices.controller)
        for place in range(offices.count):
            mark(out + at.offices + (city * spaces + place) * 2 * seats, office_at(offices, place))
        for place in range(offices.extras):
            if is_green(position.board, city):
                piece = settler_at(position, settlers)
                settlers += 1
            else:
                piece = position.extras[extras].piece
                extras += 1
            out[at.extra_offices + city * 2 * seats + piece] += 1
            out[at.extra_order + city * seats + owner_of(piece)] = place + 1


cdef void write_expansion(const Position* position, const Starts* at, float* out) noexcept nogil:
    cdef const Expansion* expansion = &position.expansion
    cdef uint64_t cities = expansion.permits_spent
    cdef int region, piece, pieces = 2 * position.seats
    while cities:
        mark(out + at.permits_spent, take_lowest(&cities))
    for region in range(position.board.region_count):
        for piece in range(pieces):
            out[at.carried + region * pieces + piece] = expansion.carried[region][piece]
    if position.phase == ADDING:
        mark(out + at.adding, expansion.adding == SEND2)
    out[at.addable + TRADER] = expansion.addable[TRADER]
    out[at.addable + MERCHANT] = expansion.addable[MERCHANT]


def ruled_bytes(State state not None):
    """A position's bytes, less its board's address and all that no rule reads."""
    cdef Position position
    memcpy(&position, &state.position, sizeof(Position))
    position.board = NULL
    memset(position.lifted_from, 0, sizeof(position.lifted_from))
    memset(position.dropped_on, 0, sizeof(position.dropped_on))
    memset(position.hand_from, 0, sizeof(position.hand_from))
    memset(position.hand_order, 0, sizeof(position.hand_order))
    return (<char*>&position)[:sizeof(Position)]
