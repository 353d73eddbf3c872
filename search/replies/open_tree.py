"""Sets up the tree, evaluators, memory and threads that a request asks for."""

from __future__ import annotations

import os
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from hansa.engine.core.state import State
from hansa.search.evaluator import Evaluator
from hansa.search.levels import LEVELS
from hansa.search.network.file import load_network
from hansa.search.options import SPECIALISTS, Bot, Options
from hansa.search.rules_of_thumb.specialists import Specialist
from hansa.search.rules_of_thumb.written import WrittenEvaluator
from hansa.search.stop import Stop
from hansa.search.tree.candidates import forbidden_set
from hansa.search.tree.nodes import NodeStore
from hansa.search.tree.tree import Tree
from hansa.search.tree.tuning import NETWORK_TUNING, ROOT_NOISE, WRITTEN_TUNING, Tuning

# Fresh memory is slow to touch, so the start of each store is kept for the next request.
_KEPT_POOLS = 16
_idle_stores: list[NodeStore] = []


@contextmanager
def open_tree(
    state: State, options: Options, first_steps: Collection[int], threads: int, stop: Stop
) -> Iterator[Tree]:
    """A tree whose helper threads live until the block ends."""
    store = _take_store(options.memory_mb)
    tree = Tree(
        state,
        store,
        [_evaluator(options) for _ in range(threads)],
        _tuning(options)._asdict(),
        seed=int.from_bytes(os.urandom(4)) if options.seed is None else options.seed,
        forbidden=forbidden_set(options.forbid),
        first_steps=first_steps,
        root_noise=ROOT_NOISE,
        stop=stop,
    )
    try:
        for helper in range(threads - 1):
            threading.Thread(target=tree.assist, args=(helper,), daemon=True).start()
        yield tree
    finally:
        tree.close()
        if len(_idle_stores) < _KEPT_POOLS:
            store.trim(sparing=stop.crowded)
            _idle_stores.append(store)


def _take_store(megabytes: int) -> NodeStore:
    try:
        store = _idle_stores.pop()
    except IndexError:
        return NodeStore(megabytes)
    return store if store.megabytes == megabytes else NodeStore(megabytes)


def _evaluator(options: Options) -> Evaluator:
    if options.bot == Bot.RANDOM:
        return Evaluator()
    if options.bot == Bot.HANSA:
        return load_network(options.network).evaluator()
    if options.bot in SPECIALISTS:
        return Specialist(options.bot, WrittenEvaluator())
    return WrittenEvaluator()


def _tuning(options: Options) -> Tuning:
    tuning = NETWORK_TUNING if options.bot == Bot.HANSA else WRITTEN_TUNING
    if options.bot == Bot.RANDOM:
        return tuning._replace(noise=1.0)
    if options.level in LEVELS:
        return tuning._replace(noise=LEVELS[options.level].noise)
    return tuning
