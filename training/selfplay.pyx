"""Whole games without Python, searched as in Gumbel AlphaZero (Danihelka et al., 2022)."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.math cimport log2
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

from hansa.engine.core.chance cimport Dice, roll, roll_fraction, sample_draw
from hansa.engine.core.structs cimport *
from hansa.engine.core.play cimport play_step
from hansa.engine.core.state cimport State
from hansa.search.native.arithmetic cimport exp_of, gumbel_of
from hansa.search.tree.candidates cimport candidate_steps
from hansa.search.evaluator cimport (
    LIKING, VALUE, WIN, Values, ending_values, final_values, turn_discount
)
from hansa.search.tree.nodes cimport *
from hansa.search.tree.walker cimport Harvest, Walker, choice_logit, prior_of
from hansa.training.plies cimport TARGET_STEPS, TARGET_VALUES, WHOLE_SHARE, Ply

cdef enum:
    MAX_PLIES = 8192
    ROUND_CAP = 60
    OPENING_ROUNDS = 1              # played with all of the noise, so that games differ
    MAX_CONTENDERS = 16
    SIMULATIONS_PER_CONTENDER = 4
    SIMULATIONS_PER_STEP = 10       # at most, so that a narrow choice is cheap
    VISITED_SHARES = 2              # a contender with so many times its share needs no more
    STORE_MEGABYTES = 16
    KEPT_UNITS = 1 << 14            # the graph is reused until it outgrows the processor's cache

cdef float VALUE_LOGITS = 100       # a value's weight against the prior's logits
cdef float SAMPLING_NOISE = 0.75    # the scale of the Gumbel noise
cdef float HOPELESS_LOGITS = 9      # behind the leader, where a step is no contender
cdef float PLAIN_LOGITS = 2.5       # ahead of all others, where a step is the plain choice
cdef float LOST = 0.04              # win chances beyond which a game is all but decided
cdef float WON = 0.97
cdef float LOOKAHEAD = 0.99         # TD(lambda), for each searched step
cdef float HINDSIGHT = 0.35         # its share of a target. The rest is the step's own search
cdef float CAPPED_VALUE = 0.5       # of the usual, for a game that did not end


@cython.final
cdef class SelfPlayTable:
    """Plays games, with an evaluator for each seat.

    Gumbel noise picks the steps to search. `daring` times that noise counts in the one to play.
    """

    cdef NodeStore store
    cdef list walkers
    cdef dict tuning
    cdef Walker walker
    cdef Dice dice
    cdef int simulations
    cdef float daring
    cdef Ply* plies
    cdef float scores[MAX_STEPS]

    def __cinit__(self, evaluators, tuning, int simulations, float daring, uint64_t seed):
        self.store = NodeStore(STORE_MEGABYTES)
        self.tuning, self.dice, self.simulations, self.daring = tuning, seed, simulations, daring
        walkers = {each: self.walker_of(each) for each in evaluators}
        self.walkers = [walkers[each] for each in evaluators]
        self.plies = <Ply*>calloc(MAX_PLIES, sizeof(Ply))
        if self.plies == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.plies)

    cdef Walker walker_of(self, evaluator):
        return Walker(self.store, evaluator, self.tuning, 0, roll(&self.dice), 1)

    def play(self, State state not None, dict guests=None, int guest_rounds=0, bint teach=True):
        """Play on in a state, to the end or the round cap, and return the plies as bytes.

        `guests` are evaluators by seat, from 0, that play the first rounds. Without `teach`,
        their steps get no targets.
        """
        cdef Position* position = &state.position
        cdef bint[MAX_PLIES] passes     # the turn
        cdef dict guest_walkers = {seat: self.walker_of(guests[seat]) for seat in guests or ()}
        cdef Walker walker
        cdef bint silent
        cdef int count = 0
        self.walker = None
        while position.phase != OVER and position.round <= ROUND_CAP and count < MAX_PLIES:
            walker = guest_walkers.get(position.mover) if position.round <= guest_rounds else None
            silent = walker is not None and not teach
            walker = walker or self.walkers[position.mover]
            if walker is not self.walker or self.store.used > KEPT_UNITS:
                self.walker = walker
                self.store.clear(walker.evaluator.memo_size)
                memset(&walker.chunk, 0, sizeof(Chunk))
                walker.evaluator.start_from(position)
            with nogil:
                self.decide(position, &self.plies[count])
                if silent:
                    memset(self.plies[count].prior, 0, sizeof(self.plies[count].prior))
                passes[count] = ends_turn(position, self.plies[count].step)
                play_step(position, self.plies[count].step)
            count += 1
        blend_targets(self.plies, passes, count, position)
        return PyBytes_FromStringAndSize(<char*>self.plies, count * sizeof(Ply))

    cdef void decide(self, Position* position, Ply* ply) noexcept nogil:
        cdef bint complete
        cdef Harvest result
        cdef int index
        memset(ply, 0, sizeof(Ply))
        if position.phase == DRAWING:
            ply.step = sample_draw(position, &self.dice)
            return
        if candidate_steps(position, 0, self.walker.steps, &complete) == 1:
            ply.step = self.walker.steps[0]
            return
        cdef Node* root = node_at(self.store, self.walker.reach(position))
        root.visits = max(root.visits, 1u)
        if not root.choices:
            self.walker.expand(root, position)
        cdef float own_value = root.mean.of[VALUE + position.mover]
        cdef int best = self.halve(root, position)
        cdef Ref child = edges_of(self.store, root)[best].child
        ply.step = step_of(choices_of(self.store, root)[best])
        result.mean = node_at(self.store, child).mean if child else root.mean
        result.mean.of[VALUE + position.mover] -= result.mean.of[LIKING]
        for index in range(TARGET_VALUES):
            ply.values[index] = result.mean.of[index]
        self.write_prior(root, own_value, ply)

    cdef int halve(self, Node* root, Position* position) noexcept nogil:
        """Sequential halving among steps sampled without replacement. Returns the winner's edge."""
        cdef int[MAX_CONTENDERS] edges
        cdef float[MAX_CONTENDERS] bases
        cdef float[MAX_CONTENDERS] totals
        cdef Harvest result
        cdef int budget = self.budget_for(root, position)
        cdef float daring = 1 if position.round <= OPENING_ROUNDS else self.daring
        cdef int count = self.sample_contenders(root, budget, daring, edges, bases)
        cdef int rounds = max(1, <int>(log2(count - 0.5) + 1))
        cdef int index, other, each, lacking, share = 0
        while rounds:
            each = max(1, budget // (rounds * count))
            share += each
            for index in range(count):
                if self.store.needs_slots():
                    self.store.add_slots(NULL)
                # The search of an earlier step may have gone this way.
                lacking = VISITED_SHARES * share - edges_of(self.store, root)[edges[index]].visits
                if lacking > 0:
                    self.walker.visit(root, position, min(each, lacking), edges[index], 0, &result)
                totals[index] = bases[index]
                totals[index] += VALUE_LOGITS * edges_of(self.store, root)[edges[index]].value
                other = index
                while other and totals[other] > totals[other - 1]:
                    totals[other], totals[other - 1] = totals[other - 1], totals[other]
                    bases[other], bases[other - 1] = bases[other - 1], bases[other]
                    edges[other], edges[other - 1] = edges[other - 1], edges[other]
                    other -= 1
            budget -= each * count
            count = (count + 1) // 2
            rounds -= 1
        return edges[0]

    cdef int budget_for(self, Node* root, const Position* position) noexcept nogil:
        """The simulations of a step: fewer where more were not seen to play it better."""
        cdef int index, budget = min(self.simulations, SIMULATIONS_PER_STEP * root.choice_count)
        cdef float logit, first = -1e9, second = -1e9
        for index in range(root.choice_count):
            logit = choice_logit(choices_of(self.store, root)[index])
            first, second = max(first, logit), max(second, min(first, logit))
        if first - second > PLAIN_LOGITS or not LOST < root.mean.of[WIN + position.mover] < WON:
            return budget // 3
        return budget // 2 if position.phase == DISPLACED else budget

    cdef int sample_contenders(
        self, Node* root, int budget, float daring, int* edges, float* bases
    ) noexcept nogil:
        cdef const Choice* choices = choices_of(self.store, root)
        cdef Choice[MAX_CONTENDERS] picked
        cdef int most = min(max(budget // SIMULATIONS_PER_CONTENDER, 2), MAX_CONTENDERS)
        cdef int index, top, count = 0
        cdef float best = -1e9
        for index in range(root.choice_count):
            self.scores[index] = choice_logit(choices[index])
            self.scores[index] += SAMPLING_NOISE * gumbel_of(roll_fraction(&self.dice))
            best = max(best, self.scores[index])
        while count < min(most, root.choice_count):
            top = 0
            for index in range(root.choice_count):
                if self.scores[index] > self.scores[top]:
                    top = index
            if count >= 2 and self.scores[top] < best - HOPELESS_LOGITS:
                break
            picked[count], bases[count] = choices[top], choice_logit(choices[top])
            bases[count] += daring * (self.scores[top] - bases[count])
            self.scores[top] = -1e9
            count += 1
        for top in range(count):    # opening an edge moves the choices that have none
            index = 0
            while choices[index] != picked[top]:
                index += 1
            edges[top] = self.walker.open_edge(root, index)
        return count

    cdef void write_prior(self, Node* root, float own_value, Ply* ply) noexcept nogil:
        """The prior, improved by the values found. An untried step gets their mean."""
        cdef const Choice* choices = choices_of(self.store, root)
        cdef const Edge* edges = edges_of(self.store, root)
        cdef float weighted = 0, tried = 0, visits = 0, total = 0, top = -1e9
        cdef int index, rank, best
        for index in range(root.edge_count):
            weighted += prior_of(choices[index]) * edges[index].value
            tried += prior_of(choices[index])
            visits += edges[index].visits
        cdef float untried = (own_value + visits * weighted / tried) / (1 + visits)
        for index in range(root.choice_count):
            self.scores[index] = choice_logit(choices[index]) + VALUE_LOGITS * (
                edges[index].value if index < root.edge_count else untried
            )
            top = max(top, self.scores[index])
        for index in range(root.choice_count):
            self.scores[index] = exp_of(self.scores[index] - top)
            total += self.scores[index]
        for rank in range(min(TARGET_STEPS, root.choice_count)):
            best = 0
            for index in range(root.choice_count):
                if self.scores[index] > self.scores[best]:
                    best = index
            ply.prior[rank] = step_of(choices[best]) | (
                <uint32_t>(<float>WHOLE_SHARE * self.scores[best] / total + 0.5) << STEP_BITS
            )
            self.scores[best] = -1


cdef void blend_targets(
    Ply* plies, const bint* passes, int count, const Position* end
) noexcept nogil:
    """Mix each search's values with those that followed, back from the result."""
    cdef Values later
    cdef float* values
    cdef int ply, index
    if end.phase == OVER:
        ending_values(end, &later)
    else:
        final_values(end, &later)
        for index in range(MAX_SEATS):
            later.of[VALUE + index] *= CAPPED_VALUE
    for ply in range(count - 1, -1, -1):
        values = plies[ply].values
        if plies[ply].prior[0]:
            for index in range(TARGET_VALUES):
                later.of[index] += (1 - LOOKAHEAD) * (values[index] - later.of[index])
                values[index] += HINDSIGHT * (later.of[index] - values[index])
        if passes[ply]:
            for index in range(MAX_SEATS):
                later.of[VALUE + index] *= turn_discount(end.seats)
                values[VALUE + index] *= turn_discount(end.seats)
