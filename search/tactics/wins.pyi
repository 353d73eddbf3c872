from collections.abc import Collection

from hansa.engine.core.state import State

def winning_line(
    state: State, effort: int, seconds: float, forbidden: int, first_steps: Collection[int] = ()
) -> list[int] | None: ...
