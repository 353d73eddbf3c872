from hansa.engine.core.structs cimport Position
from hansa.search.tree.nodes cimport Node, NodeStore, Proof

# The proof of a finished game with one winner, or 0.
cdef Proof final_proof(const Position* position) noexcept nogil

# Prove a node if its children's proofs allow: by one step of the winner, or else by every step
# of a rival or every draw. At a draw, `mover` is NOTHING.
cdef void try_to_prove(NodeStore store, Node* node, int mover, bint walk_ends_turn) noexcept nogil

# The proof that an edge would give its node, or 0.
cdef Proof edge_proof(
    NodeStore store, const Node* node, int index, int mover, bint walk_ends_turn
) noexcept nogil
