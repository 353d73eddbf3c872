"""A bounded store of nodes. When it fills, the most visited survive and the search goes on."""

cimport cython
from libc.string cimport memcpy, memset

from hansa.engine.core.chance cimport Dice, roll
from hansa.engine.core.structs cimport MAX_STEPS, Player
from hansa.search.stop cimport is_reached
from hansa.search.native.system cimport (
    add_64,
    fill_if_empty,
    fold_product,
    load_64,
    map_memory,
    prefetch,
    trim_memory,
    unmap_memory,
)

cdef enum:
    CHUNK_UNITS = 512       # holds the edges of a node with the most steps
    FIRST_REF = 2           # 0 means nowhere
    FIRST_SLOTS = 8192
    SLOT_GROWTH = 2
    NODES_PER_LOOK = 256    # at the limit, in a collection
    FIRST_LEAST_VISITS = 32
    KEY_WORDS = 128
    KEPT_NODE_BYTES = 12 << 20
    KEPT_TABLE_BYTES = 2 << 20

cdef extern from *:
    """
    #define require(condition) ((void)sizeof(char[(condition) ? 1 : -1]))
    """
    void require(bint condition)    # or else the module does not compile

# The key is made of 16 bytes at a time, each with salt of its own.
require(sizeof(Player) % 16 == 0)
require(sizeof(Position) // 16 < KEY_WORDS // 2)
# A Ref counts units, and a node's first edges start at one.
require(sizeof(Node) % UNIT == 0)
require(MAX_STEPS * sizeof(Edge) <= CHUNK_UNITS * UNIT)

cdef uint64_t[KEY_WORDS] KEY_SALT
cdef Dice salt_dice = 1
cdef int word
for word in range(KEY_WORDS):
    KEY_SALT[word] = roll(&salt_dice)


cdef inline uint64_t hash_pair(const char* words, size_t salt) noexcept nogil:
    cdef uint64_t[2] pair
    memcpy(pair, words, 16)
    return fold_product(pair[0] ^ KEY_SALT[2 * salt], pair[1] ^ KEY_SALT[2 * salt + 1])


cdef uint64_t position_key(const Position* position) noexcept nogil:
    """A hash of all but the board's address, the empty seats and the order of the hand."""
    cdef const char* start = <const char*>position.pieces
    cdef size_t size = <const char*>position.hand_order - start
    cdef uint64_t key = hash_pair(start + size - 16, 0)
    cdef size_t index
    for index in range(size // 64):
        key += hash_pair(start + 64 * index, 4 * index + 1)
        key += hash_pair(start + 64 * index + 16, 4 * index + 2)
        key += hash_pair(start + 64 * index + 32, 4 * index + 3)
        key += hash_pair(start + 64 * index + 48, 4 * index + 4)
    for index in range(size // 64 * 4, size // 16):
        key += hash_pair(start + 16 * index, index + 1)
    for index in range(<size_t>position.seats * sizeof(Player) // 16):
        key += hash_pair(<const char*>position.players + 16 * index, size // 16 + 1 + index)
    return fold_product(key, KEY_SALT[0])


@cython.final
cdef class NodeStore:
    """Of its memory, 5/8 holds nodes, 1/8 is spare for collections and 1/8 is two tables."""

    def __cinit__(self, size_t megabytes):
        cdef size_t size = megabytes << 20
        if not 1 <= megabytes <= 65536:
            raise ValueError(f"a store cannot have {megabytes} MB")
        self.megabytes = megabytes
        self.capacity = size // 8 * 5 // UNIT
        self.spare_capacity = size // 8 // UNIT
        self.max_slots = FIRST_SLOTS
        while 2 * self.max_slots * sizeof(uint64_t) <= size // 16:
            self.max_slots *= 2
        self.memory = <char*>map_memory(self.capacity * UNIT)
        self.spare = <char*>map_memory(self.spare_capacity * UNIT)
        self.table.slots = <uint64_t*>map_memory(self.max_slots * sizeof(uint64_t))
        self.old_table.slots = <uint64_t*>map_memory(self.max_slots * sizeof(uint64_t))
        if not (self.memory and self.spare and self.table.slots and self.old_table.slots):
            raise MemoryError(f"cannot reserve {megabytes} MB for the search")

    def __dealloc__(self):
        with nogil:
            unmap_memory(self.memory, self.capacity * UNIT)
            unmap_memory(self.spare, self.spare_capacity * UNIT)
            unmap_memory(self.table.slots, self.max_slots * sizeof(uint64_t))
            unmap_memory(self.old_table.slots, self.max_slots * sizeof(uint64_t))

    def trim(self, bint sparing):
        """Give up the graph, and keep only the memory that it used, up to a short search's.

        `sparing` keeps one page. A store that kept the most that it ever used would only grow.
        """
        cdef size_t table_bytes = self.max_slots * sizeof(uint64_t)
        cdef size_t kept = 1 if sparing else min(self.used * UNIT, <size_t>KEPT_NODE_BYTES)
        with nogil:
            trim_memory(self.memory, self.capacity * UNIT, kept)
            trim_memory(self.spare, self.spare_capacity * UNIT, 0)
            trim_memory(self.table.slots, table_bytes, KEPT_TABLE_BYTES)
            trim_memory(self.old_table.slots, table_bytes, KEPT_TABLE_BYTES)

    cdef void clear(self, int memo_size) noexcept nogil:
        self.node_units = units_for(
            sizeof(Node) + max(<size_t>memo_size, INLINE_EDGES * sizeof(Edge))
        )
        self.empty_table(FIRST_SLOTS, NULL)
        self.used = FIRST_REF
        self.node_count = self.collections = 0
        self.least_visits = FIRST_LEAST_VISITS

    cdef Ref allocate(self, Chunk* chunk, size_t units) noexcept nogil:
        cdef uint64_t start
        if chunk.next + units > chunk.end:
            if load_64(&self.used) + CHUNK_UNITS > self.capacity:
                return 0
            add_64(&self.node_count, chunk.nodes)
            chunk.nodes = 0
            start = add_64(&self.used, CHUNK_UNITS)
            if start + CHUNK_UNITS > self.capacity:
                return 0
            chunk.next, chunk.end = start, start + CHUNK_UNITS
        chunk.next += units
        # What comes next is written soon, and has not been in the cache for a long time.
        prefetch(self.memory + <size_t>chunk.next * UNIT + 192)
        prefetch(self.memory + <size_t>chunk.next * UNIT + 256)
        prefetch(self.memory + <size_t>chunk.next * UNIT + 320)
        return chunk.next - units

    cdef Ref new_node(self, Chunk* chunk, uint64_t key) noexcept nogil:
        cdef Ref ref = self.allocate(chunk, self.node_units)
        if ref:
            memset(node_at(self, ref), 0, sizeof(Node))
            node_at(self, ref).key = key
            chunk.nodes += 1
        return ref

    cdef void publish(self, Ref node) noexcept nogil:
        """Let `find` see a node. If the table is crowded, its transpositions go unnoticed."""
        if load_64(&self.node_count) < self.table.size // 4 * 3:
            self.insert(node_at(self, node).key >> 32 << 32 | node)

    cdef void insert(self, uint64_t entry) noexcept nogil:
        cdef size_t probe, mask = self.table.size - 1
        for probe in range(self.table.size):
            if fill_if_empty(&self.table.slots[((entry >> 32) + probe) & mask], entry):
                return

    cdef Ref find(self, uint64_t key) noexcept nogil:
        return self.find_in(self.memory, key)

    cdef Ref find_in(self, const char* memory, uint64_t key) noexcept nogil:
        cdef size_t probe, mask = self.table.size - 1
        cdef uint64_t entry
        for probe in range(self.table.size):
            entry = load_64(&self.table.slots[((key >> 32) + probe) & mask])
            if not entry:
                break
            if entry >> 32 == key >> 32:
                if (<const Node*>(memory + <size_t><Ref>entry * UNIT)).key == key:
                    return <Ref>entry
        return 0

    cdef bint needs_slots(self) noexcept nogil:
        return self.table.size < self.max_slots and load_64(&self.node_count) > self.table.size // 2

    cdef bint needs_collecting(self) noexcept nogil:
        return (
            load_64(&self.used) > self.capacity // 8 * 7
            or load_64(&self.node_count) > self.max_slots // 8 * 5
        )

    cdef void swap_tables(self) noexcept nogil:
        self.table, self.old_table = self.old_table, self.table

    cdef bint empty_table(self, size_t size, const Limit* limit) noexcept nogil:
        """In pieces, since memory that was never touched is slow."""
        cdef size_t piece
        self.table.size = size
        for piece in range(size // FIRST_SLOTS):
            if is_reached(limit):
                return False
            memset(self.table.slots + piece * FIRST_SLOTS, 0, FIRST_SLOTS * sizeof(uint64_t))
        return True

    cdef void add_slots(self, const Limit* limit) noexcept nogil:
        cdef uint64_t[FIRST_SLOTS + 1] entries
        cdef const uint64_t* old = self.table.slots
        cdef size_t index, count, left = self.table.size
        self.swap_tables()
        if self.empty_table(min(left * SLOT_GROWTH, self.max_slots), limit):
            while left and not is_reached(limit):
                count = 0
                for index in range(<size_t>FIRST_SLOTS):    # with no branch to mispredict
                    entries[count] = old[index]
                    count += old[index] != 0
                for index in range(count):
                    self.insert(entries[index])
                old += FIRST_SLOTS
                left -= FIRST_SLOTS
        if left:
            self.swap_tables()

    cdef Ref collect(self, Ref root, const Limit* limit) noexcept nogil:
        """Free the least visited nodes. An edge to a freed node keeps its visits and value."""
        cdef uint64_t node_count = self.node_count
        self.swap_tables()
        cdef size_t used = self.gather(root, limit)
        while not used:
            if is_reached(limit):
                self.swap_tables()
                self.node_count = node_count
                return root
            self.least_visits *= 2
            used = self.gather(root, limit)
        memcpy(self.memory, self.spare, used * UNIT)
        self.used = used
        self.collections += 1
        # Aim next time for a third of the spare: a gather that overflows must start again.
        if used > self.spare_capacity // 2:
            self.least_visits += self.least_visits // 2
        elif used < self.spare_capacity // 4:
            self.least_visits = max(2, self.least_visits - self.least_visits // 4)
        return FIRST_REF

    cdef size_t gather(self, Ref root, const Limit* limit) noexcept nogil:
        """Copy the survivors to the spare, breadth first. Return their size, or 0 to give up."""
        cdef size_t used = FIRST_REF, scanned = FIRST_REF, nodes = 0
        cdef Node* node
        cdef Edge* edge
        cdef Node* child
        cdef int index
        if not self.empty_table(self.old_table.size, limit):
            return 0
        self.node_count = 0
        self.keep(root, &used)
        while scanned < used:
            nodes += 1
            if nodes % NODES_PER_LOOK == 0 and is_reached(limit):
                return 0
            node = <Node*>(self.spare + scanned * UNIT)
            scanned += self.node_units + choice_units(node) + edge_units(node)
            for index in range(node.edge_count):
                edge = <Edge*>(self.spare + <size_t>node.edges * UNIT) + index
                child = node_at(self, edge.child)
                if edge.child and (
                    edge.visits >= self.least_visits or (node.proof and child.proof)
                ):
                    edge.child = self.keep(edge.child, &used)
                    if not edge.child and self.least_visits < 1 << 30:
                        return 0
                else:
                    edge.child = 0
        return used

    cdef Ref keep(self, Ref ref, size_t* used) noexcept nogil:
        cdef Node* node = node_at(self, ref)
        cdef Ref kept = self.find_in(self.spare, node.key)
        cdef size_t units = self.node_units + choice_units(node) + edge_units(node)
        if kept or used[0] + units > self.spare_capacity or self.node_count > self.table.size // 2:
            return kept
        kept = used[0]
        used[0] += units
        cdef Node* copy = <Node*>(self.spare + <size_t>kept * UNIT)
        memcpy(copy, node, self.node_units * UNIT)
        if node.choices:
            copy.choices = kept + self.node_units
            copy.edges = inline_edges(kept)
            if edge_units(node):
                copy.edges = copy.choices + choice_units(node)
            memcpy(
                self.spare + <size_t>copy.choices * UNIT,
                choices_of(self, node),
                node.choice_count * sizeof(Choice),
            )
            memcpy(
                self.spare + <size_t>copy.edges * UNIT,
                edges_of(self, node),
                node.edge_count * sizeof(Edge),
            )
        self.insert(node.key >> 32 << 32 | kept)
        self.node_count += 1
        return kept


cdef inline size_t choice_units(const Node* node) noexcept nogil:
    return units_for(node.choice_count * sizeof(Choice))


cdef inline size_t edge_units(const Node* node) noexcept nogil:
    if node.edge_count <= INLINE_EDGES:
        return 0
    return units_for(edge_room(node.edge_count) * sizeof(Edge))
