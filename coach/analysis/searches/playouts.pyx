"""A game played to its end with no search, each step sampled from an evaluator's prior."""

from libc.stdint cimport uint8_t, uint64_t

from hansa.engine.core.chance cimport Dice, roll_fraction, sample_draw
from hansa.engine.core.play cimport play_step
from hansa.engine.core.state cimport State
from hansa.engine.core.structs cimport DRAWING, LAST_ROUND, MAX_STEPS, OVER, Position, Step
from hansa.search.evaluator cimport MAX_MEMO, Evaluator, Values
from hansa.search.native.arithmetic cimport exp_of
from hansa.search.tree.candidates cimport Forbidden, candidate_steps


def play_game(
    State start not None,
    Evaluator evaluator not None,
    Forbidden forbidden,
    float sharpness,
    int last_round,
    uint64_t seed,
):
    """The game's last position, or the first after `last_round`. `sharpness` scales the logits."""
    cdef State end = start.copy()
    cdef Position* position = &end.position
    cdef Dice dice = seed
    last_round = min(last_round, LAST_ROUND - 1)
    with nogil:
        evaluator.start_from(position)
        while position.phase != OVER and position.round <= last_round:
            if position.phase == DRAWING:
                play_step(position, sample_draw(position, &dice))
            else:
                play_step(position, sample_step(position, evaluator, forbidden, sharpness, &dice))
    return end


cdef Step sample_step(
    const Position* position, Evaluator evaluator, Forbidden forbidden, float sharpness, Dice* dice
) noexcept nogil:
    cdef Step[MAX_STEPS] steps
    cdef float[MAX_STEPS] weights
    cdef uint8_t[MAX_MEMO] memo
    cdef Values values
    cdef bint complete
    cdef int index, count = candidate_steps(position, forbidden, steps, &complete)
    cdef float top, left = 0
    if count == 1:
        return steps[0]
    evaluator.evaluate(position, &values, memo)
    evaluator.rank(position, memo, steps, count, weights)
    top = weights[0]
    for index in range(count):
        top = max(top, weights[index])
    for index in range(count):
        weights[index] = exp_of(sharpness * (weights[index] - top))
        left += weights[index]
    left *= roll_fraction(dice)
    for index in range(count - 1):
        left -= weights[index]
        if left < 0:
            return steps[index]
    return steps[count - 1]
