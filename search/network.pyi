from collections.abc import Sequence
from typing import final

from hansa.search.evaluator import Evaluator
from hansa.search.network_file import Stack

KERNELS: tuple[str, ...]
ONE: int
SUM_ONE: int
POINTS_PER_OUTPUT: int
WIDTHS: range
HIDDEN_WIDTHS: range

@final
class Weights:
    width: int
    hidden: int
    def __init__(
        self, width: int, hidden: int, rows: memoryview, stacks: Sequence[Stack]
    ) -> None: ...

@final
class NetworkEvaluator(Evaluator):
    def __init__(self, weights: Weights, kernel: str) -> None: ...
