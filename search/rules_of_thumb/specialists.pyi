from typing import final

from hansa.search.evaluator import Evaluator

@final
class Specialist(Evaluator):
    def __init__(self, style: str, base: Evaluator, zeal: float = 1) -> None: ...
