from collections.abc import Callable

from hansa.engine.core.state import State
from hansa.engine.maps.boards import Board
from hansa.search.evaluator import Evaluator
from hansa.search.research.actions import Numbering

ROW: int

def like_together(states: list[State]) -> list[int]: ...
def judge_many(
    evaluator: Evaluator, states: list[State], numbering_of: Callable[[Board], Numbering]
) -> tuple[bytearray, bytearray, bytearray, bytearray, bytearray, int, int]: ...
