"""Chores that keep a server's memory level, at times when they hold up little."""

from __future__ import annotations

import asyncio
import gc
import time
from collections.abc import Callable
from contextlib import suppress

from hansa.search.native import host
from hansa.server.admission.workers import Workers

_TRIM_SECONDS = 2.0
# Between two full collections: the least, and the most that they are put off.
_COLLECTION_SECONDS = (10.0, 60.0)
_LOOK_SECONDS = 0.25
_NEVER = 2**30
# Python's own 700 and 10 would go through a request's objects many times before it ends.
_YOUNG_THRESHOLDS = (10_000, 2)


async def keep_heap_trimmed() -> None:
    """Each thread's heap would stay as large as the largest message that it ever held."""
    workers = Workers("heap")
    while True:
        with suppress(RuntimeError, MemoryError):  # No thread can be had just now.
            await workers.run(host.trim_heap)
        await asyncio.sleep(_TRIM_SECONDS)


async def collect_cycles(is_bad_time: Callable[[], bool]) -> None:
    """Take over Python's full collections, each of which pauses every call.

    Python would start them just when a costly request has the most objects to go through.
    """
    usual = gc.get_threshold()
    least, most = _COLLECTION_SECONDS
    gc.set_threshold(*_YOUNG_THRESHOLDS, _NEVER)
    try:
        while True:
            latest = time.monotonic() + most
            await asyncio.sleep(least)
            while is_bad_time() and time.monotonic() < latest:
                await asyncio.sleep(_LOOK_SECONDS)
            if gc.get_count()[2]:
                gc.collect()
    finally:
        gc.set_threshold(*usual)
