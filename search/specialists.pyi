from typing import final

from hansa.search.evaluator import Evaluator
from hansa.search.options import Bot

@final
class Specialist(Evaluator):
    def __init__(self, bot: Bot | str, base: Evaluator, zeal: float = 1) -> None: ...
