"""The network's view of many positions at once."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.search.network.file import load_network
from hansa.search.research.actions import numbering_of
from hansa.search.research.batch import ROW, judge_many

_kept = threading.local()


@dataclass(frozen=True, eq=False)
class Evaluation:
    """A row for each game. Where tables differ in size, the smaller are padded with zeros."""

    win_chances: NDArray[np.float32]
    """By game and seat, with a shared win split."""
    scores: NDArray[np.float32]
    """The expected final scores, by game and seat."""
    offsets: NDArray[np.int64]
    """Game `i` has `offsets[i]:offsets[i + 1]` of the next two."""
    actions: NDArray[np.int32]
    """The actions that have a prior."""
    probabilities: NDArray[np.float32]
    """The prior of each of `actions`."""
    action_count: int

    @cached_property
    def priors(self) -> NDArray[np.float32]:
        """The same by game and action number. Being mostly zeros, it is made when first read."""
        games = len(self.win_chances)
        priors = np.zeros((games, self.action_count), np.float32)
        cells = np.repeat(np.arange(games) * self.action_count, np.diff(self.offsets))
        priors.reshape(-1)[cells + self.actions] = self.probabilities
        return priors


def evaluate(games: Iterable[Game], *, network: str | os.PathLike[str] | None = None) -> Evaluation:
    """The network's win chances and priors for each game as it stands, with no search.

    A finished game has its result and no priors. At a draw, the priors are the draw's own chances,
    and the rest is the mean over what may be drawn. Threads may call this at once, and run at once.
    """
    if not isinstance(games, Iterable) or isinstance(games, str | bytes):
        raise InputError(
            f"games must be a list of games, not {type(games).__name__}", field="games"
        )
    listed = list(games)
    for kind in set(map(type, listed)):
        if not issubclass(kind, Game):
            field = f"games[{list(map(type, listed)).index(kind)}]"
            raise InputError(f"{field} must be a hansa.Game, not {kind.__name__}", field=field)
    loaded = load_network(network)
    if getattr(_kept, "network", None) is not loaded:
        _kept.evaluator, _kept.network = loaded.evaluator(), loaded
    wins, scores, counts, actions, priors, seats, action_count = judge_many(
        _kept.evaluator, [game.state for game in listed], numbering_of
    )
    return Evaluation(
        _by_seat(wins, seats),
        _by_seat(scores, seats),
        np.append(0, np.cumsum(np.frombuffer(counts, np.int32), dtype=np.int64)),
        np.frombuffer(actions, np.int32),
        np.frombuffer(priors, np.float32),
        action_count,
    )


def _by_seat(data: bytearray, seats: int) -> NDArray[np.float32]:
    return np.frombuffer(data, np.float32).reshape(-1, ROW)[:, :seats].copy()
