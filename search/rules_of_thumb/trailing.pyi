from typing import final

from hansa.search.evaluator import Evaluator

@final
class PointSeeker(Evaluator):
    def __init__(self, base: Evaluator) -> None: ...
