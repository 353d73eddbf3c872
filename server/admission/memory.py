"""How the memory for searching is shared out."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from hansa.search.native import host
from hansa.search.options import DEFAULT_MEMORY_MB, MAX_MEMORY_MB, MIN_MEMORY_MB
from hansa.server.settings import Settings

_CROWD_MB = 32
_KEPT_MB = 512
_CROWDED_LANES = 2


class Shares(NamedTuple):
    """In megabytes. They are fixed, so that no seeded reply depends on the load."""

    search: int
    """For each search in a lane's own places."""
    crowd: int
    """For each search in a lane's crowd, which has too little of a core to fill more."""
    crowd_places: int
    """In the short lane, and as many in the long one."""
    kept: int
    """For all the trees that are kept between requests."""
    total: int


@cache
def share_memory(settings: Settings) -> Shares:
    """By default a search has what it has in process, while all fit in half of the memory."""
    searches, places = settings.all_searches, settings.lane_crowd
    wanted = searches * DEFAULT_MEMORY_MB + _CROWDED_LANES * places * _CROWD_MB + _KEPT_MB
    least = searches * MIN_MEMORY_MB
    total = settings.memory_mb or max(least, min(wanted, host.memory_megabytes() // 2))
    kept = min(_KEPT_MB * total // wanted, (total - least) // 2)
    crowd = min(max(MIN_MEMORY_MB, _CROWD_MB * total // wanted), MAX_MEMORY_MB)
    places = min(places, (total - least - kept) // (_CROWDED_LANES * crowd))
    others = kept + _CROWDED_LANES * places * crowd
    search = min((total - others) // searches, MAX_MEMORY_MB)
    return Shares(search, crowd, places, kept, searches * search + others)
