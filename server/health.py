"""Whether the service can do its work."""

from __future__ import annotations

import asyncio
import errno
import logging
from collections.abc import Awaitable, Callable

from hansa.server.admission.workers import Workers
from hansa.server.logs import log

_TRIAL_SECONDS = 1.0


def is_shortage(error: BaseException) -> bool:
    """Whether this says that the system would not give a thread or memory."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOMEM, errno.EAGAIN)
    if isinstance(error, RuntimeError):
        return str(error).startswith(("can't start new thread", "can't allocate"))
    return isinstance(error, MemoryError)


class Health:
    """Bad from a shortage until `trial` passes on a new thread, and for good once stopping."""

    def __init__(self, trial: Callable[[], object]) -> None:
        self._trial = trial
        self._short = asyncio.Event()
        self.stopping = False

    @property
    def is_good(self) -> bool:
        return not (self.stopping or self._short.is_set())

    def report_shortage(self, error: BaseException) -> None:
        log(logging.ERROR, "out of threads or memory", cause=repr(error))
        self._short.set()

    async def watch(self, on_change: Callable[[], Awaitable[None]]) -> None:
        """Runs until it is cancelled."""
        while await self._short.wait():
            await on_change()
            while not await self._passes_trial():
                pass
            self._short.clear()
            log(logging.WARNING, "healthy again")
            await on_change()

    async def _passes_trial(self) -> bool:
        await asyncio.sleep(_TRIAL_SECONDS)
        try:
            await Workers("trial").run(self._trial)
        except Exception:
            return False
        return True
