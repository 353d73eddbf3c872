from typing import Any, final

from numpy.typing import NDArray

from hansa.engine.state import State

@final
class PlayedGame:
    start: State
    plies: bytes
    searched: int
    def __init__(self, start: State, plies: bytes) -> None: ...

@final
class Examples:
    def __init__(self, capacity: int, seed: int) -> None: ...
    def add_position(self, state: State) -> None: ...
    def sample(self, game: PlayedGame, wanted: int) -> int: ...
    def take(self) -> dict[str, NDArray[Any]]: ...
