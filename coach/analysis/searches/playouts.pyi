from hansa.engine.core.state import State
from hansa.search.evaluator import Evaluator

def play_game(
    start: State, evaluator: Evaluator, forbidden: int, sharpness: float, last_round: int, seed: int
) -> State: ...
