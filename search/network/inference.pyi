from collections.abc import Callable
from typing import final

from hansa.engine.maps.boards import Board
from hansa.search.evaluator import Evaluator
from hansa.search.network.network import Network

KERNELS: tuple[str, ...]
ONE: int
SUM_ONE: int
POINTS_PER_OUTPUT: int
WIDTHS: range
HIDDEN_WIDTHS: range
SEAT_HIDDEN_WIDTH: int

@final
class Weights:
    def __init__(self, network: Network) -> None: ...

@final
class NetworkEvaluator(Evaluator):
    def __init__(
        self, weights_for: Callable[[Board], Weights], board: Board, kernel: str
    ) -> None: ...
