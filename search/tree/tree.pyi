from collections.abc import Collection, Mapping, Sequence
from typing import final

from hansa.engine.core.state import State
from hansa.search.evaluator import Evaluator
from hansa.search.stop import Stop
from hansa.search.tree.nodes import NodeStore

@final
class Tree:
    def __init__(
        self,
        state: State,
        store: NodeStore,
        evaluators: list[Evaluator],
        tuning: Mapping[str, float],
        *,
        seed: int,
        forbidden: int,
        first_steps: Collection[int],
        root_noise: float,
        stop: Stop,
        expected: int = 0,
        resumes: bool = False,
    ) -> None: ...
    @property
    def simulations(self) -> int: ...
    @property
    def leaves(self) -> int: ...
    @property
    def depth(self) -> int: ...
    def run(
        self,
        path: Sequence[int],
        target: int,
        seconds: float,
        seconds_left: float,
        timed: bool = False,
    ) -> bool: ...
    def assist(self, helper: int) -> None: ...
    def close(self) -> None: ...
    def branches(self, path: Sequence[int], untried: int = 0) -> list[tuple[int, int, float]]: ...
    def best(self, path: Sequence[int]) -> int: ...
    def line(self, path: Sequence[int], most: int) -> list[int]: ...
    def outlook(
        self, path: Sequence[int]
    ) -> tuple[int, int | None, list[float], list[float], list[float]]: ...
