"""A position as a Python object, played by step codes. Seats count from 1 here."""

cimport cython
from libc.stdint cimport uint64_t

from hansa.engine.core.chance cimport Dice, sample_draw
from hansa.engine.core.board_tables cimport BoardTables, tables_of
from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport clear_position, play_step, put_marker
from hansa.engine.core.refusal cimport Refusal, why_refused
from hansa.engine.core.scoring cimport Score, endings, leading_seats, score_seat

from hansa.engine.maps.boards import board_for, board_of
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

cdef tuple PHASE_NAMES = tuple(Phase)
cdef tuple MARKERS = tuple(Marker)
cdef tuple SHAPES = tuple(Shape)
cdef BoardTables DEFAULT_TABLES = tables_of(board_for(3))


cdef State state_of(const Position* position):
    cdef State state = State.__new__(State)
    state.position = position[0]
    state.tables = <BoardTables>position.board.tables
    return state


cdef State empty_state(rules):
    cdef State state = State.__new__(State)
    if not 2 <= rules.players <= MAX_SEATS:
        raise ValueError(f"{rules.players} players")
    house = sum([1 << index for index, rule in enumerate(HouseRule) if rule in rules.house])
    edition = list(Edition).index(rules.edition)
    state.tables = tables_of(board_of(rules))
    clear_position(&state.position, &state.tables.board, edition, rules.players, house)
    return state


@cython.final
cdef class State:
    """Made by `start` or `copy`."""

    def __cinit__(self):
        self.tables = DEFAULT_TABLES
        clear_position(&self.position, &self.tables.board, CLASSIC, 3, 0)

    @staticmethod
    def start(rules, taverns):
        """The start of a game, with these markers on the tavern routes."""
        cdef State state = empty_state(rules)
        cdef Position* position = &state.position
        cdef int seat, seats = rules.players
        for seat in range(seats):
            position.players[seat].supply[TRADER] = 5 + seat
            position.players[seat].supply[MERCHANT] = 1
            position.players[seat].stock[TRADER] = 6 - seat
        board = state.board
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
        return state_of(&self.position)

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

    def refusal(self, Step code):
        """The number of the `Objection` to a step, or 0 if it is legal, and its argument.

        The code must be one that `encode` gives for this board.
        """
        cdef Refusal refusal = why_refused(&self.position, code)
        return refusal.cause, refusal.argument

    def sample_draw(self, uint64_t seed):
        cdef Dice dice = seed
        if self.position.phase != DRAWING:
            raise ValueError("no marker is to be drawn")
        return sample_draw(&self.position, &dice)

    def scores(self):
        """For each seat: prestige, abilities, markers, table, cities, network and regions."""
        cdef Score score
        cdef int seat
        rows = []
        for seat in range(self.position.seats):
            score_seat(&self.position, seat, &score)
            rows.append((
                score.prestige, score.abilities, score.markers,
                score.table, score.cities, score.network, score.regions,
            ))
        return rows

    @property
    def board(self):
        return self.tables.source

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
        return PHASE_NAMES[self.position.phase]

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
