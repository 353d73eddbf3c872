"""An AI opponent for Hansa Teutonica.

Each name is imported when it is first used, so `import hansa` loads neither gRPC nor torch.
"""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING

# Without this, running from a checkout would hide the subpackages of an installed copy.
__path__ = extend_path(__path__, __name__)

__version__ = "0.1.0"

if TYPE_CHECKING:
    from hansa.coach.hints import hint
    from hansa.coach.results import Hint, Review
    from hansa.coach.reviews import review
    from hansa.engine.errors import HansaError, InputError, NoMoveError
    from hansa.engine.game import Game
    from hansa.engine.steps import Step
    from hansa.search.options import Clock
    from hansa.search.research.evaluation import Evaluation, evaluate
    from hansa.search.results import Suggestion
    from hansa.search.suggest import suggest
    from hansa.wire.client import Client
    from hansa.wire.errors import ServiceError

__all__ = [
    "Client",
    "Clock",
    "Evaluation",
    "Game",
    "HansaError",
    "Hint",
    "InputError",
    "NoMoveError",
    "Review",
    "ServiceError",
    "Step",
    "Suggestion",
    "evaluate",
    "hint",
    "review",
    "suggest",
]

_HOMES = {
    "Client": "wire.client",
    "Clock": "search.options",
    "Evaluation": "search.research.evaluation",
    "Game": "engine.game",
    "HansaError": "engine.errors",
    "Hint": "coach.results",
    "InputError": "engine.errors",
    "NoMoveError": "engine.errors",
    "Review": "coach.results",
    "ServiceError": "wire.errors",
    "Step": "engine.steps",
    "Suggestion": "search.results",
    "evaluate": "search.research.evaluation",
    "hint": "coach.hints",
    "review": "coach.reviews",
    "suggest": "search.suggest",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
