from typing import final

from hansa.search.network.network import Network

WIDTHS: range
HIDDEN_WIDTHS: range
SEAT_HIDDEN_WIDTH: int

@final
class Weights:
    def __init__(self, network: Network) -> None: ...
