"""A position as a Python object, played by step codes. Seats count from 1 here."""

cimport cython
from libc.stdint cimport uint64_t

from hansa.engine.core.chance cimport Dice, sample_draw
from hansa.engine.core.board_tables cimport board_for_seats
from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport clear_position, play_step, put_marker
from hansa.engine.core.scoring cimport Score, endings, leading_seats, score_seat

from hansa.engine.maps.boards import board_for
from hansa.engine.terms import (
    PRINTED_MARKERS,
    Edition,
    Ending,
    HouseRule,
    Marker,
    Phase,
    Piece,
    Shape,
)

cdef tuple PHASES = tuple(Phase)
cdef tuple MARKERS = tuple(Marker)
cdef tuple SHAPES = tuple(Shape)


@cython.final
cdef class State:
    """Made by `start` or `copy`."""

    def __cinit__(self):
        clear_position(&self.position, board_for_seats(3), CLASSIC, 3, 0)

    @staticmethod
    def start(rules, taverns):
        """The start of a game, with these markers on the tavern routes."""
        cdef State state = State()
        cdef Position* position = &state.position
        cdef int seat, seats = rules.players
        if not 2 <= seats <= MAX_SEATS:
            raise ValueError(f"{seats} players")
        house = sum(1 << index for index, rule in enumerate(HouseRule) if rule in rules.house)
        edition = list(Edition).index(rules.edition)
        clear_position(position, board_for_seats(seats), edition, seats, house)
        for seat in range(seats):
            position.players[seat].supply[TRADER] = 5 + seat
            position.players[seat].supply[MERCHANT] = 1
            position.players[seat].stock[TRADER] = 6 - seat
        board = board_for(seats)
        for name, marker in zip(board.taverns, taverns, strict=True):
            put_marker(position, board.routes[name].index, MARKERS.index(marker))
        for marker, count in PRINTED_MARKERS[rules.edition].items():
            position.unseen[MARKERS.index(marker)] = count - taverns.count(marker)
            position.pile += count - taverns.count(marker)
        if seats == 2:
            position.phase = PLACING_PAWN
            position.mover = 1
        return state

    def copy(self):
        cdef State state = State()
        state.position = self.position
        return state

    def key(self):
        """Bytes that are equal for equal positions, within one process."""
        return (<char*>&self.position)[:sizeof(Position)]

    def legal_codes(self):
        cdef Step[MAX_STEPS] steps
        cdef int index
        return [steps[index] for index in range(legal_steps(&self.position, steps))]

    def play(self, Step code):
        """Play a step if it is legal, and say whether it was."""
        cdef Step[MAX_STEPS] steps
        cdef int index
        for index in range(legal_steps(&self.position, steps)):
            if steps[index] == code:
                play_step(&self.position, code)
                return True
        return False

    def sample_draw(self, uint64_t seed):
        cdef Dice dice = seed
        if self.position.phase != DRAWING:
            raise ValueError("no marker is to be drawn")
        return sample_draw(&self.position, &dice)

    def scores(self):
        """For each seat: prestige, abilities, markers, table, cities and network."""
        cdef Score score
        cdef int seat
        rows = []
        for seat in range(self.position.seats):
            score_seat(&self.position, seat, &score)
            rows.append((
                score.prestige, score.abilities, score.markers,
                score.table, score.cities, score.network,
            ))
        return rows

    @property
    def leaders(self):
        cdef int seat, leaders = leading_seats(&self.position)
        return tuple([seat + 1 for seat in range(self.position.seats) if leaders >> seat & 1])

    @property
    def endings(self):
        cdef int held = endings(&self.position) if self.position.phase == OVER else 0
        return tuple([ending for index, ending in enumerate(Ending) if held >> index & 1])

    @property
    def phase(self):
        return PHASES[self.position.phase]

    @property
    def to_move(self):
        if self.position.phase == DRAWING or self.position.phase == OVER:
            return None
        return self.position.mover + 1

    @property
    def turn(self):
        return self.position.turn + 1

    @property
    def round(self):
        return self.position.round

    @property
    def actions_left(self):
        return self.position.actions_left

    @property
    def mid_move(self):
        return is_mid_move(&self.position)

    @property
    def hand(self):
        """The pieces in hand, in the order of their lifts."""
        cdef int piece
        return tuple([
            Piece(owner_of(piece) + 1, SHAPES[shape_of(piece)])
            for piece in self.position.hand_order[:self.position.hand_size]
        ])
