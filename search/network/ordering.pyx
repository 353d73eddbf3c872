"""Puts units that are silent at the same times side by side, since kernels skip them in fours."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

from hansa.engine.core.chance cimport Dice, sample_draw
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.state cimport State
from hansa.engine.core.structs cimport *
from hansa.search.evaluator cimport MAX_MEMO, Values
from hansa.search.network.inference cimport NetworkEvaluator
from hansa.search.network.weights cimport MAX_WIDTH

cdef enum:
    WORDS = 16
    SAMPLES = 64 * WORDS
    STEPS_PER_SAMPLE = 2


# A bit for each sample in which a unit was not silent.
cdef struct Voice:
    uint64_t words[WORDS]


def order_units(NetworkEvaluator listener not None, list starts):
    """Reorder an evaluator's weights, by games from these states. It cannot be used afterwards."""
    cdef int width = listener.weights.first.width, units = width + listener.weights.first.seat_width
    cdef uint16_t[2 * MAX_WIDTH] order
    cdef int unit, game, each = SAMPLES // len(starts)
    cdef Voice* voices = <Voice*>calloc(units, sizeof(Voice))
    if voices == NULL:
        raise MemoryError
    for game in range(len(starts)):
        listen(listener, &(<State?>starts[game]).position, game * each, each, voices)
    for unit in range(units):
        order[unit] = unit
    group_in_fours(voices, order, width)
    group_in_fours(voices, order + width, units - width)
    free(voices)
    listener.weights.reorder(order)


cdef void listen(
    NetworkEvaluator listener, const Position* start, int first, int count, Voice* voices
) noexcept nogil:
    """Play the likeliest steps, for so many samples."""
    cdef Position position = start[0]
    cdef Step[MAX_STEPS] steps
    cdef float[MAX_STEPS] logits
    cdef uint8_t[MAX_MEMO] memo
    cdef Values values
    cdef Dice dice = first
    cdef int ply, index, best, legal, sample
    cdef int units = listener.weights.first.width + listener.weights.first.seat_width
    for ply in range(count * STEPS_PER_SAMPLE):
        while position.phase == DRAWING:
            play_step(&position, sample_draw(&position, &dice))
        if position.phase == OVER:
            position = start[0]
        listener.evaluate(&position, &values, memo)
        sample = first + ply // STEPS_PER_SAMPLE
        if ply % STEPS_PER_SAMPLE == 0:
            for index in range(units):
                voices[index].words[sample // 64] |= bit(sample % 64) * (listener.levels[index] > 0)
        legal, best = legal_steps(&position, steps), 0
        listener.rank(&position, memo, steps, legal, logits)
        for index in range(legal):
            best = index if logits[index] > logits[best] else best
        play_step(&position, steps[best])


cdef void group_in_fours(const Voice* voices, uint16_t* order, int count) noexcept nogil:
    """Each place takes the unit that leaves its group silent most often."""
    cdef Voice group
    cdef int place, other, word, best, loud, least
    for place in range(count):
        if place % 4 == 0:
            memset(&group, 0, sizeof(Voice))
        best, least = place, SAMPLES + 1
        for other in range(place, count):
            loud = 0
            for word in range(<int>WORDS):
                loud += count_bits(group.words[word] | voices[order[other]].words[word])
            if loud < least:
                best, least = other, loud
        order[place], order[best] = order[best], order[place]
        for word in range(<int>WORDS):
            group.words[word] |= voices[order[place]].words[word]
