"""A bounded store of nodes. When it fills, the most visited survive and the search goes on."""

cimport cython
from libc.string cimport memcpy, memset

from hansa.engine.core.chance cimport Dice, roll
from hansa.engine.core.structs cimport MAX_STEPS, Expansion, Player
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
    KEY_WORDS = 256
    PAGE = 2 << 20          # memory comes in pieces of up to this size
    WARM_BYTES = 32 << 20   # fresh memory is slow to touch, so a store keeps up to this much
    SMALL_MEGABYTES = 32    # for brief searches, which a first touch of huge pages would stall
    MOST_EXPECTED = 1 << 18     # nodes for which a table is made ready: a search may end early

cdef extern from *:
    """
    #define require(condition) ((void)sizeof(char[(condition) ? 1 : -1]))
    """
    void require(bint condition)    # or else the module does not compile

# The key is made of 16 bytes at a time, each with salt of its own.
require(sizeof(Player) % 16 == 0)
require(sizeof(Expansion) % 16 == 0)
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
    if position.board.expanded:
        start = <const char*>&position.expansion
        for index in range(sizeof(Expansion) // 16):
            key += hash_pair(start + 16 * index, KEY_WORDS // 2 - 1 - index)
    return fold_product(key, KEY_SALT[0])


@cython.final
cdef class NodeStore:
    """Of its memory, 5/8 holds nodes, 1/8 is spare for collections and 1/8 is two tables."""

    def __cinit__(self, size_t megabytes):
        if not 1 <= megabytes <= 65536:
            raise ValueError(f"a store cannot have {megabytes} MB")
        self.reserved_megabytes = megabytes
        self.confine(megabytes)
        cdef bint huge = megabytes > SMALL_MEGABYTES
        self.memory = <char*>map_memory(self.capacity * UNIT, huge)
        self.spare = <char*>map_memory(self.spare_capacity * UNIT, huge)
        self.table.slots = <uint64_t*>map_memory(self.max_slots * sizeof(uint64_t), huge)
        self.old_table.slots = <uint64_t*>map_memory(self.max_slots * sizeof(uint64_t), huge)
        if not (self.memory and self.spare and self.table.slots and self.old_table.slots):
            raise MemoryError(f"cannot reserve {megabytes} MB for the search")

    def __dealloc__(self):
        cdef size_t size = self.reserved_megabytes << 20
        with nogil:
            unmap_memory(self.memory, node_bytes(size))
            unmap_memory(self.spare, spare_bytes(size))
            unmap_memory(self.table.slots, table_bytes(size))
            unmap_memory(self.old_table.slots, table_bytes(size))

    def confine(self, size_t megabytes):
        """From now on use this much of the reserve. A larger graph must be cleared or collected."""
        if not 1 <= megabytes <= self.reserved_megabytes:
            raise ValueError(f"a store of {self.reserved_megabytes} MB cannot have {megabytes}")
        self.megabytes = megabytes
        self.capacity = node_bytes(megabytes << 20) // UNIT
        self.spare_capacity = spare_bytes(megabytes << 20) // UNIT
        self.max_slots = table_bytes(megabytes << 20) // sizeof(uint64_t)

    @property
    def held_bytes(self):
        """The memory that it holds after a `trim`, at most."""
        return whole_pages(self.touched * UNIT) + whole_pages(self.table.size * sizeof(uint64_t))

    def forget(self):
        """Give up the graph."""
        self.touched = max(self.touched, self.used)
        self.root = self.used = self.node_count = 0
        self.table.size = min(self.table.size, self.slots_for(MOST_EXPECTED))

    def trim(self, bint sparing):
        """Give back the memory that the graph does not use, but for a little unless `sparing`."""
        cdef size_t size = self.reserved_megabytes << 20
        cdef size_t warm = 1 if sparing else min(<size_t>WARM_BYTES // UNIT, self.capacity)
        cdef size_t touched = max(self.touched, self.used)
        cdef size_t table = whole_pages(self.table.size * sizeof(uint64_t))
        self.touched = max(min(self.used, self.capacity), min(touched, warm))
        if (
            self.rebuilt
            or whole_pages(touched * UNIT) > whole_pages(self.touched * UNIT)
            or self.touched_slots * sizeof(uint64_t) > table
        ):
            self.rebuilt, self.touched_slots = False, self.table.size
            with nogil:
                trim_memory(self.memory, node_bytes(size), self.touched * UNIT)
                trim_memory(self.spare, spare_bytes(size), 0)
                trim_memory(self.table.slots, table_bytes(size), table)
                trim_memory(self.old_table.slots, table_bytes(size), 0)

    cdef void clear(self, int memo_size) noexcept nogil:
        self.node_units = units_for(
            sizeof(Node) + max(<size_t>memo_size, INLINE_EDGES * sizeof(Edge))
        )
        self.empty_table(FIRST_SLOTS, NULL)
        self.touched = max(self.touched, self.used)
        self.used = FIRST_REF
        self.root = self.node_count = self.collections = 0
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

    cdef Ref publish(self, Ref node) noexcept nogil:
        """Let `find` see a node, and return it, or the twin that another thread published first.

        If the table is crowded, the node's transpositions go unnoticed.
        """
        cdef uint64_t entry, key = node_at(self, node).key
        cdef uint64_t* slot
        cdef size_t probe, mask = self.table.size - 1
        if load_64(&self.node_count) >= self.table.size // 4 * 3:
            return node
        for probe in range(self.table.size):
            slot = &self.table.slots[((key >> 32) + probe) & mask]
            if not load_64(slot) and fill_if_empty(slot, key >> 32 << 32 | node):
                break
            entry = load_64(slot)
            if entry >> 32 == key >> 32 and node_at(self, <Ref>entry).key == key:
                return <Ref>entry
        return node

    cdef void insert(self, uint64_t entry) noexcept nogil:
        cdef size_t probe, mask = self.table.size - 1
        for probe in range(self.table.size):
            if not self.table.slots[((entry >> 32) + probe) & mask]:
                self.table.slots[((entry >> 32) + probe) & mask] = entry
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
        self.rebuilt = True

    cdef bint empty_table(self, size_t size, const Limit* limit) noexcept nogil:
        """In pieces, since memory that was never touched is slow."""
        cdef size_t piece
        self.table.size = size
        self.touched_slots = max(self.touched_slots, size)
        for piece in range(size // FIRST_SLOTS):
            if is_reached(limit):
                return False
            memset(self.table.slots + piece * FIRST_SLOTS, 0, FIRST_SLOTS * sizeof(uint64_t))
        return True

    cdef size_t slots_for(self, size_t nodes) noexcept nogil:
        cdef size_t slots = FIRST_SLOTS
        while slots < 2 * nodes and slots < self.max_slots:
            slots *= 2
        return slots

    cdef void expect(self, size_t nodes, const Limit* limit) noexcept nogil:
        """Size the table for so many more nodes now, since all threads wait while it grows."""
        cdef size_t slots = self.slots_for(self.node_count + min(nodes, <size_t>MOST_EXPECTED))
        if slots > self.table.size and self.used == FIRST_REF:
            self.empty_table(slots, NULL)
        elif slots > self.table.size:
            self.resize_table(slots, limit)

    cdef void add_slots(self, const Limit* limit) noexcept nogil:
        self.resize_table(min(self.table.size * SLOT_GROWTH, self.max_slots), limit)

    cdef void resize_table(self, size_t size, const Limit* limit) noexcept nogil:
        cdef uint64_t[FIRST_SLOTS + 1] entries
        cdef const uint64_t* old = self.table.slots
        cdef size_t index, count, left = self.table.size
        self.swap_tables()
        if self.empty_table(size, limit):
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

    cdef void collect(self, const Limit* limit) noexcept nogil:
        """Free the least visited nodes. An edge to a freed node keeps its visits and value."""
        if not self.collect_below(self.root, self.least_visits, self.table.size, limit):
            return
        # Aim next time for a third of the spare: a gather that overflows must start again.
        if self.used > self.spare_capacity // 2:
            self.least_visits += self.least_visits // 2
        elif self.used < self.spare_capacity // 4:
            self.least_visits = max(2, self.least_visits - self.least_visits // 4)

    cdef bint collect_below(
        self, Ref top, uint32_t least_visits, size_t slots, const Limit* limit
    ) noexcept nogil:
        """Keep only a node and what is well visited below it, in a table of this size."""
        cdef uint64_t node_count = self.node_count
        self.least_visits = least_visits
        self.swap_tables()
        cdef size_t used = self.gather(top, slots, limit)
        while not used:
            if is_reached(limit):
                self.swap_tables()
                self.node_count = node_count
                return False
            self.least_visits *= 2
            used = self.gather(top, slots, limit)
        memcpy(self.memory, self.spare, used * UNIT)
        self.touched = max(self.touched, self.used)
        self.used = used
        self.root = FIRST_REF if top == self.root else 0
        self.collections += 1
        return True

    cdef size_t gather(self, Ref top, size_t slots, const Limit* limit) noexcept nogil:
        """Copy the survivors to the spare, breadth first. Return their size, or 0 to give up."""
        cdef size_t used = FIRST_REF, scanned = FIRST_REF, nodes = 0
        cdef Node* node
        cdef Edge* edge
        cdef Node* child
        cdef int index
        if not self.empty_table(slots, limit):
            return 0
        self.node_count = 0
        self.keep(top, &used)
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
        if ref != self.root:
            self.insert(node.key >> 32 << 32 | kept)
        self.node_count += 1
        return kept


cdef inline size_t node_bytes(size_t size) noexcept nogil:
    return size // 8 * 5


cdef inline size_t spare_bytes(size_t size) noexcept nogil:
    return size // 8


cdef inline size_t table_bytes(size_t size) noexcept nogil:
    cdef size_t table = FIRST_SLOTS * sizeof(uint64_t)
    while 2 * table <= size // 16:
        table *= 2
    return table


cdef inline size_t whole_pages(size_t size) noexcept nogil:
    return (size + PAGE - 1) // PAGE * PAGE


cdef inline size_t choice_units(const Node* node) noexcept nogil:
    return units_for(node.choice_count * sizeof(Choice))


cdef inline size_t edge_units(const Node* node) noexcept nogil:
    if node.edge_count <= INLINE_EDGES:
        return 0
    return units_for(edge_room(node.edge_count) * sizeof(Edge))
