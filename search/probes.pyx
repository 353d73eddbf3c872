"""Direct calls into the engine and the evaluators, for benchmarks and tests."""

from libc.stdint cimport uint8_t, uint64_t

from hansa.engine.core.chance cimport Dice, roll_below
from hansa.engine.core.structs cimport MAX_STEPS, OVER, Position, Step
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.state cimport State
from hansa.search.tree.candidates cimport candidate_steps
from hansa.search.evaluator cimport MAX_MEMO, SCORE, VALUE, WIN, Evaluator, Values


def play_random_steps(State start not None, long count, int each, uint64_t seed):
    """Play random steps, starting again after `each`. Returns how many legal ones were listed."""
    cdef Step[MAX_STEPS] steps
    cdef Position position = start.position
    cdef Dice dice = seed
    cdef long index, listed = 0
    cdef int legal
    if position.phase == OVER or each < 1:
        raise ValueError("there is nothing to play")
    with nogil:
        for index in range(count):
            if position.phase == OVER or index % each == 0:
                position = start.position
            legal = legal_steps(&position, steps)
            listed += legal
            play_step(&position, steps[roll_below(&dice, legal)])
    return listed


cdef struct Judgement:
    Values values
    int count
    Step steps[MAX_STEPS]
    float logits[MAX_STEPS]


cdef void judge_into(Evaluator evaluator, State state, Judgement* out) except *:
    cdef uint8_t[MAX_MEMO] memo
    cdef bint complete
    if state.to_move is None:
        raise ValueError("no seat is to decide")
    evaluator.evaluate(&state.position, &out.values, memo)
    out.count = candidate_steps(&state.position, 0, out.steps, &complete)
    evaluator.rank(&state.position, memo, out.steps, out.count, out.logits)


def judge(Evaluator evaluator not None, State state not None):
    """Values, win chances and scores by seat, and the logit of each step worth searching."""
    cdef Judgement out
    judge_into(evaluator, state, &out)
    cdef list numbers = out.values.of
    seats = state.position.seats
    return (
        *[numbers[part:part + seats] for part in (VALUE, WIN, SCORE)],
        {out.steps[index]: out.logits[index] for index in range(out.count)},
    )


def judge_all(Evaluator evaluator not None, list states):
    """Evaluate and rank each state, and keep nothing."""
    cdef Judgement out
    for state in states:
        judge_into(evaluator, <State?>state, &out)
