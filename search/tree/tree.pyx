"""A search from one position, as Python drives it. A path is the step codes from that position."""

cimport cython
from libc.math cimport sqrtf
from libc.string cimport memset

from hansa.engine.core.chance cimport Dice
from hansa.engine.core.structs cimport *
from hansa.engine.core.legal cimport legal_steps
from hansa.engine.core.play cimport play_step
from hansa.engine.core.state cimport State
from hansa.search.tree.candidates cimport Forbidden, candidate_steps
from hansa.search.evaluator cimport SCORE, VALUE, WIN, Values
from hansa.search.tree.nodes cimport *
from hansa.search.tree.proofs cimport edge_proof, final_proof
from hansa.search.tree.resuming cimport inherit
from hansa.search.stop cimport is_reached
from hansa.search.native.system cimport (
    add_32,
    add_64,
    back_off,
    load_32,
    load_64,
    sched_yield,
    seconds_now,
    store_32,
)
from hansa.search.tree.walker cimport (
    ANY_EDGE,
    LEAVES_PER_LOOK,
    MAX_DEPTH,
    Harvest,
    Tuning,
    passes_through,
    prior_of,
)

cdef enum:
    # Simulations that start at the root together: a few, or a small share of a long search.
    # The more there are, the more of their way down they share.
    SHORT_BATCH = 96
    LONG_BATCH = 2048
    LONG_BATCH_SHARE = 32
    UNITS_PER_SIMULATION = 256  # of the store, so that a batch never fills what is left of it
    RIVAL_SHARE = 8     # a step needs this fraction of the most visits to be chosen on its value


@cython.final
cdef class Tree:
    """Only `assist` may be called from another thread than the one that calls the rest."""

    def __cinit__(
        self, State state not None, NodeStore store not None, list evaluators, Tuning tuning, *,
        uint64_t seed, Forbidden forbidden, first_steps, float root_noise, Stop stop not None,
        size_t expected=0, bint resumes=False,
    ):
        """`expected` is a guess at the simulations to come. With `resumes`, it searches on in the
        store's graph, which `make_room` has made ready."""
        cdef Walker walker
        if state.position.phase == OVER or state.position.phase == DRAWING:
            raise ValueError("no seat is to decide")
        self.store, self.stop, self.limit.flag = store, stop, &stop.flag
        self.state, self.start = state.copy(), state.position
        self.helpers, self.threads = [], len(evaluators)
        for thread, evaluator in enumerate(evaluators):
            walker = Walker(store, evaluator, tuning, forbidden, seed, thread)
            walker.evaluator.start_from(&state.position)
            walker.shared, walker.halt = self.threads > 1, &self.halt
            self.helpers.append(walker)
        self.walker = walker = self.helpers.pop(0)
        with nogil:     # the first touch of a huge page can take milliseconds
            if not resumes:
                store.clear(walker.evaluator.memo_size)
            store.expect(expected, NULL)
            store.start = self.start
            store.root = walker.make_node(&self.start, position_key(&self.start))
        self.plant_root(first_steps, max(root_noise, tuning.noise))

    cdef void plant_root(self, first_steps, float noise) except *:
        """Only the root knows of a request's first steps and noise, so the rest can be kept."""
        cdef Walker walker = self.walker
        cdef Node* root = node_at(self.store, self.store.root)
        cdef bint complete = False
        cdef int count = 0
        for code in self.state.legal_codes() if first_steps else ():
            if code in first_steps:
                walker.steps[count] = code
                count += 1
        if not count:
            count = candidate_steps(&self.start, walker.forbidden, walker.steps, &complete)
        root.complete = complete or bool(first_steps)
        if not passes_through(&self.start):
            root.visits = 1
        walker.expand_with(root, &self.start, count, noise)
        inherit(self.store, walker, root, &self.start)

    @property
    def simulations(self):
        return self.started

    @property
    def leaves(self):
        return self.walker.leaves + sum([(<Walker>helper).leaves for helper in self.helpers])

    @property
    def depth(self):
        return max([(<Walker>walker).deepest for walker in (self.walker, *self.helpers)])

    def run(self, path, uint64_t target, double seconds, double seconds_left, bint timed=False):
        """Search through a path of `branches`, until `simulations` reaches a target, the seconds
        are up or the stop is set. Upkeep of the store may take longer, but not `seconds_left`.
        The last batch runs past `seconds` too unless the search is `timed`, so that a count of
        simulations repeats. Returns False if a proof leaves nothing more to find there."""
        cdef double until = seconds_now() + seconds
        cdef Walker walker
        cdef bint open_question
        self.target, self.limit.seconds = max(target, self.started), seconds_now() + seconds_left
        for walker in (self.walker, *self.helpers):
            walker.limit = Limit(until if timed else self.limit.seconds, self.limit.flag)
            walker.next_look = walker.leaves + LEAVES_PER_LOOK
            walker.settled, walker.path_length = False, min(len(path), <int>MAX_DEPTH)
            for depth in range(walker.path_length):
                walker.path[depth] = path[depth]
        with nogil:
            open_question = self.search(until)
        return open_question

    cdef bint search(self, double until) noexcept nogil:
        cdef bint settled = False, cut_short = False
        store_32(&self.searching, 1)
        while self.search_batch(self.walker):
            if self.needs_upkeep():
                self.pause_helpers(True)
                if self.store.needs_slots():
                    self.store.add_slots(&self.limit)
                else:
                    self.collect()
                store_32(&self.searching, 1)
            if self.stop.crowded:   # or a thread that wakes waits out this one's time slice
                sched_yield()
            settled = self.walker.settled or (
                not self.walker.path_length and proof_at(self.store, self.store.root)
            )
            cut_short = settled or is_reached(&self.limit) or seconds_now() >= until
            if cut_short:
                break
        self.pause_helpers(cut_short)
        return not settled

    cdef bint search_batch(self, Walker walker) noexcept nogil:
        """Run a few simulations, unless all have been started."""
        cdef Harvest result
        cdef uint64_t done = load_64(&self.started)
        cdef uint64_t wanted = min(done >> walker.tuning.batch_share, <uint64_t>SHORT_BATCH) or 1
        cdef uint64_t left = self.target - min(done, self.target)
        cdef uint64_t long_batch = min(done // LONG_BATCH_SHARE, left)
        long_batch = min(long_batch, self.store.capacity // UNITS_PER_SIMULATION) // self.threads
        wanted = max(wanted, min(long_batch, <uint64_t>LONG_BATCH))
        cdef uint64_t first = add_64(&self.started, wanted)
        if first >= self.target:
            return False
        walker.visit(
            node_at(self.store, self.store.root), &self.start,
            min(wanted, self.target - first), ANY_EDGE, 0, &result,
        )
        add_64(&self.finished, result.simulations)
        return True

    cdef bint needs_upkeep(self) noexcept nogil:
        return self.store.needs_slots() or self.store.needs_collecting()

    cdef void pause_helpers(self, bint at_once) noexcept nogil:
        cdef unsigned tries = 0
        store_32(&self.searching, 0)
        store_32(&self.halt, at_once)
        while load_32(&self.busy_helpers):
            back_off(tries)
            tries += 1
        store_32(&self.halt, 0)
        self.started = self.finished

    cdef void collect(self) noexcept nogil:
        self.store.collect(&self.limit)
        with gil:
            for walker in (self.walker, *self.helpers):
                memset(&(<Walker>walker).chunk, 0, sizeof(Chunk))

    def assist(self, int helper):
        """Search beside every `run`, until `close`. Each evaluator after the first has a helper."""
        cdef Walker walker = self.helpers[helper]
        cdef unsigned idle = 0
        with nogil:
            while not load_32(&self.closed):
                if load_32(&self.searching):
                    add_32(&self.busy_helpers, 1)
                    while (
                        load_32(&self.searching)
                        and not self.needs_upkeep()
                        and not is_reached(&walker.limit)
                        and self.search_batch(walker)
                    ):
                        idle = 0
                    add_32(&self.busy_helpers, -1)
                back_off(idle)
                idle += 1

    def close(self):
        store_32(&self.closed, 1)

    # The methods below only read, so looking at a search never changes its result.

    cdef Node* locate(self, path, Position* position) except? NULL:
        """Play a path into `position`, and return its node, if it has one."""
        cdef Step[MAX_STEPS] steps
        cdef Step step
        position[0] = self.start
        cdef Node* node = node_at(self.store, self.store.root)
        for step in path:
            if step not in steps[:legal_steps(position, steps)]:
                raise ValueError("the path has an illegal step")
            node = self.child_by(node, step, position)
        return node

    cdef Node* child_by(self, const Node* node, Step step, Position* position) noexcept:
        """Play a step, and return the node that its edge leads to, or else one with the key."""
        cdef Ref ref = 0
        cdef int index
        play_step(position, step)
        for index in range(node.edge_count if node != NULL else 0):
            if step_of(edges_of(self.store, node)[index].choice) == step:
                ref = edges_of(self.store, node)[index].child
        ref = ref or self.store.find(position_key(position))
        return node_at(self.store, ref) if ref else NULL

    def branches(self, path, int untried=0):
        """Each searched step after a path, and some untried ones, as (code, visits, prior)."""
        cdef Position position
        cdef Node* node = self.locate(path, &position)
        return self.list_branches(&position, node, untried)

    cdef list list_branches(self, const Position* position, Node* node, int untried):
        cdef Choice[MAX_STEPS] ranked
        cdef const Choice* choices = ranked
        cdef Walker walker = self.walker
        cdef Values values
        cdef bint complete
        cdef int index, count, opened = 0
        if node != NULL and node.choices:
            choices = choices_of(self.store, node)
            count, opened = node.choice_count, node.edge_count
        else:
            count = candidate_steps(position, walker.forbidden, walker.steps, &complete)
            if count > 1:
                walker.evaluator.evaluate(position, &values, walker.memo)
            walker.rank(position, walker.memo, count, walker.tuning.noise, ranked)
        rows = [
            (
                step_of(choices[index]),
                edges_of(self.store, node)[index].visits,
                prior_of(choices[index]),
            )
            for index in range(opened)
        ]
        if untried:
            rest = sorted([choices[index] for index in range(opened, count)], reverse=True)
            rows += [(step_of(each), 0, prior_of(each)) for each in rest[:untried]]
        return rows

    def best(self, path):
        """The step to take after a path: by proof, else by the search, else by the prior."""
        cdef Position position
        cdef Node* node = self.locate(path, &position)
        return self.best_step(&position, node)

    cdef Step best_step(self, const Position* position, Node* node) except? 0:
        if node == NULL or not node.edge_count:
            return self.list_branches(position, node, 1)[0][0]
        return step_of(
            choices_of(self.store, node)[
                best_edge(self.store, node, position, self.walker.tuning.caution)
            ]
        )

    def line(self, path, int most):
        """The steps expected after a path, as far as the search has looked."""
        cdef Position position
        cdef Node* node = self.locate(path, &position)
        cdef Step step
        steps = []
        while node != NULL and node.edge_count and len(steps) < most:
            step = self.best_step(&position, node)
            steps.append(step)
            node = self.child_by(node, step, &position)
        return steps

    def outlook(self, path):
        """After a path: (visits, proven winner or None, values, win chances, expected scores)."""
        cdef Position position
        cdef Node* node = self.locate(path, &position)
        cdef Walker walker = self.walker
        cdef Dice dice = walker.dice
        cdef uint64_t leaves = walker.leaves
        cdef Values values
        cdef int seat
        cdef Proof proof = final_proof(&position)
        visits = 0
        if node != NULL and node.visits:
            values, visits, proof = node.mean, node.visits, node.proof
        else:
            walker.evaluate(&position, &values, walker.memo)
            walker.dice, walker.leaves = dice, leaves
        return (
            visits,
            proven_winner(proof) + 1 if proof else None,
            [values.of[VALUE + seat] for seat in range(position.seats)],
            [min(max(values.of[WIN + seat], 0), 1) for seat in range(position.seats)],
            [values.of[SCORE + seat] for seat in range(position.seats)],
        )


cdef int best_edge(
    NodeStore store, const Node* node, const Position* position, float caution
) noexcept nogil:
    cdef int mover = NOTHING if position.phase == DRAWING else position.mover
    cdef const Edge* edges = edges_of(store, node)
    cdef Proof proof, soonest = 0
    cdef unsigned most = 0
    cdef int index, best = 0, most_visited = 0
    cdef float bound, best_bound = -1e9
    for index in range(node.edge_count):
        proof = edge_proof(store, node, index, mover, not position.may_walk_first)
        if proof and proven_winner(proof) == mover and (not soonest or proof < soonest):
            soonest, best = proof, index
        # Visits to a step that has since been proven lost say nothing for it.
        if not proof and edges[index].visits > most:
            most, most_visited = edges[index].visits, index
    if soonest:
        return best
    if mover == NOTHING:
        return most_visited
    for index in range(node.edge_count):
        if proof_at(store, edges[index].child):  # a sure loss is not preferred for being sure
            bound = edges[index].value - caution / sqrtf(max(most, 1u))
        elif edges[index].visits >= most // RIVAL_SHARE:
            bound = edges[index].value - caution / sqrtf(edges[index].visits)
        else:
            continue
        if bound > best_bound:
            best, best_bound = index, bound
    return best
