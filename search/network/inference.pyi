from typing import final

from hansa.search.evaluator import Evaluator
from hansa.search.network.file import Network

KERNELS: tuple[str, ...]
ONE: int
SUM_ONE: int
POINTS_PER_OUTPUT: int
WIDTHS: range
HIDDEN_WIDTHS: range
SEAT_HIDDEN_WIDTH: int

@final
class Weights:
    width: int
    hidden: int
    seat_width: int
    def __init__(self, network: Network) -> None: ...

@final
class NetworkEvaluator(Evaluator):
    def __init__(self, weights: Weights, kernel: str) -> None: ...
