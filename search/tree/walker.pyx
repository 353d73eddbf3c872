"""PUCT over steps, with a value for each seat."""

cimport cython
from libc.math cimport fabsf, sqrtf
from libc.string cimport memcpy, memset

from hansa.engine.core.chance cimport roll_fraction, sample_draw
from hansa.engine.core.structs cimport *
from hansa.engine.core.play cimport play_step
from hansa.search.native.arithmetic cimport exp_of, gumbel_of, log_of
from hansa.search.tree.candidates cimport candidate_steps, must_end
from hansa.search.evaluator cimport VALUE, VALUES, WIN, ending_values, progress, turn_discount
from hansa.search.tree.nodes cimport *
from hansa.search.stop cimport is_reached
from hansa.search.tree.proofs cimport final_proof, try_to_prove
from hansa.search.native.system cimport copy_bytes, load_32, prefetch, spin_lock, spin_unlock

cdef enum:
    # A choice's rank is the logarithm of its prior in steps of 1/32. TOP_RANK is certainty.
    RANKS_PER_LOGIT = 32
    TOP_RANK = 447
    WHOLE = 1 << 20
    SMALL_REMAINDER = 2

cdef float PLAUSIBLE_LOGITS = 6     # noise never lifts a step that is further behind than this
cdef float LOGITS_PER_VALUE = 200
cdef float MOST_LATE_ROUNDS = 56
cdef float ENDLESS = 1e9
cdef float LONG_SEARCH = 2000       # visits past which the exploration constant starts to grow

cdef float[TOP_RANK + 1] RANK_PRIORS
cdef int[TOP_RANK + 1] RANK_PARTS     # of WHOLE: whole numbers add up faster
cdef int rank
for rank in range(TOP_RANK + 1):
    RANK_PRIORS[rank] = exp_of(<float>(rank - TOP_RANK) / <float>RANKS_PER_LOGIT)
    RANK_PARTS[rank] = <int>(RANK_PRIORS[rank] * <float>WHOLE)


cdef float prior_of(Choice choice) noexcept nogil:
    return RANK_PRIORS[choice >> STEP_BITS]


cdef float choice_logit(Choice choice) noexcept nogil:
    return <float>(<int>(choice >> STEP_BITS) - TOP_RANK) / <float>RANKS_PER_LOGIT


cdef bint passes_through(const Position* position) noexcept nogil:
    return position.phase == DRAWING or must_end(position)


@cython.final
cdef class Walker:
    def __cinit__(
        self, NodeStore store not None, Evaluator evaluator not None, Tuning tuning,
        Forbidden forbidden, uint64_t seed, uint64_t thread,
    ):
        self.store = store
        self.evaluator = evaluator
        self.tuning = tuning
        self.forbidden = forbidden
        self.noise_seed = seed
        self.dice = seed + (thread << 32)

    cdef void evaluate(
        self, const Position* position, Values* values, uint8_t* memo
    ) noexcept nogil:
        """The position need not have a seat to decide."""
        cdef Position ahead
        if position.phase == OVER:
            ending_values(position, values)
        elif passes_through(position):
            ahead = position[0]
            play_step(
                &ahead,
                sample_draw(position, &self.dice) if position.phase == DRAWING
                else make_step(END, 0, 0, 0),
            )
            self.evaluate(&ahead, values, memo)
            return
        else:
            self.evaluator.evaluate(position, values, memo)
            self.leaves += 1
        if self.tuning.win_share:
            self.evaluator.lean_to_winning(values, self.tuning.win_share)

    cdef Ref reach(self, const Position* position) noexcept nogil:
        cdef uint64_t key = position_key(position)
        cdef Ref ref = self.store.find(key)
        if ref:
            return ref
        ref = self.make_node(position, key)
        return self.store.publish(ref) if ref else 0

    cdef Ref make_node(self, const Position* position, uint64_t key) noexcept nogil:
        cdef Ref ref = self.store.new_node(&self.chunk, key)
        cdef Node* node = node_at(self.store, ref)
        if ref and not passes_through(position):
            self.evaluate(position, &node.mean, memo_of(node))
            node.proof = final_proof(position)
        return ref

    cdef bint expand(self, Node* node, const Position* position) noexcept nogil:
        cdef bint complete
        cdef int count = candidate_steps(position, self.forbidden, self.steps, &complete)
        node.complete = complete
        return self.expand_with(node, position, count, self.tuning.noise)

    cdef bint expand_with(
        self, Node* node, const Position* position, int count, float noise
    ) noexcept nogil:
        node.choices = self.store.allocate(&self.chunk, units_for(count * sizeof(Choice)))
        if not node.choices:
            return False
        cdef Choice* choices = choices_of(self.store, node)
        self.rank(position, memo_of(node), count, noise, choices)
        node.choice_count = count
        node.edges = inline_edges(ref_of(self.store, node))
        node.next_rank = bring_likeliest_forward(choices, count) >> STEP_BITS
        return True

    cdef void rank(
        self, const Position* position, const uint8_t* memo, int count, float noise,
        Choice* choices,
    ) noexcept nogil:
        cdef float* logits = self.logits
        cdef const Step* steps = self.steps
        cdef float scale = self.tuning.prior_sharpness * <float>RANKS_PER_LOGIT
        cdef float late
        cdef int index, total = 0
        if count == 1 or position.phase == DRAWING:
            memset(logits, 0, count * sizeof(float))
        else:
            self.evaluator.rank(position, memo, steps, count, logits)
            late = lateness(&self.tuning, position)
            if late:    # or a search too short to feel the charge could stall
                for index in range(count):
                    if idling_charge(&self.tuning, position, steps[index]):
                        logits[index] -= LOGITS_PER_VALUE * late
            if noise:
                add_noise(position, steps, logits, count, noise, self.noise_seed)
        cdef float top = greatest(logits, count)
        for index in range(count):
            choices[index] = max(0, TOP_RANK - <int>((top - logits[index]) * scale))
        for index in range(count):
            total += RANK_PARTS[choices[index]]
        cdef int excess = <int>(log_of(total / <float>WHOLE) * <float>RANKS_PER_LOGIT + <float>0.5)
        for index in range(count):
            choices[index] = steps[index] | max(0, <int>choices[index] - excess) << STEP_BITS

    cdef int open_edge(self, Node* node, int choice) noexcept nogil:
        cdef int index = node.edge_count
        if choice < index:
            return choice
        cdef Choice* choices = choices_of(self.store, node)
        cdef Ref larger
        if index == <int>edge_room(index):
            larger = self.store.allocate(&self.chunk, units_for(2 * index * sizeof(Edge)))
            if not larger:
                return -1
            memcpy(node_at(self.store, larger), edges_of(self.store, node), index * sizeof(Edge))
            node.edges = larger
        choices[index], choices[choice] = choices[choice], choices[index]
        cdef Edge* edge = edges_of(self.store, node) + index
        edge.choice = choices[index]
        edge.value = 0
        edge.visits = edge.child = 0
        node.edge_count += 1
        node.next_rank = (
            bring_likeliest_forward(choices + index + 1, node.choice_count - index - 1) >> STEP_BITS
        )
        return index

    cdef int select(self, Node* node, const Position* position) noexcept nogil:
        """The choice with the greatest value plus bonus for being likely and little searched."""
        cdef const Edge* edges = edges_of(self.store, node)
        cdef int index, best = 0
        cdef float score, prior, best_score = -1, runner_up = -1, tried = 0
        self.lead = ENDLESS
        if node.choice_count == 1 or not node.edge_count:
            return 0
        # Values differ little where the game is all but decided, so explore less there.
        cdef float win = node.mean.of[WIN + position.mover]
        cdef float doubt = sqrtf(fabsf(<float>4 * win * (<float>1 - win)))
        cdef float spread = self.tuning.settled_exploration * (<float>1 - doubt) + doubt
        cdef float weight = self.tuning.exploration * spread * sqrtf(node.visits)
        weight *= node.visits / (node.visits + self.tuning.young_visits)
        if node.visits > LONG_SEARCH:
            weight *= 1 + self.tuning.exploration_growth * log_of(node.visits / LONG_SEARCH)
        for index in range(node.edge_count):
            prior = RANK_PRIORS[edges[index].choice >> STEP_BITS]
            tried += prior
            score = edges[index].value + weight * prior / (edges[index].visits + 1)
            runner_up = max(runner_up, min(score, best_score))
            best += (index - best) & -<int>(score > best_score)     # a branch would often miss
            best_score = max(best_score, score)
        index = node.edge_count
        if index < node.choice_count:
            score = node.mean.of[VALUE + position.mover]
            score -= self.tuning.first_play_cut * spread * sqrtf(tried)
            score += weight * RANK_PRIORS[node.next_rank]
            if score > best_score:
                return index
            runner_up = max(runner_up, score)
        if runner_up > edges[best].value:
            score = (best_score - runner_up) / (runner_up - edges[best].value)
            self.lead = score * (edges[best].visits + 1)
        return best

    cdef int choose(self, Node* node, const Position* position, int depth) noexcept nogil:
        cdef Step step
        cdef int index
        if position.phase == DRAWING:
            # Drawing as it goes gives each simulation its own order of the unseen markers.
            step = sample_draw(position, &self.dice)
        elif depth < self.path_length:
            step = self.path[depth]
        else:
            return self.select(node, position)
        for index in range(node.choice_count):
            if step_of(choices_of(self.store, node)[index]) == step:
                return index
        return 0

    cdef void visit(
        self, Node* node, Position* position, int wanted, int edge, int depth, Harvest* result
    ) noexcept nogil:
        cdef Position copy
        cdef Position* ahead
        cdef Harvest below
        cdef Edge* taken
        cdef Step step
        cdef Ref child
        cdef int index, share, left, mover = position.mover
        cdef unsigned earlier
        cdef bint drawing = position.phase == DRAWING, spoilt = False
        cdef bint walk_ends_turn = not position.may_walk_first
        cdef float charge, factor
        memset(&result.total, 0, sizeof(Values))
        result.simulations = 0
        lock(self, node)
        if 0 < self.tuning.refresh_visits <= node.visits and not node.proof:
            self.refresh(node, position, &result.total)
        while result.simulations < wanted and not spoilt:
            index = -1
            if not is_leaf(node, position, depth) and (node.choices or self.expand(node, position)):
                index = self.choose(node, position, depth) if edge == ANY_EDGE else edge
                if index >= node.edge_count:
                    index = self.open_edge(node, index)
            if index < 0:   # a leaf, or the store is full
                if not node.visits and passes_through(position):
                    self.evaluate(position, &node.mean, self.memo)
                share = wanted - result.simulations if node.visits else 1
                add_scaled(&result.total, &node.mean, share)
                result.simulations += share
                node.visits += share
                self.deepest = max(self.deepest, depth)
                if node.proof and depth <= self.path_length:
                    self.settled = True
                break

            # A well-searched edge takes several simulations at once, which share the way down.
            taken = edges_of(self.store, node) + index
            earlier, child = taken.visits, taken.child
            left = wanted - result.simulations
            if drawing or not earlier:
                share = 1
            elif depth < self.path_length:
                share = left
            else:
                share = self.tuning.least_batch + (earlier >> self.tuning.batch_share)
                if depth and result.simulations and left < share // SMALL_REMAINDER:
                    break   # too few to be worth the long way down
                if share < left and self.lead > share:
                    share = <int>min(self.lead, <float>(share * self.tuning.leader_batch))
                share = min(share, left)
            # Visits count from here, which is all that steers other threads elsewhere.
            taken.visits += share
            if not earlier:
                taken.value = node.mean.of[VALUE + mover]
            step = step_of(taken.choice)
            unlock(self, node)
            prefetch_node(node_at(self.store, child))

            charge = idling_charge(&self.tuning, position, step)
            factor = step_discount(&self.tuning, position, step)
            spoilt = share == left and depth
            if spoilt:
                ahead = position
            else:
                copy_bytes(&copy, position, sizeof(Position))
                ahead = &copy
            play_step(ahead, step)
            child = self.follow(child, ahead, share, depth + 1, &below)

            lock(self, node)
            taken = edges_of(self.store, node) + index
            if below.visits > taken.visits:
                # Other orders of the steps have searched the child too, so its mean knows more.
                memset(&below.total, 0, sizeof(Values))
                add_scaled(&below.total, &below.mean, below.simulations)
            if factor < 1:
                discount(&below.total, factor)
                discount(&below.mean, factor)
            taken.child = child
            taken.visits -= share - below.simulations
            update_edge(taken, &below, mover, charge)
            add_scaled(&result.total, &below.total, 1)
            result.simulations += below.simulations
            node.visits += below.simulations
            if not node.proof:
                update_mean(node, &below)
            if below.proof:
                taken.choice = step     # its prior goes: nothing is left to explore there
                try_to_prove(self.store, node, NOTHING if drawing else mover, walk_ends_turn)
            if self.halt != NULL and must_halt(self):
                break
        result.mean = node.mean
        result.visits = node.visits
        result.proof = node.proof
        unlock(self, node)

    cdef void refresh(self, Node* node, const Position* position, Values* total) noexcept nogil:
        cdef Edge* edge
        cdef Node* child
        cdef Values change, mean
        cdef Step step
        cdef unsigned counted = 0
        cdef int index
        memset(&change, 0, sizeof(Values))
        for index in range(node.edge_count):
            edge = edges_of(self.store, node) + index
            child = node_at(self.store, edge.child)
            if not edge.child or not speaks_for(child, edge):
                continue
            mean, step = child.mean, step_of(edge.choice)
            discount(&mean, step_discount(&self.tuning, position, step))
            edge.value = mean.of[VALUE + position.mover]
            edge.value -= idling_charge(&self.tuning, position, step)
            add_scaled(&change, &mean, edge.visits)
            counted += edge.visits
        add_scaled(&change, &node.mean, -<float>counted)
        # Edges also count the visits that other threads have not finished.
        counted = max(counted, node.visits)
        add_scaled(total, &change, <float>node.visits / counted)
        add_scaled(&node.mean, &change, <float>1 / counted)

    cdef Ref follow(
        self, Ref child, Position* position, int wanted, int depth, Harvest* result
    ) noexcept nogil:
        if not child:
            child = self.reach(position)
        if child:
            self.visit(node_at(self.store, child), position, wanted, ANY_EDGE, depth, result)
        else:
            self.evaluate(position, &result.mean, self.memo)
            result.total = result.mean
            result.simulations = result.visits = 1
            result.proof = 0
        return child


cdef inline bint is_leaf(const Node* node, const Position* position, int depth) noexcept nogil:
    """Whether a simulation stops here: the node is new, or settled."""
    if not depth:
        return False
    if node.proof or position.phase == OVER or depth >= MAX_DEPTH:
        return True
    return not node.visits and not passes_through(position)


cdef inline bint speaks_for(const Node* child, const Edge* edge) noexcept nogil:
    """Whether a child's mean can stand for the visits of its edge.

    One that was freed and made again has forgotten them. Visits to a step that is now proven lost
    would drag down a node that has other steps. A locked child may have no mean yet.
    """
    return load_32(&child.visits) > edge.visits // 2 and not (child.proof or child.lock)


cdef inline bint must_halt(Walker walker) noexcept nogil:
    if walker.leaves >= walker.next_look:
        if is_reached(&walker.limit):
            return True
        walker.next_look = walker.leaves + LEAVES_PER_LOOK
    return load_32(walker.halt)


cdef inline void lock(Walker walker, Node* node) noexcept nogil:
    if walker.shared:
        spin_lock(&node.lock)


cdef inline void unlock(Walker walker, Node* node) noexcept nogil:
    if walker.shared:
        spin_unlock(&node.lock)


cdef inline void prefetch_node(const Node* node) noexcept nogil:
    """The node and its inline edges span three cache lines."""
    prefetch(node)
    prefetch(<const char*>node + 64)
    prefetch(<const char*>node + 128)


cdef inline float idling_charge(
    const Tuning* tuning, const Position* position, Step step
) noexcept nogil:
    """What the mover pays, in choosing, for a step that brings the game no nearer its end."""
    cdef int kind = step_kind(step)
    if kind == JUMP or (kind == LIFT and position.phase == ACTING):
        return tuning.shuffle_charge + lateness(tuning, position)
    if position.actions_left and ends_turn(position, step):
        return tuning.pass_charge + lateness(tuning, position)
    return lateness(tuning, position) if is_displacement(step) else 0


cdef inline float lateness(const Tuning* tuning, const Position* position) noexcept nogil:
    cdef float rounds = position.round - tuning.patient_rounds
    if rounds <= 0:
        return 0
    rounds -= tuning.rounds_for_progress * progress(position)
    return tuning.impatience * min(max(rounds, 0), MOST_LATE_ROUNDS)


cdef inline void add_scaled(Values* total, const Values* values, float times) noexcept nogil:
    cdef Values result
    cdef int index
    for index in range(VALUES):
        result.of[index] = total.of[index] + times * values.of[index]
    total[0] = result


cdef inline void update_mean(Node* node, const Harvest* below) noexcept nogil:
    cdef Values change = below.total
    add_scaled(&change, &node.mean, -below.simulations)
    add_scaled(&node.mean, &change, <float>1 / node.visits)


cdef inline void update_edge(
    Edge* edge, const Harvest* below, int mover, float charge
) noexcept nogil:
    """An edge is worth its child's mean, unless it has seen more than a child that was freed."""
    if below.visits >= edge.visits or below.proof:
        edge.value = below.mean.of[VALUE + mover] - charge
    else:
        edge.value += (
            below.total.of[VALUE + mover] - (charge + edge.value) * below.simulations
        ) / edge.visits


cdef inline float step_discount(
    const Tuning* tuning, const Position* position, Step step
) noexcept nogil:
    """The factor on the values beyond a step. The part that is a bare win chance loses nothing."""
    if not ends_turn(position, step):
        return 1
    cdef float factor = turn_discount(position.seats)
    return factor + tuning.win_share * (1 - factor)


cdef inline void discount(Values* values, float factor) noexcept nogil:
    cdef int seat
    for seat in range(MAX_SEATS):
        values.of[VALUE + seat] *= factor


cdef inline float greatest(const float* numbers, int count) noexcept nogil:
    """In four lanes, since one chain of comparisons waits on itself."""
    cdef float a = numbers[0], b = a, c = a, d = a
    cdef int index = count & 3
    while index:
        index -= 1
        a = max(a, numbers[index])
    for index in range(count & 3, count, 4):
        a, b = max(a, numbers[index]), max(b, numbers[index + 1])
        c, d = max(c, numbers[index + 2]), max(d, numbers[index + 3])
    return max(a, b, c, d)


cdef inline Choice bring_likeliest_forward(Choice* choices, int count) noexcept nogil:
    cdef int index, top = 0
    if not count:
        return 0
    for index in range(count):
        top = max(top, <int>choices[index])
    index = 0
    while <int>choices[index] != top:
        index += 1
    choices[index] = choices[0]
    choices[0] = top
    return top


cdef void add_noise(
    const Position* position, const Step* steps, float* logits, int count, float noise,
    uint64_t seed,
) noexcept nogil:
    """Gumbel noise on the plausible steps, the same for a position each time. Passes get none."""
    cdef Dice dice = seed ^ position_key(position)
    cdef float top = greatest(logits, count)
    cdef int index
    for index in range(count):
        if logits[index] == top or (
            logits[index] > top - PLAUSIBLE_LOGITS
            and step_kind(steps[index]) != DONE
            and not (position.actions_left and ends_turn(position, steps[index]))
        ):
            # The shift keeps the noise above 0 but for one time in 500 million.
            logits[index] += noise * (3 + gumbel_of(roll_fraction(&dice)))
