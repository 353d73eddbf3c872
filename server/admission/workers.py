"""Threads for the event loop to hand work to."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

_Result = TypeVar("_Result")


class Workers:
    """Starts each piece of work at once, on an idle thread or a new one.

    Each thread has an executor to itself. A shared executor that cannot start a thread raises, and
    yet keeps the work, to run it later for nobody.
    """

    def __init__(self, name: str) -> None:
        self._name = f"hansa-{name}"
        self._idle: list[ThreadPoolExecutor] = []

    async def run(
        self,
        work: Callable[[], _Result],
        *,
        on_cancel: Callable[[], None] = lambda: None,
        on_end: Callable[[], None] = lambda: None,
    ) -> _Result:
        """`on_end` is called on the loop once the thread has let go, or has failed to start."""
        loop = asyncio.get_running_loop()
        try:
            worker = self._idle.pop() if self._idle else ThreadPoolExecutor(1, self._name)
            running = worker.submit(work)
        except BaseException:
            on_end()
            raise

        ended: asyncio.Future[None] = loop.create_future()

        def end() -> None:
            self._idle.append(worker)
            on_end()
            if not ended.cancelled():
                ended.set_result(None)

        def tell_loop(_: object) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(end)

        running.add_done_callback(tell_loop)
        try:
            await ended
            return running.result()
        except asyncio.CancelledError:
            on_cancel()
            raise
        finally:
            del running  # It holds its error, whose traceback holds this frame.
