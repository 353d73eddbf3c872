"""Games as numbers, for people who train their own bots. See docs/research.md."""

from hansa.search.research.encoding import Encoding, draw_chances, payoffs, position_key
from hansa.search.research.evaluation import Evaluation, evaluate
from hansa.search.research.layout import Part

__all__ = [
    "Encoding",
    "Evaluation",
    "Part",
    "draw_chances",
    "evaluate",
    "payoffs",
    "position_key",
]
