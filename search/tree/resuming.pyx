"""Searching on in the graph that an earlier search of the game left."""

from libc.stdint cimport uint64_t

from hansa.engine.core.structs cimport MARKER_KINDS
from hansa.engine.core.state cimport State
from hansa.search.native.system cimport seconds_now
from hansa.search.stop cimport Limit, Stop
from hansa.search.tree.nodes cimport *
from hansa.search.tree.proofs cimport try_to_prove

cdef enum:
    MOST_VISITS = 1 << 30   # so that a further search cannot overflow a count
    # A graph is cut down once it has this many times the nodes that the next search will add.
    # Each node is then copied seldom, and the table stays small.
    LARGEST_GRAPH = 4
    BRANCHING = 4           # about this many times n / k of n nodes have k visits or more


def known_visits(NodeStore store not None, State state not None):
    """The simulations that the store's graph holds for a position."""
    cdef Ref ref = top_for(store, &state.position)
    return node_at(store, ref).visits if ref else 0


def make_room(
    NodeStore store not None, State state not None, size_t expected, double seconds,
    Stop stop not None,
):
    """Make the graph ready for `expected` more simulations from a position, and say if it is."""
    cdef Ref top = top_for(store, &state.position)
    if not top:
        return False
    cdef size_t units = store.used + expected * (store.node_units + 2)
    if (
        store.node_count <= LARGEST_GRAPH * expected
        and store.table.size <= store.max_slots
        and units < store.capacity // 4 * 3
        and not store.needs_collecting()
    ):
        return True
    cdef size_t visits = node_at(store, top).visits
    cdef size_t room = min(expected, store.spare_capacity // (store.node_units + 4)) + 1
    cdef size_t least = 1 if visits <= room else BRANCHING * visits // room
    cdef Limit limit = Limit(seconds_now() + seconds, &stop.flag)
    cdef bint ready
    with nogil:
        ready = store.collect_below(
            top, min(least, <size_t>MOST_VISITS), store.slots_for(2 * room), &limit
        )
    store.least_visits = FIRST_LEAST_VISITS
    return ready


cdef Ref top_for(NodeStore store, const Position* position) noexcept nogil:
    """The node for a position, unless the last search knew of a draw that is still to come."""
    cdef uint64_t key = position_key(position)
    cdef int marker
    if not store.root or position.round < store.start.round:
        return 0
    for marker in range(MARKER_KINDS):
        if position.unseen[marker] > store.start.unseen[marker]:
            return 0
    cdef Ref ref = store.root if node_at(store, store.root).key == key else store.find(key)
    return ref if ref and node_at(store, ref).visits < MOST_VISITS else 0


cdef void inherit(
    NodeStore store, Walker walker, Node* root, const Position* position
) noexcept nogil:
    # An earlier root is never the source: its visits went where its request told them to.
    cdef Ref ref = store.find(root.key)
    if not ref:
        return
    cdef const Node* known = node_at(store, ref)
    cdef const Choice* choices = choices_of(store, root)
    cdef const Edge* old
    cdef Edge* edge
    cdef int index, choice
    for index in range(known.edge_count):
        old = edges_of(store, known) + index
        for choice in range(root.edge_count, root.choice_count):
            if step_of(choices[choice]) == step_of(old.choice):
                choice = walker.open_edge(root, choice)
                edge = edges_of(store, root) + choice
                edge.value, edge.visits, edge.child = old.value, old.visits, old.child
                if proof_at(store, edge.child):
                    edge.choice = step_of(edge.choice)
                root.visits += old.visits
                break
    if root.edge_count:
        if root.edge_count == known.edge_count:
            root.mean = known.mean
        try_to_prove(store, root, position.mover, not position.may_walk_first)
