"""The interface of an evaluator, and what a seat's value means."""

from libc.math cimport fabsf
from libc.string cimport memset

from hansa.engine.core.structs cimport ENDING_PRESTIGE, MAX_SEATS, count_bits
from hansa.engine.core.scoring cimport Score, leading_seats, score_seat
from hansa.engine.core.state cimport State

# A network is trained on values with this meaning, so these three belong to its file format.
cdef float MARGIN_WEIGHT = 0.25     # the rest of a value is the win
cdef float MARGIN_SCALE = 15        # a lead of this many points earns three quarters of that weight
cdef float ROUND_DISCOUNT = 0.01

cdef float PRINTED_PILE = 13


cdef class Evaluator:
    """Knows nothing: every seat and every step is as good as another. One thread uses each."""

    cdef void start_from(self, const Position* position) noexcept nogil:
        pass

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        cdef int seat
        final_values(position, values)
        for seat in range(position.seats):
            values.of[WIN + seat] = <float>1 / position.seats
        blend_values(position.seats, values)

    cdef void rank(
        self, const Position* position, const uint8_t* memo,
        const Step* steps, int count, float* logits,
    ) noexcept nogil:
        memset(logits, 0, count * sizeof(float))

    cdef void lean_to_winning(self, Values* values, float share) noexcept nogil:
        cdef int seat
        for seat in range(MAX_SEATS):
            values.of[VALUE + seat] += share * (values.of[WIN + seat] - values.of[VALUE + seat])


cdef void final_values(const Position* position, Values* values) noexcept nogil:
    cdef Score score
    cdef int seat, winners = leading_seats(position)
    memset(values, 0, sizeof(Values))
    for seat in range(position.seats):
        score_seat(position, seat, &score)
        values.of[SCORE + seat] = score.total
        values.of[WIN + seat] = <float>(winners >> seat & 1) / count_bits(winners)
    blend_values(position.seats, values)


cdef void ending_values(const Position* position, Values* values) noexcept nogil:
    final_values(position, values)
    if not values.of[WIN + position.turn]:
        values.of[VALUE + position.turn] = 0


cdef void blend_values(int seats, Values* values) noexcept nogil:
    cdef int seat, other
    cdef float rival, lead
    for seat in range(seats):
        rival = 0
        for other in range(seats):
            if other != seat:
                rival = max(rival, values.of[SCORE + other])
        lead = values.of[SCORE + seat] - rival
        values.of[VALUE + seat] = (
            (1 - MARGIN_WEIGHT) * values.of[WIN + seat]
            + MARGIN_WEIGHT * (1 + lead / (fabsf(lead) + MARGIN_SCALE)) / 2
        )


cdef float turn_discount(int seats) noexcept nogil:
    return 1 - ROUND_DISCOUNT / seats


cdef float progress(const Position* position) noexcept nogil:
    cdef float most = <float>position.complete_cities / <float>position.board.ending_cities
    cdef int seat
    for seat in range(position.seats):
        most = max(most, position.players[seat].prestige / <float>ENDING_PRESTIGE)
    return min(1, max(most, (PRINTED_PILE - position.pile) / (PRINTED_PILE + 1)))


def game_progress(State state not None):
    return progress(&state.position)
