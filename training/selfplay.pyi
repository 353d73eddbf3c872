from collections.abc import Mapping, Sequence
from typing import final

from hansa.engine.core.state import State
from hansa.search.evaluator import Evaluator

@final
class SelfPlayTable:
    def __init__(
        self,
        evaluators: Sequence[Evaluator],
        tuning: Mapping[str, float],
        simulations: int,
        daring: float,
        seed: int,
    ) -> None: ...
    def play(
        self,
        state: State,
        guests: dict[int, Evaluator] | None = None,
        guest_rounds: int = 0,
        teach: bool = True,
    ) -> bytes: ...
