# The search graph's memory. Positions that transpose share one node, found by its key.

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from hansa.engine.core.structs cimport STEP_BITS, Position, Step
from hansa.search.evaluator cimport Values
from hansa.search.stop cimport Limit
from hansa.search.native.system cimport load_32

# A place in the store, counted in units. 0 is nowhere.
ctypedef uint32_t Ref

# A step, with its rank in the prior in the bits above it, so that the likeliest is the greatest.
ctypedef uint32_t Choice

# 0, or a winner (from 1) in the top bits and the distance to that win below them.
ctypedef uint32_t Proof

cdef enum:
    UNIT = 32
    INLINE_EDGES = 4
    FIRST_LEAST_VISITS = 32
    WINNER_SHIFT = 29
    # One of each, as a distance. Fewer turns outrank fewer decisions by rivals, then fewer steps.
    TURN_DISTANCE = 1 << 20
    RIVAL_DISTANCE = 1 << 10
    STEP_DISTANCE = 1


cdef struct Edge:
    Choice choice
    float value         # of the child, for the seat that chooses
    uint32_t visits
    Ref child           # 0 until it is made, and after it is freed


# The evaluator's memo follows a node in memory, and once the node is expanded its first edges take
# that place, so that walking through it touches little else. Edge n belongs to choice n. The
# choices with no edge yet are in no order, except that the likeliest of them comes first.
cdef struct Node:
    Values mean
    uint64_t key
    uint32_t visits
    Proof proof
    Ref choices         # 0 until the node is expanded
    Ref edges           # has room for the next power of two
    uint16_t choice_count
    uint16_t edge_count
    uint16_t next_rank  # of the likeliest choice with no edge
    uint8_t complete    # the choices stand for every step that the mover may take
    uint8_t lock


# One thread's piece of the store.
cdef struct Chunk:
    Ref next
    Ref end
    uint32_t nodes      # made, and not yet counted by the store


# A slot holds half of a node's key, and its Ref.
cdef struct HashTable:
    uint64_t* slots
    size_t size


@cython.final
cdef class NodeStore:
    cdef char* memory
    cdef size_t capacity        # in units
    cdef size_t node_units      # a node and its memo
    cdef HashTable table
    cdef HashTable old_table    # kept while the next is filled, so that the work can be given up
    cdef size_t max_slots
    cdef char* spare            # where the nodes that survive a collection are gathered
    cdef size_t spare_capacity
    cdef uint32_t least_visits  # that a node needed to survive the last collection
    cdef uint64_t used
    cdef uint64_t node_count
    cdef size_t touched         # units that have had memory of their own since the last trim
    cdef bint rebuilt           # the spare or the old table has been used since then
    cdef size_t touched_slots
    cdef Ref root               # of the last search. `find` never sees it, as its steps are special
    cdef Position start         # the root's
    cdef readonly size_t reserved_megabytes
    cdef readonly size_t megabytes
    cdef readonly int collections

    # Any thread may call these. The first two give 0 when the store is full.
    cdef Ref allocate(self, Chunk* chunk, size_t units) noexcept nogil
    cdef Ref new_node(self, Chunk* chunk, uint64_t key) noexcept nogil
    cdef Ref publish(self, Ref node) noexcept nogil
    cdef Ref find(self, uint64_t key) noexcept nogil
    cdef bint needs_slots(self) noexcept nogil
    cdef bint needs_collecting(self) noexcept nogil

    # No other thread may be searching during these. `clear` and the collections void every Chunk.
    # If the limit comes first, nothing changes.
    cdef void clear(self, int memo_size) noexcept nogil
    cdef void add_slots(self, const Limit* limit) noexcept nogil
    cdef void expect(self, size_t nodes, const Limit* limit) noexcept nogil
    cdef void collect(self, const Limit* limit) noexcept nogil
    cdef bint collect_below(
        self, Ref top, uint32_t least_visits, size_t slots, const Limit* limit
    ) noexcept nogil

    cdef void swap_tables(self) noexcept nogil
    cdef bint empty_table(self, size_t size, const Limit* limit) noexcept nogil
    cdef void resize_table(self, size_t size, const Limit* limit) noexcept nogil
    cdef size_t slots_for(self, size_t nodes) noexcept nogil
    cdef void insert(self, uint64_t entry) noexcept nogil
    cdef Ref find_in(self, const char* memory, uint64_t key) noexcept nogil
    cdef size_t gather(self, Ref top, size_t slots, const Limit* limit) noexcept nogil
    cdef Ref keep(self, Ref ref, size_t* used) noexcept nogil


cdef uint64_t position_key(const Position* position) noexcept nogil


cdef inline Node* node_at(NodeStore store, Ref ref) noexcept nogil:
    return <Node*>(store.memory + <size_t>ref * UNIT)


cdef inline Edge* edges_of(NodeStore store, const Node* node) noexcept nogil:
    return <Edge*>(store.memory + <size_t>node.edges * UNIT)


cdef inline Choice* choices_of(NodeStore store, const Node* node) noexcept nogil:
    return <Choice*>(store.memory + <size_t>node.choices * UNIT)


cdef inline uint8_t* memo_of(Node* node) noexcept nogil:
    return <uint8_t*>(node + 1)


cdef inline Ref inline_edges(Ref node) noexcept nogil:
    return node + sizeof(Node) // UNIT


cdef inline Ref ref_of(NodeStore store, const Node* node) noexcept nogil:
    return <size_t>(<const char*>node - store.memory) // UNIT


cdef inline Step step_of(Choice choice) noexcept nogil:
    return choice & ((1 << STEP_BITS) - 1)


cdef inline size_t units_for(size_t size) noexcept nogil:
    return (size + UNIT - 1) // UNIT


cdef inline size_t edge_room(size_t count) noexcept nogil:
    cdef size_t room = INLINE_EDGES
    while room < count:
        room *= 2
    return room


cdef inline Proof proof_at(NodeStore store, Ref ref) noexcept nogil:
    return load_32(&node_at(store, ref).proof) if ref else 0


cdef inline int proven_winner(Proof proof) noexcept nogil:
    """The seat, or -1 if there is no proof."""
    return <int>(proof >> WINNER_SHIFT) - 1
