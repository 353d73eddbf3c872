from hansa.engine.core.state import State
from hansa.search.network.inference import NetworkEvaluator

def order_units(listener: NetworkEvaluator, starts: list[State]) -> None: ...
