"""From a game and a request to a suggestion."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Sequence

from hansa.engine.errors import InputError, NoMoveError
from hansa.engine.game import Game
from hansa.engine.pauses import pause
from hansa.engine.steps import Step
from hansa.engine.terms import Phase
from hansa.search.budget import Budget
from hansa.search.network.file import load_network
from hansa.search.options import (
    BASELINES,
    DEFAULT_MEMORY_MB,
    TOP_LEVEL,
    Bot,
    Clock,
    Forbid,
    Options,
)
from hansa.search.replies.alternatives import other_replies
from hansa.search.replies.first_steps import first_step_codes
from hansa.search.replies.moves import after, ends_reply
from hansa.search.replies.open_tree import open_tree
from hansa.search.replies.reporting import Reporter, safe_value
from hansa.search.replies.steering import Steering
from hansa.search.results import Suggestion
from hansa.search.stop import Stop
from hansa.search.tactics.wins import winning_line
from hansa.search.tree import tuning
from hansa.search.tree.candidates import forbidden_set
from hansa.search.ways import find_win as find_win


def suggest(
    game: Game,
    *,
    time_ms: int | None = None,
    simulations: int | None = None,
    clock: Clock | None = None,
    seed: int | None = None,
    threads: int | None = None,
    level: int = TOP_LEVEL,
    bot: Bot | str = Bot.HANSA,
    network: str | os.PathLike[str] | None = None,
    alternatives: int = 0,
    whole_turn: bool = False,
    first_steps: Sequence[Step | str] = (),
    allowed_steps: Sequence[Step | str] = (),
    forbid: Collection[Forbid | str] = (),
    memory_mb: int = DEFAULT_MEMORY_MB,
) -> Suggestion:
    """The best move for the seat that decides next. The game is left as it is.

    `time_ms`, `simulations` and `clock` combine, and the first limit reached stops the search.
    With none, it thinks for a second. With a `seed` and `simulations`, the reply repeats.

    Raises `InputError` for a bad argument, and `NoMoveError` if the game is over or at a draw.
    """
    options = Options(
        time_ms=time_ms,
        simulations=simulations,
        clock=clock,
        seed=seed,
        threads=threads,
        level=level,
        bot=bot,
        network=network,
        alternatives=alternatives,
        whole_turn=whole_turn,
        first_steps=first_steps,
        allowed_steps=allowed_steps,
        forbid=forbid,
        memory_mb=memory_mb,
    )
    return think(game, options)


def think(
    game: Game,
    options: Options,
    *,
    stop: Stop | None = None,
    deadline: float | None = None,
    on_progress: Callable[[Suggestion], None] | None = None,
) -> Suggestion:
    """Search within the options' budget, and by `deadline`, a `time.monotonic`.

    Setting `stop` returns the best move so far. `on_progress` is given that as the search deepens.
    """
    first_steps = check_request(game, options)
    budget = Budget.of(options, game.state, deadline)
    pause()
    stop = stop or Stop()
    win = _find_win_for(game, options, first_steps, budget)
    threads = options.thread_count() if budget.simulations > 1 else 1
    with open_tree(game, options, first_steps, threads, stop, budget) as tree:
        pause()
        steering = Steering(tree, game.state, budget, stop, whole_turn=options.whole_turn)
        reporter = Reporter(game, options, steering, budget.start, threads)
        if on_progress is not None:
            steering.on_slice = lambda: reporter.report_if_due(on_progress)
        wanted = max(0, options.alternatives - 1)
        only_a_move = not (
            options.first_steps or wanted or on_progress or budget.counts_simulations
        )
        if (win is not None and not wanted) or (only_a_move and steering.is_forced()):
            budget.simulations = 1
        else:
            steering.weigh_choice()

        best = steering.choose((), tuning.BEST_MOVE_SHARE if wanted else 1.0)
        if win is not None:
            best = _first_reply(game, win, options.whole_turn)
        others = other_replies(steering, game.board, best, wanted) if wanted else []
        for index, reply in enumerate(others):
            steering.choose(reply, 1 / (len(others) - index))
        steering.on_slice = None  # that cycle would keep the store until the next collection
        pause()
        moves = [reporter.describe(best, win), *map(reporter.describe, others)]
        if win is None and moves[0].proven_winner != game.to_move:
            moves.sort(key=safe_value, reverse=True)
        return reporter.suggestion(moves)


def check_request(game: Game, options: Options) -> frozenset[int]:
    """Raise what `think` would, without searching. Returns the codes of the first steps."""
    if not isinstance(game, Game):
        raise InputError(f"game must be a hansa.Game, not {type(game).__name__}", field="game")
    if game.is_over:
        raise NoMoveError("the game is over, so there is no move: ask about an earlier position")
    if game.phase is Phase.DRAW:
        raise NoMoveError(
            "a marker must be turned over before anyone decides: play the draw that was seen ("
            + ", ".join(map(str, game.legal_steps()))
            + ") or sample one, then ask again"
        )
    if options.bot not in BASELINES:
        load_network(options.network)
    return first_step_codes(game, options)


def describe_network(path: str | os.PathLike[str] | None = None) -> str:
    """The name of the network that the `hansa` bot plays with."""
    return load_network(path).name


def _find_win_for(
    game: Game, options: Options, first_steps: Collection[int], budget: Budget
) -> list[int] | None:
    if options.bot in {Bot.GREEDY, Bot.RANDOM}:
        return None
    effort = tuning.WIN_EFFORT * budget.simulations
    effort = min(max(effort, tuning.MIN_WIN_EFFORT), tuning.MAX_WIN_EFFORT)
    seconds = tuning.WIN_TIME_SHARE * (budget.end - budget.start)
    forbidden = forbidden_set(options.forbid)
    if not first_steps:
        return winning_line(game.state, effort, seconds, forbidden)
    # The look itself tries only the plainest of several like steps, which may not be listed.
    lines = [winning_line(game.state, effort, seconds / 2, forbidden, first_steps)]
    count = len(first_steps)
    for code in sorted(first_steps):
        ahead = after(game.state, [code])
        if ahead.to_move == game.to_move:
            rest = winning_line(ahead, effort // count, seconds / 2 / count, forbidden)
            lines.append(rest and [code, *rest])
    return min(filter(None, lines), key=len, default=None)


def _first_reply(game: Game, line: list[int], whole_turn: bool) -> list[int]:
    ahead = game.state.copy()
    for index, code in enumerate(line):
        ahead.play(code)
        if ends_reply(game.state, ahead, whole_turn):
            return line[: index + 1]
    return line
