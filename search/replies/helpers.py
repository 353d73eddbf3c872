"""Threads that help one search after another."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from queue import SimpleQueue

from hansa.search.tree.tree import Tree

_Helper = SimpleQueue[Callable[[], None]]


@contextmanager
def helped(tree: Tree, count: int) -> Iterator[None]:
    """Have so many threads assist the tree until the block ends."""
    idle, helpers = _idle_helpers(os.getpid()), []
    try:
        for number in range(count):
            try:
                helpers.append(idle.pop())
            except IndexError:
                helpers.append(_start_helper())
            helpers[-1].put(partial(tree.assist, number))
        yield
    finally:
        tree.close()
        idle += helpers


@lru_cache(maxsize=1)
def _idle_helpers(process: int) -> list[_Helper]:
    """By process, since a forked child has none of its parent's threads."""
    return []


def _start_helper() -> _Helper:
    jobs = _Helper()
    threading.Thread(target=_serve, args=(jobs,), name="hansa-helper", daemon=True).start()
    return jobs


def _serve(jobs: _Helper) -> None:
    while True:
        jobs.get()()
