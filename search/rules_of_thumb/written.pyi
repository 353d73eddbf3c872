from typing import final

from hansa.search.evaluator import Evaluator

@final
class WrittenEvaluator(Evaluator): ...
