from typing import final

@final
class NodeStore:
    megabytes: int
    collections: int
    def __init__(self, megabytes: int) -> None: ...
    def trim(self, sparing: bool) -> None: ...
