from collections.abc import Callable
from typing import final

from hansa.engine.maps.boards import Board
from hansa.search.evaluator import Evaluator
from hansa.search.network.weights import Weights

KERNELS: tuple[str, ...]
ONE: int
SUM_ONE: int
POINTS_PER_OUTPUT: int

@final
class NetworkEvaluator(Evaluator):
    def __init__(
        self, weights_for: Callable[[Board], Weights], board: Board, kernel: str
    ) -> None: ...
