from typing import Any, final

from hansa.engine.core.state import State
from hansa.search.network.layouts import Layout

@final
class PlayedGame:
    plies: bytes
    searched: int
    def __init__(self, start: State, plies: bytes) -> None: ...

@final
class Examples:
    def __init__(self, layout: Layout, capacity: int, seed: int) -> None: ...
    def add_position(self, state: State) -> None: ...
    def sample(self, games: list[PlayedGame], wanted: int) -> None: ...
    def take(self) -> dict[str, Any]: ...
