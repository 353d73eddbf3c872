"""Points in long Python work at which a server may hold it back, or abandon it."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar

on_pause: ContextVar[Callable[[], None] | None] = ContextVar("on_pause", default=None)


def pause() -> None:
    """Call this in any loop whose length an input sets. It may wait or raise, so hold no lock."""
    if (hook := on_pause.get()) is not None:
        hook()
