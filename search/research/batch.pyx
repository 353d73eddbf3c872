"""One look by an evaluator at each of many positions, with no search."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int32_t, uint8_t, uint16_t
from libc.stdlib cimport qsort
from libc.string cimport memcmp, memset

from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.state cimport State
from hansa.engine.core.structs cimport *
from hansa.search.evaluator cimport MAX_MEMO, SCORE, VALUES, WIN, Evaluator, Values, final_values
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.research.masks cimport Numbers
from hansa.search.tree.candidates cimport candidate_steps

cdef enum:
    CHUNK = 128     # positions between two turns at the GIL

ROW = MAX_SEATS


cdef struct Entry:
    const Position* position
    Py_ssize_t index


def like_together(list states not None):
    """The states' indexes, in an order in which each is much like the one before.

    The network works from the difference, which makes such an order about three times as fast.
    """
    cdef Py_ssize_t index, total = len(states)
    cdef bytearray data = bytearray(total * sizeof(Entry))
    cdef Entry* entries = <Entry*><char*>data
    for index in range(total):
        entries[index] = Entry(&(<State?>states[index]).position, index)
    qsort(entries, total, sizeof(Entry), compare)
    return [entries[index].index for index in range(total)]


cdef int compare(const void* left, const void* right) noexcept nogil:
    """By what changes most slowly in a game."""
    cdef const Position* one = (<const Entry*>left).position
    cdef const Position* other = (<const Entry*>right).position
    if one.board != other.board:
        return -1 if one.board.serial < other.board.serial else 1
    return (
        one.seats - other.seats
        or one.edition - other.edition
        or one.house - other.house
        or memcmp(one.offices, other.offices, sizeof(one.offices))
        or memcmp(one.markers, other.markers, sizeof(one.markers))
        or one.round - other.round
        or one.turn - other.turn
        or memcmp(one.pieces, other.pieces, sizeof(one.pieces))
    )


def judge_many(Evaluator evaluator not None, list states not None, numbering_of):
    """The bytes of five arrays, then the most seats and the most actions of any position.

    The arrays are the win chances and the scores, as float32 in rows of `ROW`; the count of each
    position's priors and their action numbers, as int32; and the priors, as float32.
    """
    cdef Py_ssize_t total = len(states), first, index
    cdef bytearray wins = bytearray(total * MAX_SEATS * sizeof(float))
    cdef bytearray scores = bytearray(len(wins)), counts = bytearray(total * sizeof(int32_t))
    cdef bytearray actions = bytearray(), priors = bytearray()
    cdef bytearray scratch = bytearray(min(total, CHUNK) * MAX_STEPS * 2 * sizeof(float))
    cdef float* all_wins = <float*><char*>wins
    cdef float* all_scores = <float*><char*>scores
    cdef int32_t* all_counts = <int32_t*><char*>counts
    cdef int32_t* some_actions = <int32_t*><char*>scratch
    cdef float* some_priors = <float*>(some_actions + min(total, CHUNK) * MAX_STEPS)
    cdef const Position* positions[CHUNK]
    cdef const uint16_t* numbers[CHUNK]
    cdef const Position* last = NULL
    cdef Step[MAX_STEPS] steps
    cdef Values values
    cdef State state
    cdef Numbers table = None
    cdef dict tables = {}   # keeps each alive
    cdef int size, used, count, part, most_seats = 0, most_actions = 0
    for first in range(0, total, CHUNK):
        size = min(total - first, CHUNK)
        for index in range(size):
            state = <State?>states[first + index]
            positions[index] = &state.position
            if not last or last.board != state.position.board or last.seats != state.position.seats:
                last = &state.position
                if (last.board.serial, last.seats) not in tables:
                    numbering = numbering_of(state.board)
                    tables[last.board.serial, last.seats] = numbering.numbers
                    most_seats = max(most_seats, last.seats)
                    most_actions = max(most_actions, numbering.counts[last.seats])
                table = tables[last.board.serial, last.seats]
            numbers[index] = table.of
        used = 0
        with nogil:
            for index in range(size):
                count = judge(evaluator, positions[index], &values, steps, some_priors + used)
                all_counts[first + index] = count
                for part in range(count):
                    some_actions[used + part] = numbers[index][steps[part]]
                used += count
                for part in range(positions[index].seats):
                    all_wins[(first + index) * MAX_SEATS + part] = values.of[WIN + part]
                    all_scores[(first + index) * MAX_SEATS + part] = values.of[SCORE + part]
        actions += (<char*>some_actions)[:used * sizeof(int32_t)]
        priors += (<char*>some_priors)[:used * sizeof(float)]
        PyErr_CheckSignals()
    return wins, scores, counts, actions, priors, most_seats, most_actions


cdef int judge(
    Evaluator evaluator, const Position* position, Values* values, Step* steps, float* priors
) noexcept nogil:
    """Write the values, and the steps that have a prior. Returns how many those are."""
    cdef uint8_t[MAX_MEMO] memo
    cdef bint complete
    cdef int count
    value_position(evaluator, position, values, memo)
    if position.phase == OVER:
        return 0
    if position.phase == DRAWING:
        return draw_chances(position, steps, priors)
    count = candidate_steps(position, 0, steps, &complete)
    evaluator.rank(position, memo, steps, count, priors)
    softmax(priors, count)
    return count


cdef void value_position(
    Evaluator evaluator, const Position* position, Values* values, uint8_t* memo
) noexcept nogil:
    if position.phase == OVER:
        final_values(position, values)
    elif position.phase == DRAWING:
        value_draw(evaluator, position, values, memo)
    else:
        evaluator.evaluate(position, values, memo)


cdef void value_draw(
    Evaluator evaluator, const Position* position, Values* values, uint8_t* memo
) noexcept nogil:
    """The mean over what may be turned over."""
    cdef Step[MARKER_KINDS] draws
    cdef float[MARKER_KINDS] chances
    cdef Position after
    cdef Values then
    cdef int index, part
    memset(values, 0, sizeof(Values))
    for index in range(draw_chances(position, draws, chances)):
        after = position[0]
        play_step(&after, draws[index])
        memset(&then, 0, sizeof(Values))
        value_position(evaluator, &after, &then, memo)
        for part in range(VALUES):
            values.of[part] += chances[index] * then.of[part]


cdef int draw_chances(const Position* position, Step* draws, float* chances) noexcept nogil:
    cdef int index, unseen = 0, count = legal_steps(position, draws)
    for index in range(MARKER_KINDS):
        unseen += position.unseen[index]
    for index in range(count):
        chances[index] = <float>position.unseen[step_what(draws[index])] / unseen
    return count


cdef void softmax(float* logits, int count) noexcept nogil:
    cdef float most = logits[0], total = 0
    cdef int index
    for index in range(count):
        most = max(most, logits[index])
    for index in range(count):
        logits[index] = exp_of(logits[index] - most)
    for index in range(count):
        total += logits[index]
    for index in range(count):
        logits[index] /= total
