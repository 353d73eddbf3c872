# One thread's simulations in a graph that it may share with others.

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from hansa.engine.core.chance cimport Dice
from hansa.engine.core.structs cimport MAX_STEPS, Position, Step
from hansa.search.tree.candidates cimport Forbidden
from hansa.search.evaluator cimport MAX_MEMO, Evaluator, Values
from hansa.search.tree.nodes cimport Choice, Chunk, Node, NodeStore, Proof, Ref
from hansa.search.stop cimport Limit

cdef enum:
    ANY_EDGE = -1
    MAX_DEPTH = 250
    LEAVES_PER_LOOK = 64    # at the limit, within a batch


# See search/tree/tuning.py.
cdef struct Tuning:
    float exploration
    float exploration_growth
    float settled_exploration
    float young_visits
    float first_play_cut
    float prior_sharpness
    float win_share
    float shuffle_charge
    float pass_charge
    float impatience
    float patient_rounds
    float rounds_for_progress
    float caution
    float noise
    int batch_share
    int least_batch
    int leader_batch
    unsigned refresh_visits


# What some simulations through one node found.
cdef struct Harvest:
    Values total        # summed over the simulations
    Values mean         # the node's, afterwards
    int simulations
    unsigned visits     # the node's, afterwards
    Proof proof


@cython.final
cdef class Walker:
    cdef NodeStore store
    cdef Evaluator evaluator
    cdef Tuning tuning
    cdef Forbidden forbidden
    cdef bint shared            # other threads use the graph, so nodes are locked
    cdef const uint32_t* halt   # a batch ends early once this is set, unless it is NULL,
    cdef Limit limit            # or once this is reached
    cdef uint64_t next_look     # at the limit, in `leaves`
    cdef uint64_t noise_seed
    cdef Dice dice
    cdef Chunk chunk
    cdef uint64_t leaves
    cdef int deepest
    cdef float lead             # the visits for which the last choice would stay the best
    cdef Step path[MAX_DEPTH]   # the first steps of every simulation
    cdef int path_length
    cdef bint settled           # a simulation has met a proof on that path
    cdef Step steps[MAX_STEPS]
    cdef float logits[MAX_STEPS]
    cdef uint8_t memo[MAX_MEMO]

    # The node of a position, made and evaluated if it is new. 0 if the store is full.
    cdef Ref reach(self, const Position* position) noexcept nogil

    # The same, always new, and not yet to be found by its key.
    cdef Ref make_node(self, const Position* position, uint64_t key) noexcept nogil

    # Give a node the first `count` of `steps` as its choices.
    cdef bint expand_with(
        self, Node* node, const Position* position, int count, float noise
    ) noexcept nogil
    cdef bint expand(self, Node* node, const Position* position) noexcept nogil

    # Rank the first `count` of `steps` into `choices`.
    cdef void rank(
        self, const Position* position, const uint8_t* memo, int count, float noise,
        Choice* choices,
    ) noexcept nogil

    # Give a choice an edge if it has none, and return the edge's index, or -1 if the store is full.
    cdef int open_edge(self, Node* node, int choice) noexcept nogil

    # Run up to `wanted` simulations from a node, at least one, through `edge` or ANY_EDGE.
    # `position` is the node's, and is spoilt. A root (depth 0) is searched even if it is proven.
    cdef void visit(
        self, Node* node, Position* position, int wanted, int edge, int depth, Harvest* result
    ) noexcept nogil

    # Work out a node's mean and its edges' values anew from its children, which other paths may
    # have searched since. What that changes in the sum of its simulations is added to `total`.
    cdef void refresh(self, Node* node, const Position* position, Values* total) noexcept nogil

    cdef int select(self, Node* node, const Position* position) noexcept nogil
    cdef int choose(self, Node* node, const Position* position, int depth) noexcept nogil
    cdef Ref follow(
        self, Ref child, Position* position, int wanted, int depth, Harvest* result
    ) noexcept nogil
    cdef void evaluate(self, const Position* position, Values* values, uint8_t* memo) noexcept nogil


cdef float prior_of(Choice choice) noexcept nogil
cdef float choice_logit(Choice choice) noexcept nogil

# Whether the position has one step or a draw, so that a simulation goes on through it.
cdef bint passes_through(const Position* position) noexcept nogil
