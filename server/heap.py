"""Gives the C heap's free pages back to the system.

glibc keeps a heap for each thread, and each stays as large as the most that it ever held. With the
odd large message, a server would grow for as long as it ran.
"""

from __future__ import annotations

import asyncio
import ctypes

_SECONDS_BETWEEN = 2.0


async def keep_heap_trimmed() -> None:
    """Runs until it is cancelled, where the C library is glibc."""
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None)
    while trim is not None:
        await asyncio.sleep(_SECONDS_BETWEEN)
        await asyncio.to_thread(trim, ctypes.c_size_t(0))
