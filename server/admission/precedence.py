"""The event loop and brief rule calls get the GIL first.

The GIL goes to whichever thread happens to wake. Among many, the event loop would get a small
share, and it needs the GIL several times for each call. So the others stand aside at their pauses.
"""

from __future__ import annotations

import threading
import time

# Claims that go on for longer than this are a flood, which must not starve the searches.
_FLOOD_SECONDS = 0.1
_MOST_WAIT_SECONDS = 0.06
_SEARCH_WAIT_SECONDS = 0.02


class Precedence:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._claims = 0
        self._floods_at = 0.0
        self._clear = threading.Event()

    def claim(self) -> None:
        with self._lock:
            if not self._claims:
                self._floods_at = time.monotonic() + _FLOOD_SECONDS
                self._clear.clear()
            self._claims += 1

    def release(self) -> None:
        with self._lock:
            self._claims -= 1
            if not self._claims:
                self._clear.set()

    def give_way(self, seconds: float = _MOST_WAIT_SECONDS) -> None:
        """Wait for the claims to end, but no longer than this."""
        until = time.monotonic() + min(seconds, _MOST_WAIT_SECONDS)
        # By the time that a woken thread has the GIL, there may be a new claim.
        while self._claims and (left := until - time.monotonic()) > 0:
            self._clear.wait(left)

    def give_way_in_search(self, until: float) -> None:
        """More briefly, and neither in a flood nor past `until`, a `time.monotonic`."""
        self.give_way(min(min(self._floods_at, until) - time.monotonic(), _SEARCH_WAIT_SECONDS))
