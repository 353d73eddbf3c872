"""Sets up the tree, evaluators, memory and threads that a request asks for."""

from __future__ import annotations

import os
from collections.abc import Collection, Hashable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache

from hansa.engine.game import Game
from hansa.engine.maps.boards import Board
from hansa.search.budget import Budget
from hansa.search.evaluator import Evaluator
from hansa.search.levels import LEVELS
from hansa.search.network.file import load_network
from hansa.search.network.network import chosen_kernel
from hansa.search.options import BASELINES, SPECIALISTS, Bot, Options
from hansa.search.replies.helpers import helped
from hansa.search.replies.kept import SHELF
from hansa.search.rules_of_thumb.specialists import Specialist
from hansa.search.rules_of_thumb.trailing import PointSeeker
from hansa.search.rules_of_thumb.written import WrittenEvaluator
from hansa.search.stop import Stop
from hansa.search.tree.candidates import forbidden_set
from hansa.search.tree.resuming import make_room
from hansa.search.tree.tree import Tree
from hansa.search.tree.tuning import (
    LEVEL_TUNING,
    MARGIN_TUNING,
    NETWORK_TUNING,
    RESUMING_TIME_SHARE,
    ROOT_NOISE,
    WRITTEN_TUNING,
    Tuning,
)

_WARM_KINDS = 4  # of evaluator
_CROWD = 8  # searches that are taken to share a core, where some must wait


@contextmanager
def open_tree(
    game: Game,
    options: Options,
    first_steps: Collection[int],
    threads: int,
    stop: Stop,
    budget: Budget,
) -> Iterator[Tree]:
    """A tree with its helper threads, which starts from a kept graph if one knows the position."""
    purpose, expected = _purpose(game, options), budget.expected_simulations(threads)
    if stop.crowded and not budget.counts_simulations:
        expected = expected // _CROWD + 1
    store, resumes = SHELF.take(purpose, game.state, options.memory_mb, expected)
    seconds = RESUMING_TIME_SHARE * (budget.end - budget.start)
    resumes = resumes and make_room(store, game.state, expected, seconds, stop)
    if not resumes:
        store.forget()
    store.trim(sparing=False)
    with ExitStack() as stack:
        tree = Tree(
            game.state,
            store,
            [stack.enter_context(_evaluator(options, game.board)) for _ in range(threads)],
            _tuning(game, options)._asdict(),
            seed=int.from_bytes(os.urandom(4)) if options.seed is None else options.seed,
            forbidden=forbidden_set(options.forbid),
            first_steps=first_steps,
            root_noise=ROOT_NOISE,
            stop=stop,
            expected=expected,
            resumes=resumes,
        )
        stack.callback(lambda: SHELF.put(store, purpose, sparing=stop.crowded))
        with helped(tree, threads - 1):
            yield tree


def _purpose(game: Game, options: Options) -> Hashable:
    """What must be the same for one request to use another's graph, or None if it may not.

    A seat has graphs of its own, so that bots in one process do not think for each other. A search
    for alternatives forces visits on poor steps, and a specialist's values depend on its start.
    """
    if options.repeats or options.bot not in {Bot.HANSA, Bot.WRITTEN}:
        return None
    judge = load_network(options.network).name if options.bot == Bot.HANSA else options.bot
    rules = game.board, frozenset(options.forbid)
    return game.to_move, judge, rules, _tuning(game, options), options.alternatives > 1


@contextmanager
def _evaluator(options: Options, board: Board) -> Iterator[Evaluator]:
    if options.bot == Bot.RANDOM:
        yield Evaluator()
    elif options.bot in BASELINES:
        yield WrittenEvaluator()
    else:
        network = load_network(options.network)
        idle = _idle_evaluators(network.name, chosen_kernel(), board)
        try:
            evaluator = idle.pop()
        except IndexError:
            evaluator = network.evaluator(board=board)
        judge = PointSeeker(evaluator) if options.level in LEVELS else evaluator
        yield Specialist(options.bot, judge) if options.bot in SPECIALISTS else judge
        idle.append(evaluator)


@lru_cache(maxsize=_WARM_KINDS)
def _idle_evaluators(network: str, kernel: str, board: Board) -> list[Evaluator]:
    return []


def _tuning(game: Game, options: Options) -> Tuning:
    if options.bot == Bot.RANDOM:
        return WRITTEN_TUNING._replace(noise=1.0)
    if options.level in LEVELS:
        tuning = WRITTEN_TUNING if options.bot in BASELINES else LEVEL_TUNING
        return tuning._replace(noise=LEVELS[options.level].noise)
    if options.bot in BASELINES:
        return WRITTEN_TUNING
    if options.bot in SPECIALISTS or game.round > NETWORK_TUNING.patient_rounds:
        return MARGIN_TUNING
    return NETWORK_TUNING
