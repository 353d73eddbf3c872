"""Wins that hold whatever the rivals do and whatever is drawn."""

from hansa.engine.core.structs cimport *
from hansa.engine.core.scoring cimport leading_seats
from hansa.search.tree.nodes cimport *
from hansa.search.native.system cimport store_32


cdef Proof final_proof(const Position* position) noexcept nogil:
    if position.phase != OVER:
        return 0
    cdef int winners = leading_seats(position)
    return <Proof>(lowest_bit(winners) + 1) << WINNER_SHIFT if count_bits(winners) == 1 else 0


cdef Proof edge_proof(
    NodeStore store, const Node* node, int index, int mover, bint walk_ends_turn
) noexcept nogil:
    cdef Proof proof = proof_at(store, edges_of(store, node)[index].child)
    if not proof:
        return 0
    cdef int kind = step_kind(step_of(edges_of(store, node)[index].choice))
    if kind == END or (kind == WALK and walk_ends_turn):
        proof += TURN_DISTANCE
    if mover != NOTHING and mover != proven_winner(proof):
        proof += RIVAL_DISTANCE
    return proof + STEP_DISTANCE


cdef void try_to_prove(NodeStore store, Node* node, int mover, bint walk_ends_turn) noexcept nogil:
    cdef Proof proof, soonest = 0, latest = 0
    cdef bint all_agree = node.complete and node.edge_count == node.choice_count
    cdef int index, winning = 0, best = 0
    cdef const Edge* edges = edges_of(store, node)
    if node.proof:
        return
    for index in range(node.edge_count):
        proof = edge_proof(store, node, index, mover, walk_ends_turn)
        if not proof or (latest and proven_winner(proof) != proven_winner(latest)):
            all_agree = False
        if proof and proven_winner(proof) == mover and (not soonest or proof < soonest):
            soonest, winning = proof, index
        latest = max(latest, proof)
        if edges[index].value > edges[best].value:
            best = index
    if soonest or all_agree:
        # A proven node's mean never changes again, so it can be read without its lock.
        node.mean = node_at(store, edges[winning if soonest else best].child).mean
        store_32(&node.proof, soonest if soonest else latest)
