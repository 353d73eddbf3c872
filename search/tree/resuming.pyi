from hansa.engine.core.state import State
from hansa.search.stop import Stop
from hansa.search.tree.nodes import NodeStore

def known_visits(store: NodeStore, state: State) -> int: ...
def make_room(
    store: NodeStore, state: State, expected: int, seconds: float, stop: Stop
) -> bool: ...
