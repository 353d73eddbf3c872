"""The network's view of many positions at once."""

from __future__ import annotations

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from hansa.engine.core.state import State
from hansa.engine.errors import InputError
from hansa.engine.game import Game
from hansa.search.evaluator import Evaluator
from hansa.search.native.host import available_cores
from hansa.search.network.file import load_network
from hansa.search.network.network import Network, chosen_kernel
from hansa.search.options import Options
from hansa.search.research.actions import numbering_of
from hansa.search.research.batch import ROW, judge_many, like_together

LEAST_FOR_A_THREAD = 200
"""Positions. With fewer, starting the thread takes too large a share."""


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


def evaluate(
    games: Iterable[Game],
    *,
    network: str | os.PathLike[str] | None = None,
    threads: int | None = None,
) -> Evaluation:
    """The network's win chances and priors for each game as it stands, with no search.

    A finished game has its result and no priors. At a draw, the priors are the draw's own chances,
    and the rest is the mean over what may be drawn. A large batch is shared among `threads`, by
    default one for each core. Neither they nor the rest of the batch change a game's row.
    """
    states, loaded = _states_of(games), load_network(network)
    if threads is not None:
        Options(threads=threads)
    most = len(states) // LEAST_FOR_A_THREAD
    threads = min(threads or available_cores(), most) if most > 1 else 1
    if len(states) < 2:
        return _judge(loaded, states)
    order = like_together(states)
    states = [states[index] for index in order]
    size = -(-len(states) // threads)
    own, *rest = (states[first : first + size] for first in range(0, len(states), size))
    with ThreadPoolExecutor(threads) as helpers:
        shared = [helpers.submit(_judge, loaded, part) for part in rest]
        parts = [_judge(loaded, own), *(future.result() for future in shared)]
    return _joined(parts, np.argsort(order))


def _states_of(games: Iterable[Game]) -> list[State]:
    if not isinstance(games, Iterable) or isinstance(games, str | bytes):
        raise InputError(
            f"games must be a list of games, not {type(games).__name__}", field="games"
        )
    listed = list(games)
    for kind in set(map(type, listed)):
        if not issubclass(kind, Game):
            field = f"games[{list(map(type, listed)).index(kind)}]"
            raise InputError(f"{field} must be a hansa.Game, not {kind.__name__}", field=field)
    return [game.state for game in listed]


@lru_cache(maxsize=4)
def _idle_evaluators(network_name: str, kernel: str) -> list[Evaluator]:
    return []


def _judge(network: Network, states: list[State]) -> Evaluation:
    idle = _idle_evaluators(network.name, chosen_kernel())
    try:
        evaluator = idle.pop()
    except IndexError:
        evaluator = network.evaluator()
    wins, scores, counts, actions, priors, seats, action_count = judge_many(
        evaluator, states, numbering_of
    )
    idle.append(evaluator)
    return Evaluation(
        _by_seat(wins, seats),
        _by_seat(scores, seats),
        np.append(0, np.cumsum(np.frombuffer(counts, np.int32), dtype=np.int64)),
        np.frombuffer(actions, np.int32),
        np.frombuffer(priors, np.float32),
        action_count,
    )


def _joined(parts: list[Evaluation], rows: NDArray[np.intp]) -> Evaluation:
    """These rows of all the parts, one after another."""
    seats = max(part.win_chances.shape[1] for part in parts)

    def by_seat(arrays: list[NDArray[np.float32]]) -> NDArray[np.float32]:
        whole, first = np.zeros((len(rows), seats), np.float32), 0
        for array in arrays:
            whole[first : first + len(array), : array.shape[1]] = array
            first += len(array)
        return whole[rows]

    counts = np.concatenate([np.diff(part.offsets) for part in parts])
    starts, offsets = np.cumsum(counts) - counts, np.append(0, np.cumsum(counts[rows]))
    cells = np.repeat(starts[rows] - offsets[:-1], counts[rows]) + np.arange(offsets[-1])
    return Evaluation(
        by_seat([part.win_chances for part in parts]),
        by_seat([part.scores for part in parts]),
        offsets,
        np.concatenate([part.actions for part in parts])[cells],
        np.concatenate([part.probabilities for part in parts])[cells],
        max(part.action_count for part in parts),
    )


def _by_seat(data: bytearray, seats: int) -> NDArray[np.float32]:
    return np.frombuffer(data, np.float32).reshape(-1, ROW)[:, :seats].copy()
