from hansa.engine.core.structs cimport Position
from hansa.search.tree.nodes cimport Node, NodeStore
from hansa.search.tree.walker cimport Walker

# Give a new root what the graph knows of its steps, if it has a node for the position.
cdef void inherit(
    NodeStore store, Walker walker, Node* root, const Position* position
) noexcept nogil
