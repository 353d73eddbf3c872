"""The graphs and the memory that are kept between requests: a cache, bounded in bytes."""

from __future__ import annotations

import threading
from collections.abc import Hashable
from typing import NamedTuple

from hansa.engine.core.state import State
from hansa.search.tree.nodes import NodeStore
from hansa.search.tree.resuming import known_visits

_MEGABYTE = 1 << 20
_GRAPHS = 8  # unless a limit is set: one for each seat of a game, and a few more
_SMALLEST_MB = 4  # that a store holds
_NODE_BYTES = 400  # at most, with a node's share of the edges and the table
_WORTHWHILE = 32  # a graph is resumed if it holds this fraction of the simulations to come


class _Idle(NamedTuple):
    store: NodeStore
    purpose: Hashable
    """All that its graph depends on but the position, or None for a store with no graph."""


class Shelf:
    """Idle stores, the least recently used first. A search has a store to itself."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[_Idle] = []
        self._limit_mb: int | None = None

    def limit(self, megabytes: int | None) -> None:
        """Set the most that idle stores hold in all.

        With None, the default, they and a search together hold no more than its `memory_mb`.
        """
        with self._lock:
            self._limit_mb = megabytes
            self._shrink_to((megabytes or 0) * _MEGABYTE)

    def forget(self) -> None:
        """Give up every graph, so that the next search starts from nothing."""
        with self._lock:
            for idle in self._idle:
                idle.store.forget()
            self._idle = [_Idle(idle.store, None) for idle in self._idle]

    @property
    def held_bytes(self) -> int:
        return sum(idle.store.held_bytes for idle in self._idle)

    def take(
        self, purpose: Hashable, state: State, megabytes: int, expected: int
    ) -> tuple[NodeStore, bool]:
        """A store for a search of about `expected` simulations, and whether to resume its graph."""
        with self._lock:
            index, visits = self._choose(purpose, state, megabytes)
            store = NodeStore(megabytes) if index is None else self._idle.pop(index).store
            freed = []
            if self._limit_mb is None:
                need = store.held_bytes + expected * _NODE_BYTES
                freed = self._shrink_to(megabytes * _MEGABYTE - need)
        del freed  # which takes a while, and so not under the lock
        store.confine(megabytes)
        return store, visits > expected // _WORTHWHILE

    def put(self, store: NodeStore, purpose: Hashable, *, sparing: bool) -> None:
        """Keep a store that no thread searches in any more. `sparing` keeps no unused memory."""
        most = (store.megabytes if self._limit_mb is None else self._limit_mb) * _MEGABYTE
        store.trim(sparing)
        if purpose is None or store.held_bytes > most:
            purpose = None
            store.forget()
            store.trim(sparing)
        with self._lock:
            self._idle.append(_Idle(store, purpose))
            freed = self._shrink_to(most)
        del freed

    def _choose(self, purpose: Hashable, state: State, megabytes: int) -> tuple[int | None, int]:
        """The index of the best store, or None for a new one, and its visits of the position."""
        fits = [
            (index, idle)
            for index, idle in enumerate(self._idle)
            if idle.store.reserved_megabytes >= megabytes
        ]
        known = [
            (visits, index)
            for index, idle in fits
            if purpose and (visits := known_visits(idle.store, state)) and idle.purpose == purpose
        ]
        if known:
            return max(known)[::-1]
        if blank := [index for index, idle in fits if idle.purpose is None]:
            return blank[-1], 0
        return (fits[0][0] if fits and self._is_full() else None), 0

    def _most_stores(self) -> int:
        return _GRAPHS if self._limit_mb is None else self._limit_mb // _SMALLEST_MB

    def _is_full(self) -> bool:
        if self._limit_mb is None:
            return len(self._idle) >= _GRAPHS
        return self.held_bytes + self._idle[0].store.held_bytes > self._limit_mb * _MEGABYTE

    def _shrink_to(self, size: int) -> list[_Idle]:
        """Drop the oldest stores, and return them."""
        dropped, excess = [], self.held_bytes - size
        while self._idle and (excess > 0 or len(self._idle) > self._most_stores()):
            dropped.append(self._idle.pop(0))
            excess -= dropped[-1].store.held_bytes
        return dropped


SHELF = Shelf()
limit_kept = SHELF.limit
forget_graphs = SHELF.forget
