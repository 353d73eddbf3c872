from typing import final

from hansa.search.evaluator import Evaluator

IDEAS: tuple[str, ...]

@final
class Specialist(Evaluator):
    def __init__(self, idea: str, base: Evaluator, zeal: float = 1) -> None: ...
