from hansa.engine.core.state import State
from hansa.engine.position import Position

PRESTIGE_TO_END: int
CITIES_TO_END: int

def to_position(state: State) -> Position: ...
def to_state(source: Position) -> State: ...
